import { EMPTY, otherSide } from '../../../core/color.js';
import { PASS } from '../../../core/position.js';
import { selfAtariSize } from '../shapes.js';
import type { FightState } from './fight.js';
import { KIND, type Survey } from './survey.js';

/** What a move does at once. Self-atari has three: for 1, 2 or 3, and more stones. */
export const EFFECT = {
  quiet: 0,
  pass: 1,
  suicide: 2,
  selfAtari: 3,
  takesOne: 6,
  takesMore: 7,
  retakesKo: 8,
} as const;
const ILLEGAL = -1;

/** The moves worth trying in one position. */
export class MoveList {
  readonly moves: Int16Array;
  readonly effects: Uint8Array;
  readonly priors: Float32Array;
  count = 0;

  constructor(area: number) {
    this.moves = new Int16Array(area + 1);
    this.effects = new Uint8Array(area + 1);
    this.priors = new Float32Array(area + 1);
  }

  /** `survey` has looked at the state's board. */
  fill(state: FightState, survey: Survey, mayPass: boolean): void {
    // The target's outside liberties are all alike, and its owner gains nothing by filling one.
    const { defender, fringe } = state.fight;
    let wantsOutsideLiberty = state.turn !== defender;
    this.count = 0;
    for (let index = 0; index < survey.pointCount; index++) {
      const point = survey.points[index];
      if (state.board.cells[point] !== EMPTY) continue;
      if (fringe[point] !== EMPTY && !mattersOnFringe(state, point)) continue;
      if (isOutsideLiberty(survey.kinds, point, state.board.grid.steps)) {
        if (wantsOutsideLiberty) this.add(point, EFFECT.quiet);
        wantsOutsideLiberty = false;
        continue;
      }
      const effect = effectOf(state, point);
      if (effect !== ILLEGAL) this.add(point, effect);
    }
    if (mayPass && survey.target !== 0) this.add(PASS, EFFECT.pass);
  }

  private add(move: number, effect: number): void {
    this.moves[this.count] = move;
    this.effects[this.count++] = effect;
  }
}

/** Every legal move in the area but a pass, with none left out as useless. */
export function legalMovesIn(state: FightState): number[] {
  const { area, fringe } = state.fight;
  return Array.from(area)
    .filter((point) => fringe[point] === EMPTY || mattersOnFringe(state, point))
    .filter((point) => state.board.cells[point] === EMPTY && effectOf(state, point) !== ILLEGAL);
}

export function removesStones(effect: number): boolean {
  return effect >= EFFECT.takesOne || effect === EFFECT.suicide;
}

/**
 * The side that commands a point of the fringe needs it only beside a chain that may be taken. The
 * other side may play there to chase one of that side's chains that is short of liberties.
 */
function mattersOnFringe({ board, fight, turn }: FightState, point: number): boolean {
  const commander = fight.fringe[point];
  for (let direction = 0; direction < 4; direction++) {
    const beside = point + board.grid.steps[direction];
    if (board.heads[beside] === 0 || board.isImmortal(beside)) continue;
    if (turn === commander) return true;
    if (board.cells[beside] === commander && board.libertyCount(beside) <= 2) return true;
  }
  return false;
}

function isOutsideLiberty(kinds: Uint8Array, point: number, steps: Int16Array): boolean {
  if (kinds[point] !== KIND.besideWall) return false;
  for (let direction = 0; direction < 4; direction++) {
    const kind = kinds[point + steps[direction]];
    const isTarget = kind >= KIND.target && kind < KIND.friend;
    if (!isTarget && kind !== KIND.wall && kind !== KIND.edge) return false;
  }
  return true;
}

function effectOf(state: FightState, point: number): number {
  const { board, turn } = state;
  if (point === state.koPoint) return state.passesKoRule(point) ? EFFECT.retakesKo : ILLEGAL;
  const enemy = otherSide(turn);
  let taken = 0;
  let breathes = false;
  let joins = false;
  for (let direction = 0; direction < 4; direction++) {
    const beside = point + board.grid.steps[direction];
    const content = board.cells[beside];
    if (content === EMPTY) {
      breathes = true;
    } else if (content === turn) {
      joins = true;
      breathes ||= board.libertyCount(beside) > 1;
    } else if (content === enemy && board.libertyCount(beside) === 1) {
      taken += board.groupSize(beside);
    }
  }
  if (taken > 0) return taken === 1 ? EFFECT.takesOne : EFFECT.takesMore;
  if (!breathes) return joins && state.fight.rules.groupSuicide ? EFFECT.suicide : ILLEGAL;
  const stones = selfAtariSize(board, point, turn);
  return stones === 0 ? EFFECT.quiet : EFFECT.selfAtari + Math.min(2, stones >> 1);
}
