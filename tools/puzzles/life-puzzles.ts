// Makes life-and-death puzzles of the fights in games.
import { BLACK, EMPTY, otherSide, WHITE, type Side } from '../../src/core/color.js';
import { PASS } from '../../src/core/position.js';
import type { Random } from '../../src/core/random.js';
import { fightIn, FightState, walledArea } from '../../src/engine/go/life/fight.js';
import { legalMovesIn } from '../../src/engine/go/life/move-list.js';
import type { Weights } from '../../src/engine/go/life/move-policy.js';
import { ProofTable } from '../../src/engine/go/life/proof-table.js';
import { FightReader, type Fate } from '../../src/engine/go/life/reader.js';
import { finishWithin, type Task } from '../../src/engine/go/life/task.js';
import { RULE_SETS } from '../../src/games/go/rule-sets.js';
import type { GridBoard } from '../../src/games/grid/board.js';
import type { Puzzle } from '../../src/puzzles/puzzle.js';
import type { FoundFight } from '../support/go-fights.js';
import {
  areaOf,
  GRID,
  hasOwnWall,
  stonesFor,
  walledFightOf,
  type WalledFight,
} from './walled-fight.js';

const EMPTY_POINTS = { fewest: 4, most: 13 };
/** For judging every first move, in slices of 500 positions. A tablet then answers at once. */
const SLICES = 60;
const FEWEST_STONES = 3;
/** How many changes of one stone are tried on a fight, unless they take more positions than this. */
const VARIANTS = 24;
const WORK_A_FIGHT = 30_000;
const KO_DISCOUNT = 3;

/** The one move that reaches `outcome`. */
interface Key {
  readonly move: number;
  readonly outcome: Fate;
}

interface Find {
  readonly fight: WalledFight;
  readonly key: Key;
  readonly merit: number;
}

export class LifePuzzles {
  private table = new ProofTable(1 << 18);

  constructor(
    private readonly weights: Weights,
    private readonly random: Random,
  ) {}

  inGame(found: FoundFight): Puzzle[] {
    const { fewest, most } = EMPTY_POINTS;
    const fight = found.emptyPoints >= fewest && found.emptyPoints <= most && walledFightOf(found);
    return fight ? this.near(fight) : [];
  }

  /** For each side, the one that takes most reading among the fight and some near it. */
  near(start: WalledFight): Puzzle[] {
    if (start.board.groupSize(start.stone) < FEWEST_STONES) return [];
    let fight = start;
    this.table = new ProofTable(1 << 18);
    const hardest = new Map<Side, Find>();
    let work = 0;
    for (let variant = 0; variant < VARIANTS && work < WORK_A_FIGHT; variant++) {
      const reader = this.readerOf(fight);
      const favoured = reader && finishWithin(favouredIn(reader), SLICES);
      if (!reader || favoured === undefined) break;
      for (const turn of favoured === EMPTY ? ([BLACK, WHITE] as const) : []) {
        const key = finishWithin(keyOf(reader, turn), SLICES);
        if (!key || isPlainCapture(fight.board, key.move)) continue;
        // Kos are the commonest find, and seldom the best.
        const merit = reader.work / (key.outcome === 'ko' ? KO_DISCOUNT : 1);
        if (merit > (hardest.get(turn)?.merit ?? 0)) hardest.set(turn, { fight, key, merit });
      }
      work += reader.work;
      fight = this.varied(fight, favoured || this.random.pick([BLACK, WHITE] as const));
    }
    return [...hardest].flatMap(([turn, find]) => this.puzzleOf(find, turn));
  }

  /** It has no level, crop or id yet. */
  private puzzleOf({ fight, key }: Find, turn: Side): Puzzle[] {
    const goal = fight.board.cells[fight.stone] === turn ? 'live' : 'kill';
    const isRace = this.isRace(fight);
    // A way out to a friend makes it a puzzle about connecting, which its words would not say.
    if (hasOwnWall(fight) && !(isRace && goal === 'kill')) return [];
    const theme =
      key.outcome === 'ko' || key.outcome === 'seki' ? key.outcome : isRace ? 'race' : goal;
    const stones = stonesFor(this.reduced(fight, turn, key, isRace).board, turn);
    const marked = GRID.names[fight.stone];
    return [
      { id: '', game: 'go', theme, level: 0, goal, moves: 0, size: GRID.width, ...stones, marked },
    ];
  }

  /** With a stone of `favoured` less inside the wall, or one of the other side's more. */
  private varied(fight: WalledFight, favoured: Side): WalledFight {
    const inside = [...(areaOf(fight) ?? [])];
    for (let tries = 0; tries < inside.length; tries++) {
      const point = this.random.pick(inside);
      const content = fight.board.cells[point];
      if (content === otherSide(favoured) || point === fight.stone) continue;
      const board = fight.board.clone();
      board.set(point, content === EMPTY ? otherSide(favoured) : EMPTY);
      const changed = { board, stone: fight.stone };
      const isNatural = inside.every(
        (at) => board.cells[at] === EMPTY || board.libertyCount(at) > 1,
      );
      const isSizable = board.groupSize(fight.stone) >= FEWEST_STONES;
      if (isNatural && isSizable && areaOf(changed)?.size === inside.length) return changed;
    }
    return fight;
  }

  private readerOf(fight: WalledFight, stone = fight.stone): FightReader | undefined {
    const points = areaOf(fight);
    if (!points) return undefined;
    const source = { board: fight.board, rules: RULE_SETS.japanese };
    return new FightReader(fightIn(source, [stone], walledArea(points)), this.weights, this.table);
  }

  /** Whether the target has an enemy group beside it, which it takes if it moves first, and walls of its own. */
  private isRace(fight: WalledFight): boolean {
    const { board, stone } = fight;
    const inside = areaOf(fight) ?? new Set();
    const side = board.cells[stone] as Side;
    const beside = (points: Iterable<number>): number[] =>
      [...points].flatMap((at) => board.grid.neighbours(at));
    const rival = beside(board.stonesOf(stone)).find(
      (at) =>
        board.cells[at] === otherSide(side) &&
        inside.has(at) &&
        board.groupSize(at) >= FEWEST_STONES,
    );
    const reader = hasOwnWall(fight) && rival && this.readerOf(fight, rival);
    return Boolean(
      reader &&
      finishWithin(reader.achieves(side, 'dead', new FightState(reader.fight, side)), SLICES),
    );
  }

  /** Takes away each stone without which the answer is the same, and the fight no wider. */
  private reduced(fight: WalledFight, turn: Side, key: Key, isRace: boolean): WalledFight {
    let kept = fight;
    for (const point of GRID.points) {
      const { cells, heads } = kept.board;
      if (cells[point] === EMPTY || heads[point] === heads[kept.stone]) continue;
      const board = kept.board.clone();
      board.set(point, EMPTY);
      const fewer = { board, stone: fight.stone };
      const [before, after] = [areaOf(kept), areaOf(fewer)];
      if (!before || after?.size !== before.size) continue;
      const reader = before.has(point) && this.readerOf(fewer);
      const found = reader ? finishWithin(keyOf(reader, turn), SLICES) : key;
      const isSame = found?.move === key.move && found.outcome === key.outcome;
      if (isSame && (!reader || this.isRace(fewer) === isRace)) kept = fewer;
    }
    return kept;
  }
}

/** Taking stones that are in atari, or saving them, needs no thought. */
function isPlainCapture(board: GridBoard, move: number): boolean {
  return board.grid
    .neighbours(move)
    .some((at) => board.cells[at] !== EMPTY && board.libertyCount(at) === 1);
}

/** The side that wins even if the other moves first, or `EMPTY` if the next move matters. */
function* favouredIn(reader: FightReader): Task<Side | typeof EMPTY> {
  const { defender } = reader.fight;
  const attacker = otherSide(defender);
  if (yield* reader.achieves(defender, 'seki', new FightState(reader.fight, attacker)))
    return defender;
  return (yield* reader.achieves(attacker, 'dead', new FightState(reader.fight, defender)))
    ? attacker
    : EMPTY;
}

function* keyOf(reader: FightReader, turn: Side): Task<Key | undefined> {
  const state = new FightState(reader.fight, turn);
  const isDefence = turn === reader.fight.defender;
  const outcome = yield* reader.outcomeOf(state);
  if (!isDefence && outcome === 'seki') return undefined;
  const needed = outcome === 'alive' ? 'seki' : outcome;
  if (yield* reader.achieves(turn, needed, state.after(PASS))) return undefined;
  const right = [];
  for (const move of legalMovesIn(state)) {
    if (right.length < 2 && (yield* reader.achieves(turn, needed, state.after(move))))
      right.push(move);
  }
  return right.length === 1 ? { move: right[0], outcome } : undefined;
}
