import { BLACK, EMPTY, WHITE, type Side } from '../../core/color.js';
import { EDGE, type GridBoard } from '../../games/grid/board.js';

/** A connected stretch of points that are not one side's stones. */
interface Region {
  readonly points: number[];
  /** The heads of that side's groups around it. */
  readonly walls: number[];
  /** Those of the walls that touch all its empty points. */
  eyeOf: number[] | undefined;
  /** How many of its points touch no wall. */
  inside: number;
  hasEnemy: boolean;
}

/**
 * Who holds each point as the board stands, as KataGo's networks expect it: stones, and the empty
 * regions that they alone surround, except that stones are removed from the small eyes of groups
 * that live even if their owner always passes (Benson's algorithm).
 */
export function safeArea(board: GridBoard, groupSuicide: boolean): Int16Array {
  const owners = board.cells.slice();
  const certain: [Region, Side][] = [];
  for (const side of [BLACK, WHITE] as const) {
    const regions = findRegions(board, side, groupSuicide).filter(({ walls }) => walls.length > 0);
    for (const region of regions) if (!region.hasEnemy) claim(owners, region, side);
    for (const region of securelyWalled(regions))
      if (region.inside <= 1) certain.push([region, side]);
  }
  for (const [region, side] of certain) claim(owners, region, side);
  return owners;
}

/** The heads of the groups that live even if their owner always passes. */
export function passAliveGroups(board: GridBoard, groupSuicide: boolean): Set<number> {
  const regions = ([BLACK, WHITE] as const).flatMap((side) =>
    securelyWalled(findRegions(board, side, groupSuicide)),
  );
  return new Set(regions.flatMap(({ walls }) => walls));
}

function claim(owners: Int16Array, region: Region, side: Side): void {
  for (const point of region.points) owners[point] = side;
}

/** Drops regions until every wall that is left has two eyes among them. */
function securelyWalled(regions: Region[]): Region[] {
  const eyes = new Map<number, number>();
  for (const { eyeOf = [] } of regions) {
    for (const head of eyeOf) eyes.set(head, (eyes.get(head) ?? 0) + 1);
  }
  const kept = regions.filter(({ walls }) => walls.every((head) => (eyes.get(head) ?? 0) >= 2));
  return kept.length === regions.length ? kept : securelyWalled(kept);
}

function findRegions(board: GridBoard, side: Side, groupSuicide: boolean): Region[] {
  const seen = new Uint8Array(board.grid.cellCount);
  const regions: Region[] = [];
  for (const start of board.grid.points) {
    if (board.cells[start] === EMPTY && !seen[start]) {
      regions.push(traceRegion(board, side, groupSuicide, start, seen));
    }
  }
  return regions;
}

function traceRegion(
  board: GridBoard,
  side: Side,
  groupSuicide: boolean,
  start: number,
  seen: Uint8Array,
): Region {
  const { cells, heads } = board;
  const region: Region = {
    points: [start],
    walls: [],
    eyeOf: undefined,
    inside: 0,
    hasEnemy: false,
  };
  seen[start] = 1;
  for (const point of region.points) {
    let touchesWall = false;
    for (let direction = 0; direction < 4; direction++) {
      const next = point + board.grid.steps[direction];
      if (cells[next] === side) {
        touchesWall = true;
        if (!region.walls.includes(heads[next])) region.walls.push(heads[next]);
      } else if (cells[next] !== EDGE && !seen[next]) {
        seen[next] = 1;
        region.points.push(next);
      }
    }
    if (!touchesWall) region.inside++;
    if (cells[point] !== EMPTY) region.hasEnemy = true;
    // Where suicide is legal, the enemy can empty the points that it stands on.
    if ((cells[point] === EMPTY || groupSuicide) && region.eyeOf?.length !== 0) {
      region.eyeOf = (region.eyeOf ?? region.walls).filter((head) =>
        board.touchesGroup(point, head),
      );
    }
  }
  return region;
}
