import { otherColor } from '../../core/color.js';
import type { Position } from '../../core/position.js';
import { covers } from '../../core/scene.js';
import { PositionView } from '../../games/position-view.js';
import type { GameName } from '../../games/registry.js';
import { PROFILES } from '../games/index.js';
import { factOf, type Fact, type MeritKind, type Tip } from './fact.js';
import { isEarly, ownEyes, sizesInCase, takesEmptyCorner, takesOpenSide } from './shape.js';
import {
  capturesAfter,
  capturesFor,
  cutBy,
  groupsBeside,
  includes,
  isPlacement,
  joinedBy,
  overlap,
  passedOver,
  placementsWhere,
  sizesThatFit,
  squaresOf,
  tryMove,
  type Placement,
} from './tactics.js';

type Merit = Fact<MeritKind>;
type Finder = (before: PositionView, move: Placement) => Merit | undefined;

/** Why a move is good, as far as the board shows it. */
export interface Reason {
  readonly facts: readonly Merit[];
  readonly tip?: Tip;
}

/** With no more liberties than this, a group in contact with the enemy is weak. */
const FEW_LIBERTIES = 3;
const SMALL_CAPTURE = 2;

const isGo = ({ position }: PositionView): boolean => position.game === 'go';

const canBeTaken = (move: Placement): boolean =>
  capturesAfter(move).some(({ captured }) => includes(captured, move.piece));

const lastBlock: Finder = (before, { piece, color, after }) =>
  sizesInCase(before, color).length > 0 && sizesInCase(after, color).length === 0
    ? factOf('last-block', piece)
    : undefined;

const captures: Finder = (_, { piece, captured }) =>
  captured.length > 0 ? factOf('captures', piece, captured) : undefined;

const rescues: Finder = (before, move) => {
  const still = capturesAfter(move).flatMap(({ captured }) => captured);
  const saved = capturesFor(before, otherColor(move.color)).find(
    ({ captured }) => !overlap(captured, still),
  );
  return saved && factOf('rescues', move.piece, saved.captured);
};

const lives: Finder = (before, move) => {
  const needed = PROFILES[before.position.game as GameName].eyesToLive;
  if (needed === null) return undefined;
  const hadThem = joinedBy(before, move).some(({ pieces }) => ownEyes(before, pieces[0]) >= needed);
  if (hadThem || ownEyes(move.after, move.piece) < needed) return undefined;
  return factOf('lives', move.piece, move.after.groupAt(move.piece)?.pieces);
};

const overpass: Finder = (_, move) => {
  const cut = passedOver(move);
  return cut.length > 0 ? factOf('overpass', move.piece, cut) : undefined;
};

const atari: Finder = (before, move) => {
  const already = capturesFor(before, move.color).flatMap(({ captured }) => captured);
  const threat = capturesFor(move.after, move.color).find((c) => !overlap(c.captured, already));
  return threat && !canBeTaken(move) ? factOf('atari', move.piece, threat.captured) : undefined;
};

const shutsOut: Finder = (before, { piece, color, after }) => {
  const enemy = otherColor(color);
  const inCase = sizesInCase(after, enemy);
  if (inCase.length === 0) return undefined;
  const [fitted, fits] = [sizesThatFit(before, enemy), sizesThatFit(after, enemy)];
  const size = inCase.find((each) => fitted.has(each) && !fits.has(each));
  return size ? factOf('shuts-out', piece, [], size) : undefined;
};

const connects: Finder = (before, move) => {
  const groups = joinedBy(before, move);
  const pieces = groups.flatMap((group) => group.pieces);
  return groups.length > 1 ? factOf('connects', move.piece, pieces, groups.length) : undefined;
};

const cuts: Finder = (before, move) => {
  const apart = isGo(before) && !canBeTaken(move) ? cutBy(before, move) : [];
  return apart.length > 0 ? factOf('cuts', move.piece, apart) : undefined;
};

/** Whether an enemy stone touches the group that a Go move makes. */
function isInContact({ piece, color, after }: Placement): boolean {
  const own = after.groupAt(piece)?.pieces ?? [];
  return after.scene.pieces.some(
    (enemy) =>
      enemy.color !== color &&
      own.some(({ x, y }) => Math.abs(x - enemy.x) + Math.abs(y - enemy.y) === 1),
  );
}

const strengthens: Finder = (before, move) => {
  const [group] = joinedBy(before, move);
  const liberties = move.after.groupAt(move.piece)?.liberties.length ?? 0;
  if (!group || group.liberties.length > FEW_LIBERTIES || liberties <= group.liberties.length) {
    return undefined;
  }
  return factOf('strengthens', move.piece, group.pieces, liberties);
};

const corner: Finder = (before, { piece }) =>
  takesEmptyCorner(before, piece) ? factOf('corner', piece) : undefined;

const side: Finder = (before, { piece }) =>
  takesOpenSide(before, piece) ? factOf('side', piece) : undefined;

const largestBlock: Finder = (before, { piece, color }) => {
  const sizes = sizesThatFit(before, color);
  const size = squaresOf([piece]);
  const isLargest = sizes.size > 1 && size === Math.max(...sizes);
  return isLargest ? factOf('largest-block', piece, [], size) : undefined;
};

/** The weightiest first. */
const MERITS = [
  lastBlock,
  captures,
  rescues,
  lives,
  overpass,
  atari,
  shutsOut,
  connects,
  cuts,
  strengthens,
  corner,
  side,
  largestBlock,
];

/** An atari in the same fight that looks as good, but whose stone could be taken first. */
const rashAtari: Finder = (before, move) => {
  const own = joinedBy(before, move).flatMap(({ liberties }) => liberties);
  const enemies = groupsBeside(before, move.piece, otherColor(move.color));
  const inFight = [...own, ...enemies.flatMap(({ liberties }) => liberties)];
  const rash = placementsWhere(before, (piece) => inFight.some((at) => covers(piece, at))).find(
    (other) =>
      other.piece.name !== move.piece.name &&
      other.captured.length === 0 &&
      groupsBeside(before, other.piece, otherColor(move.color)).some(
        ({ liberties }) => liberties.length === 2,
      ) &&
      canBeTaken(other),
  );
  return rash && !canBeTaken(move) ? factOf('rash-atari', rash.piece) : undefined;
};

/** A capture that the move passes up, where there is none larger. */
const smallCapture: Finder = (before, move) => {
  const [largest] = capturesFor(before, move.color);
  if (!largest || move.captured.length > 0 || largest.captured.length > SMALL_CAPTURE) {
    return undefined;
  }
  return factOf('small-capture', largest.piece, largest.captured);
};

function withGoTip(before: PositionView, move: Placement, facts: Merit[]): Reason {
  const rash = rashAtari(before, move);
  if (rash) return { facts: [...facts, rash], tip: 'liberties' };
  const small = smallCapture(before, move);
  if (small) return { facts: [...facts, small], tip: 'chase' };
  const kind = facts[0]?.kind;
  if (kind === 'corner' || kind === 'side') return { facts, tip: 'corners' };
  const isSolid = (kind === 'connects' || kind === 'strengthens') && isInContact(move);
  return isSolid && isEarly(before) ? { facts, tip: 'thickness' } : { facts };
}

/** What the board shows in favour of `move`, which should be the engine's choice. */
export function findReason(position: Position, move: string): Reason {
  const effect = tryMove(position, move);
  if (!isPlacement(effect)) return { facts: [] };
  const before = PositionView.of(position);
  const facts = MERITS.flatMap((find) => find(before, effect) ?? []).slice(0, 1);
  return isGo(before) ? withGoTip(before, effect, facts) : { facts };
}
