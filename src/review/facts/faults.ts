import { otherColor, type Color } from '../../core/color.js';
import type { Position } from '../../core/position.js';
import type { Piece } from '../../core/scene.js';
import type { Effect } from '../../games/effect.js';
import { moveOf, PositionView } from '../../games/position-view.js';
import { factOf, ownershipOf, type Fact, type FaultKind, type Forecast } from './fact.js';
import { isEye, sizesInCase, takesEmptyCorner } from './shape.js';
import {
  capturesAfter,
  capturesFor,
  cutBy,
  follow,
  groupsOf,
  includes,
  isPlacement,
  joinedBy,
  overlap,
  passedOver,
  sizesThatFit,
  squaresOf,
  tryMove,
} from './tactics.js';

/** A move, and what the engine expects after it. */
export interface Alternative extends Forecast {
  readonly move: string;
}

/** An alternative played out on the board. */
interface PlayedLine extends Forecast {
  readonly effect: Effect;
  readonly sequel: readonly Effect[];
}

interface Comparison {
  readonly before: PositionView;
  readonly played: PlayedLine;
  readonly better: PlayedLine;
}

type Fault = Fact<FaultKind>;
type Finder = (comparison: Comparison) => Fault | undefined;

/** Further down a line, the engine has looked too little for a capture to mean much. */
const TRUSTED_MOVES = 7;
const URGENT_MOVES = 3;
/** On the scale of `ownershipOf`: a group is taken to live above the first, and to die below the second. */
const LIVES = 0.3;
const DIES = -0.3;
/** The same with little doubt. */
const SAFE = 0.5;
const LOST = -0.5;

const piecesTaken = (effects: readonly Effect[]): Piece[] =>
  effects.flatMap(({ captured }) => captured);

/** Whether the engine, too, expects `pieces` to go. A stone in atari may well be bait. */
function givesUp(line: PlayedLine, pieces: readonly Piece[]): boolean {
  const ownership = ownershipOf(line, pieces, line.effect.color);
  return overlap(pieces, piecesTaken(line.sequel)) || (ownership !== undefined && ownership < DIES);
}

const selfAtari: Finder = ({ played }) => {
  const { piece } = played.effect;
  const capture = capturesAfter(played.effect).find((c) => piece && includes(c.captured, piece));
  if (!capture || !givesUp(played, capture.captured)) return undefined;
  return factOf('self-atari', capture.piece, capture.captured);
};

const leftInAtari: Finder = ({ before, played, better }) => {
  const threatened = piecesTaken(capturesFor(before, otherColor(played.effect.color)));
  const lostAnyway = piecesTaken(capturesAfter(better.effect));
  const capture = capturesAfter(played.effect).find(
    ({ captured }) =>
      captured.every((piece) => includes(threatened, piece)) &&
      !overlap(captured, lostAnyway) &&
      givesUp(played, captured),
  );
  return capture && factOf('left-in-atari', capture.piece, capture.captured);
};

const captureMissed: Finder = ({ played, better: { effect } }) => {
  if (!effect.piece || squaresOf(effect.captured) <= squaresOf(played.effect.captured)) {
    return undefined;
  }
  return factOf('capture-missed', effect.piece, effect.captured);
};

const captured: Finder = ({ played, better }) => {
  const { color, after } = played.effect;
  const capture = played.sequel.find((next) => next.color !== color && next.captured.length > 0);
  const pieces = capture?.captured.filter((piece) => includes(after.scene.pieces, piece)) ?? [];
  const [answer] = played.sequel;
  const won = piecesTaken([played.effect, ...played.sequel.filter((next) => next.color === color)]);
  if (!isPlacement(answer) || squaresOf(pieces) <= squaresOf(won)) return undefined;
  const older = pieces.filter(({ name }) => name !== played.effect.piece?.name);
  return givesUp(better, older) ? undefined : factOf('captured', answer.piece, pieces);
};

/** The largest of `color`'s groups that lives after one move and dies after the other. */
function largestAtStake(
  before: PositionView,
  color: Color,
  livesAfter: Forecast,
  diesAfter: Forecast,
): readonly Piece[] | undefined {
  return groupsOf(before, color)
    .map(({ pieces }) => pieces)
    .filter((pieces) => (ownershipOf(livesAfter, pieces, color) ?? 0) > LIVES)
    .filter((pieces) => (ownershipOf(diesAfter, pieces, color) ?? 0) < DIES)
    .sort((a, b) => b.length - a.length)[0];
}

const dies: Finder = ({ before, played, better }) => {
  const pieces = largestAtStake(before, played.effect.color, better, played);
  return pieces && factOf('dies', played.sequel[0]?.piece ?? pieces[0], pieces);
};

const getsAway: Finder = ({ before, played, better }) => {
  const pieces = largestAtStake(before, otherColor(played.effect.color), played, better);
  const { piece } = better.effect;
  return pieces && piece ? factOf('gets-away', piece, pieces) : undefined;
};

/** Only where the opponent is expected to take that very point: otherwise it was not the cost. */
const pointMissed: Finder = ({ before, played, better: { effect } }) => {
  if (!isPlacement(effect) || before.scene.surface.kind !== 'lines') return undefined;
  const ply = played.sequel
    .slice(0, URGENT_MOVES)
    .findIndex(({ color, piece }) => color !== effect.color && piece?.name === effect.piece.name);
  const taking = played.sequel[ply];
  if (!isPlacement(taking)) return undefined;
  const joined = joinedBy(before, effect);
  const isCut = cutBy((played.sequel[ply - 1] ?? played.effect).after, taking).length > 0;
  if (joined.length > 1 && isCut)
    return factOf('connection-missed', effect.piece, [], joined.length);
  const apart = cutBy(before, effect);
  if (apart.length > 0) return factOf('cut-missed', effect.piece, apart);
  return ply === 0 && joined.length < 2 ? factOf('point-taken', effect.piece) : undefined;
};

const stoneWasted: Finder = ({ played, better }) => {
  const { piece, color, after } = played.effect;
  const group = (piece && after.groupAt(piece)?.pieces) ?? [];
  const isLost = ({ effect, ...forecast }: PlayedLine): boolean =>
    effect.piece !== null && (ownershipOf(forecast, [effect.piece], color) ?? 0) < LOST;
  return piece && isLost(played) && !isLost(better)
    ? factOf('stone-wasted', piece, group)
    : undefined;
};

/** The point and all round it stay the mover's even after the better move, which is elsewhere. */
const alreadySafe: Finder = ({ played, better }) => {
  const { piece, color, after } = played.effect;
  if (!piece) return undefined;
  const { columns, rows } = after.scene.surface;
  const near = [-1, 0, 1].flatMap((dx) =>
    [-1, 0, 1].map((dy) => `${columns[piece.x + dx]}${rows[piece.y + dy]}`),
  );
  const held = near
    .filter((name) => name in better.ownership)
    .map((name) => ownershipOf(better, [{ ...piece, name }], color) ?? 0);
  const isSafe = held.length > 0 && held.every((share) => share > SAFE);
  return isSafe && !near.includes(better.effect.piece?.name ?? '')
    ? factOf('already-safe', piece)
    : undefined;
};

const eyeFilled: Finder = ({ before, played }) => {
  const { piece, color } = played.effect;
  return piece && isEye(before, piece, color) ? factOf('eye-filled', piece) : undefined;
};

const overpassAllowed: Finder = ({ played, better }) => {
  const [answer] = played.sequel;
  if (!isPlacement(answer) || passedOver(answer).length === 0) return undefined;
  const anyway = tryMove(better.effect.after.position, moveOf(answer.piece));
  if (anyway && passedOver(anyway).length > 0) return undefined;
  return factOf('overpass-allowed', answer.piece, passedOver(answer));
};

const cutAllowed: Finder = ({ played, better }) => {
  const [answer] = played.sequel;
  if (!isPlacement(answer) || played.effect.after.scene.surface.kind !== 'lines') return undefined;
  const apart = cutBy(played.effect.after, answer);
  const { after } = better.effect;
  const groups = new Set(apart.map((piece) => after.groupAt(piece)));
  const wouldBeOne = groups.size === 1 && !groups.has(undefined);
  return wouldBeOne ? factOf('cut-allowed', answer.piece, apart) : undefined;
};

/** The largest block in the case that fits nowhere once the opponent has answered. */
function largestUnplaceable({ effect, sequel }: PlayedLine): number | undefined {
  const { after } = sequel[0] ?? effect;
  if (after.position.isOver()) return undefined;
  const fitting = sizesThatFit(after, effect.color);
  return sizesInCase(after, effect.color).find((size) => !fitting.has(size));
}

const noLongerFits: Finder = ({ before, played, better }) => {
  const size = largestUnplaceable(played);
  const last = played.sequel[0]?.piece ?? played.effect.piece;
  if (!size || !last || !sizesThatFit(before, played.effect.color).has(size)) return undefined;
  const placesIt = better.effect.piece && squaresOf([better.effect.piece]) === size;
  const playedIt = played.effect.piece && squaresOf([played.effect.piece]) === size;
  const avoidable = (placesIt && !playedIt) || largestUnplaceable(better) !== size;
  return avoidable ? factOf('no-longer-fits', last, [], size) : undefined;
};

const largerBlock: Finder = ({ played, better: { effect } }) => {
  if (!effect.piece || !played.effect.piece) return undefined;
  const size = squaresOf([effect.piece]);
  const isLarger = size > squaresOf([played.effect.piece]);
  return isLarger ? factOf('larger-block', effect.piece, [], size) : undefined;
};

const overpassMissed: Finder = ({ played, better: { effect } }) => {
  const cut = passedOver(effect);
  if (!effect.piece || cut.length === 0 || passedOver(played.effect).length > 0) return undefined;
  return factOf('overpass-missed', effect.piece, cut);
};

const cornerMissed: Finder = ({ before, played, better }) => {
  const [own, best] = [played.effect.piece, better.effect.piece];
  if (!best || !takesEmptyCorner(before, best)) return undefined;
  return own && takesEmptyCorner(before, own) ? undefined : factOf('corner-missed', best);
};

/** What the move did, what it costs in pieces, and what else sets the better move apart. */
const EFFECTS = [eyeFilled, overpassAllowed, cutAllowed, noLongerFits];
const LOSSES = [selfAtari, leftInAtari, captureMissed, captured, dies, getsAway];
const MISSED_CHANCES = [
  overpassMissed,
  largerBlock,
  cornerMissed,
  pointMissed,
  stoneWasted,
  alreadySafe,
];

function playOut(position: Position, alternative: Alternative): PlayedLine | undefined {
  const effect = tryMove(position, alternative.move);
  const line = alternative.line.slice(0, TRUSTED_MOVES);
  return effect && { ...alternative, effect, sequel: follow(effect.after.position, line) };
}

/** At most two things that are true of `played` and not of `better`. None if nothing can be shown. `read` is the solver's finding. */
export function findFaults(
  position: Position,
  played: Alternative,
  better: Alternative,
  read?: Fault,
): Fault[] {
  const [own, best] = [playOut(position, played), playOut(position, better)];
  if (!own || !best || played.move === better.move) return [];
  const comparison = { before: PositionView.of(position), played: own, better: best };
  const found = (finders: Finder[]): Fault[] => finders.flatMap((find) => find(comparison) ?? []);
  const losses = [...(read ? [read] : []), ...found(LOSSES)].sort(
    (a, b) => squaresOf(b.pieces) - squaresOf(a.pieces),
  );
  const faults = [...found(EFFECTS).slice(0, 1), ...losses.slice(0, 1)];
  return faults.length > 0 ? faults : found(MISSED_CHANCES).slice(0, 1);
}
