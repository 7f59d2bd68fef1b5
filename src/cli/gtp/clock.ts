import type { Color } from '../../core/color.js';
import type { Position } from '../../core/position.js';
import { timeForMove } from '../../engine/time.js';
import { parseAmount, parseCount, parseNumber, syntaxError } from './syntax.js';

/** In seconds. Each kind of time control leaves out what it does not have. */
interface TimeControl {
  readonly main: number;
  readonly period?: number;
  /** Canadian overtime: the moves to be played in each period. Byo-yomi has none. */
  readonly stones?: number;
  readonly increment?: number;
  /** The most that increments can build up, and the most for one move. */
  readonly cap?: number;
  readonly perMove?: number;
}

interface Left {
  readonly main: number;
  readonly period: number;
  readonly stones: number;
}

const MS = 1000;

function parseLimit(word: string): number {
  const value = parseNumber(word);
  return value < 0 ? Infinity : value;
}

function canadian([main, period, stones]: string[]): TimeControl | null {
  const control = { main: parseAmount(main), period: parseAmount(period) };
  const count = parseCount(stones);
  return control.period > 0 && count === 0 ? null : { ...control, stones: count };
}

function fischer([main, increment]: string[]): TimeControl {
  return { main: parseAmount(main), increment: parseAmount(increment) };
}

/** `null` is no limit. */
const CONTROLS = new Map<string, (words: string[]) => TimeControl | null>([
  ['none', () => null],
  ['absolute', ([main]) => ({ main: parseAmount(main) })],
  [
    'byoyomi',
    ([main, period, periods]) => ({
      main: parseAmount(main),
      period: parseAmount(period) * Math.sign(parseCount(periods)),
    }),
  ],
  ['canadian', canadian],
  ['fischer', fischer],
  [
    'fischer-capped',
    (words) => ({ ...fischer(words), cap: parseLimit(words[2]), perMove: parseLimit(words[3]) }),
  ],
]);

export const TIME_CONTROLS = [...CONTROLS.keys()];

/** Both players' time. It runs down by itself, for clients that never send `time_left`. */
export class Clock {
  private control: TimeControl | null = null;
  private left: Partial<Record<Color, Left>> = {};

  set([kind = '', ...words]: string[]): void {
    const parse = CONTROLS.get(kind.toLowerCase());
    if (!parse) throw syntaxError();
    const control = parse(words);
    // `time_settings 0 0 0` is how several clients say that there is no clock.
    this.control =
      control && (control.main || control.period || control.increment) ? control : null;
    this.reset();
  }

  reset(): void {
    this.left = {};
  }

  /** `count` is 0 in main time; then stones, or under byo-yomi periods. */
  report(color: Color, seconds: number, count: number): void {
    const time = Math.max(0, seconds);
    const { period = 0, stones, increment } = this.control ?? { stones: count };
    this.left[color] =
      count === 0 || increment !== undefined
        ? { main: time, period, stones: stones || 1 }
        : { main: 0, period: time, stones: stones ? count : 1 };
  }

  /** How long `color` may think in `position`, or `undefined` without a clock. */
  budgetMs(color: Color, position: Position, longestMs?: number): number | undefined {
    const left = this.leftFor(color);
    if (!left) return undefined;
    const { increment = 0, perMove = Infinity } = this.control ?? {};
    const time = {
      mainMs: left.main * MS,
      incrementMs: increment * MS,
      periodMs: left.period * MS,
      periodMoves: left.stones,
    };
    const planned = timeForMove(position, time, longestMs);
    if (perMove === Infinity) return planned;
    return timeForMove(position, { mainMs: 0, periodMs: perMove * MS }, planned);
  }

  spend(color: Color, elapsedMs: number): void {
    const left = this.leftFor(color);
    if (!left || !this.control) return;
    const { period = 0, stones, increment = 0, cap = Infinity } = this.control;
    const overtime = elapsedMs / MS - left.main;
    const main = Math.min(cap, Math.max(0, -overtime) + increment);
    if (overtime <= 0) this.left[color] = { ...left, main };
    else if (left.stones <= 1) this.left[color] = { main, period, stones: stones || 1 };
    else this.left[color] = { main, period: left.period - overtime, stones: left.stones - 1 };
  }

  private leftFor(color: Color): Left | undefined {
    if (this.left[color] || !this.control) return this.left[color];
    const { main, period = 0, stones } = this.control;
    return { main, period, stones: stones || 1 };
  }
}
