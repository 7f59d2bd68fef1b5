import { EMPTY, otherSide, type Side } from '../../../core/color.js';
import { reach, RegionMap } from '../../../games/go/regions.js';
import type { GridBoard } from '../../../games/grid/board.js';
import { passAliveGroups } from '../safe-area.js';
import { walledArea, type Area, type Fight } from './fight.js';
import { Rooms } from './rooms.js';

/** No search gets through an area with more empty points than this. */
const MOST_EMPTY = 36;
/**
 * A wall is safe with this many liberties on an empty part of the board with this much room. One of
 * the defender's needs more, since its room may be the very eye space that is in question.
 */
const WALL = { liberties: 3, room: 12, refugeRoom: 30 };
/** An enemy group with more room than this is not in a capturing race. */
const MOST_EMPTY_IN_RACE = 10;

/** An open area is read before the walled one round it only if it is smaller by more than this. */
const WORTH_A_TRY = 3;

/** How much of an open position is taken in. Each is wider, and kinder to the defender. */
export const WIDTHS = [
  { depth: 1, weakLiberties: 1 },
  { depth: 1, weakLiberties: 2 },
  { depth: 2, weakLiberties: 2 },
] as const;

export type Width = (typeof WIDTHS)[number];

/** Finds the part of one board that matters to a group. */
export class AreaFinder {
  readonly board: GridBoard;
  private readonly rooms = new Map<string, Rooms>();
  private regions?: RegionMap;
  private readonly passAlive: ReadonlySet<number>;

  constructor({ board, rules }: Pick<Fight, 'board' | 'rules'>) {
    this.board = board;
    this.passAlive = passAliveGroups(board, rules.groupSuicide);
  }

  /** Whether the stone lives even if its owner always passes. */
  isSafe(stone: number): boolean {
    return this.passAlive.has(this.board.heads[stone]);
  }

  /** The areas in which to read a fight over `targets`, the narrowest first. */
  areasFor(targets: readonly number[]): Area[] {
    const walled = this.walledIn(targets[0]);
    const hemmed = WIDTHS.map((width) => this.hemmedIn(targets[0], width));
    const areas: Area[] = [];
    for (const area of hemmed) {
      const size = area?.points.size ?? Infinity;
      const isBetween =
        size > (areas.at(-1)?.points.size ?? 0) &&
        size + WORTH_A_TRY < (walled?.points.size ?? Infinity);
      if (area && isBetween) areas.push(area);
    }
    return [...areas, walled].filter((area): area is Area =>
      targets.every((at) => area?.points.has(at)),
    );
  }

  /** All that `stone` can reach, if safe walls and the edges leave little: nothing is left out. */
  walledIn(stone: number): Area | undefined {
    const { board } = this;
    const { cells, heads } = board;
    const points = new Set<number>();
    for (let chain: number | undefined = stone; chain !== undefined;) {
      const head = heads[chain];
      const isJoined = (point: number): boolean => cells[point] === EMPTY || heads[point] === head;
      for (const point of reach(chain, (at) => board.grid.neighbours(at).filter(isJoined)))
        points.add(point);
      if (this.emptyAmong(points) > MOST_EMPTY) return undefined;
      chain = this.chainsRound(points).find(
        (each) =>
          !this.isWall(each, points, cells[each] === cells[stone] ? WALL.refugeRoom : WALL.room),
      );
    }
    return walledArea(points);
  }

  /** The points that probably matter to `stone`, if it is hemmed in. */
  hemmedIn(stone: number, { depth, weakLiberties }: Width): Area | undefined {
    const { board } = this;
    const defender = board.cells[stone] as Side;
    const attacker = otherSide(defender);
    const points = this.surroundings(stone, depth);
    if (!points) return undefined;
    const fringe = new Map<number, Side>();
    const addFringe = (inner: Iterable<number>, side: Side): void => {
      for (const point of this.beside(inner)) {
        if (board.cells[point] === EMPTY && !fringe.has(point)) fringe.set(point, side);
      }
    };
    addFringe(points, attacker);
    const own = new Set(points);
    for (const chain of this.chainsRound(own)) {
      if (board.cells[chain] === defender || this.isSafe(chain)) continue;
      const liberties = board.libertiesOf(chain);
      const outer = liberties.filter((point) => !own.has(point));
      const beyond = [...this.cutOffWith(chain)].filter((point) => !own.has(point));
      const isRace = beyond.length > 0 && this.emptyAmong(beyond) <= MOST_EMPTY_IN_RACE;
      if (!isRace && outer.length > weakLiberties) continue;
      const added = isRace ? beyond : [...board.stonesOf(chain), ...outer];
      for (const point of added) points.add(point);
      addFringe(added, isRace ? defender : attacker);
    }
    // A short-breathed chain just outside is no refuge, and may be taken to free the wall.
    for (const chain of this.chainsRound(points)) {
      const liberties = board.libertiesOf(chain);
      const outer = liberties.filter((point) => !points.has(point));
      const most = board.cells[chain] === defender ? 2 : 0;
      if (outer.length > most || this.isSafe(chain)) continue;
      for (const point of board.stonesOf(chain)) points.add(point);
      addFringe(board.stonesOf(chain), attacker);
    }
    for (const point of points) fringe.delete(point);
    return this.emptyAmong(points) > MOST_EMPTY ? undefined : { points, fringe, isWalled: false };
  }

  emptyAmong(points: Iterable<number>): number {
    return [...points].filter((point) => this.board.cells[point] === EMPTY).length;
  }

  surroundings(stone: number, depth: number): Set<number> | undefined {
    const side = this.board.cells[stone] as Side;
    const within = (isLoose: boolean): Set<number> | undefined => {
      const key = `${side} ${isLoose}`;
      const rooms = this.rooms.get(key) ?? new Rooms(this.board, side, isLoose);
      this.rooms.set(key, rooms);
      return rooms.surroundings(stone, depth);
    };
    return within(false) ?? within(true);
  }

  /** The chain's surroundings, or nothing if they lead to a friend outside. */
  private cutOffWith(chain: number): ReadonlySet<number> {
    const { cells } = this.board;
    const points = this.surroundings(chain, 1) ?? new Set();
    return this.chainsRound(points).some((each) => cells[each] === cells[chain])
      ? new Set()
      : points;
  }

  private isWall(chain: number, inside: ReadonlySet<number>, room: number): boolean {
    this.regions ??= new RegionMap(this.board.grid, this.board.cells);
    const { at } = this.regions;
    const isOpen = (liberty: number): boolean =>
      !inside.has(liberty) && at[liberty].points.length >= room;
    return (
      this.isSafe(chain) || this.board.libertiesOf(chain).filter(isOpen).length >= WALL.liberties
    );
  }

  private beside(points: Iterable<number>): number[] {
    return [...points].flatMap((point) => this.board.grid.neighbours(point));
  }

  /** The heads of the chains that touch `points` and are not among them. */
  chainsRound(points: ReadonlySet<number>): number[] {
    const heads = this.beside(points).map((point) => this.board.heads[point]);
    return [...new Set(heads)].filter((head) => head !== 0 && !points.has(head));
  }
}
