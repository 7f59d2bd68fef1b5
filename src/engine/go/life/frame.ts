import { BLACK, EMPTY, otherSide, WHITE, type Side } from '../../../core/color.js';
import { PASS } from '../../../core/position.js';
import { GoPosition } from '../../../games/go/position.js';
import { reach } from '../../../games/go/regions.js';
import { RULE_SETS } from '../../../games/go/rule-sets.js';
import { Grid } from '../../../games/grid/grid.js';

/** Free lines between what matters and the frame. */
const MARGIN = 1;
/** A solid line of stones, and behind it a line with eyes. */
const FRAME_LINES = 2;
/** A shorter stretch of one colour has no room for two eyes. */
const SMALLEST_STRETCH = 10;

/** The lines of the real board that are kept along one axis, and the frame's before and after them. */
interface Span {
  readonly first: number;
  readonly last: number;
  readonly before: number;
  readonly after: number;
}

/**
 * A part of a board, cut out and closed by living walls. Nothing else is left to play for, so a
 * network that judges whole boards judges the fight, and is faster at it.
 */
export class Frame {
  readonly position: GoPosition;
  private readonly real: Grid;
  private readonly across: Span;
  private readonly up: Span;
  private readonly inside = new Map<number, number>();

  /** Keeps `points` and their surroundings. A wall belongs to whoever has `ownership` there. */
  constructor(source: GoPosition, points: readonly number[], ownership: Float32Array) {
    const real = (this.real = source.grid);
    this.across = spanOf(
      points.map((point) => real.xOf(point)),
      real.width,
    );
    this.up = spanOf(
      points.map((point) => real.yOf(point)),
      real.height,
    );
    const grid = Grid.of(lengthOf(this.across), lengthOf(this.up));
    const position = new GoPosition(grid, { ...RULE_SETS.chinese, repetition: 'simple' });
    this.position = position;
    this.buildWalls(ownership);
    for (const point of grid.points) {
      if (!this.isInside(point)) continue;
      this.inside.set(this.toReal(point), point);
      const content = source.board.cells[this.toReal(point)];
      if (content !== EMPTY) position.board.add(point, content as Side);
    }
    position.turn = source.turn;
    position.koSide = source.koSide;
    position.koPoint = this.fromReal(source.koPoint);
  }

  isInside(point: number): boolean {
    return this.depthOf(point) === 0;
  }

  /** For a point of a wall, the nearest one inside. */
  toReal(move: number): number {
    if (move === PASS) return PASS;
    const { grid } = this.position;
    return this.real.pointAt(
      realLine(this.across, grid.xOf(move)),
      realLine(this.up, grid.yOf(move)),
    );
  }

  /** A pass, which is no point, for one that was cut away. */
  fromReal(point: number): number {
    return this.inside.get(point) ?? PASS;
  }

  /** 0 inside the frame, then 1 and 2 in its lines. */
  private depthOf(point: number): number {
    const { grid } = this.position;
    return Math.max(depthIn(this.across, grid.xOf(point)), depthIn(this.up, grid.yOf(point)));
  }

  private buildWalls(ownership: Float32Array): void {
    const { board, grid } = this.position;
    const walls = new Map<number, Side>();
    for (const point of grid.points) {
      if (!this.isInside(point))
        walls.set(point, ownership[this.toReal(point)] > 0 ? BLACK : WHITE);
    }
    const stretchAt = (start: number): number[] =>
      reach(start, (point) =>
        board.grid.neighbours(point).filter((at) => walls.get(at) === walls.get(start)),
      );
    for (const [point, side] of walls) {
      const stretch = stretchAt(point);
      if (stretch.length < SMALLEST_STRETCH)
        for (const each of stretch) walls.set(each, otherSide(side));
    }
    for (const [point, side] of walls) {
      const isEye =
        this.depthOf(point) === FRAME_LINES &&
        (grid.xOf(point) + grid.yOf(point)) % 2 === 0 &&
        board.grid.neighbours(point).every((beside) => walls.get(beside) === side);
      if (!isEye) board.add(point, side);
    }
  }
}

function spanOf(lines: readonly number[], size: number): Span {
  const [low, high] = [Math.min(...lines) - MARGIN, Math.max(...lines) + MARGIN];
  // The real edge is better than a wall that would take as much room.
  const [before, after] = [low, size - 1 - high].map((gap) =>
    gap > FRAME_LINES ? FRAME_LINES : 0,
  );
  return { first: before ? low : 0, last: after ? high : size - 1, before, after };
}

function lengthOf({ first, last, before, after }: Span): number {
  return before + last - first + 1 + after;
}

function realLine({ first, last, before }: Span, line: number): number {
  return Math.max(first, Math.min(last, first + line - before));
}

function depthIn({ first, last, before }: Span, line: number): number {
  return Math.max(0, before - line, line - before - (last - first));
}
