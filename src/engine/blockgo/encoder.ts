import { BLACK, EMPTY, otherSide } from '../../core/color.js';
import { PASS } from '../../core/position.js';
import { STANDARD_CASE } from '../../games/blockgo/options.js';
import type { BlockGoPosition } from '../../games/blockgo/position.js';
import type { Patches, InputEncoder, Span } from '../net/encoder.js';
import { signOf } from '../sides.js';
import { STRICT, Zones } from '../zones.js';
import { capturesOf } from './captures.js';
import { markEyes } from './eyes.js';

const SIDE = 9;
const SPANS: Span[] = [
  [1, 1],
  [1, 3],
  [3, 1],
  [2, 3],
  [3, 2],
];
/** No game that the network learnt from began with a larger handicap, either way. */
export const LARGEST_KOMI = 10;

const PLANE = {
  onBoard: 0,
  own: 1,
  enemy: 2,
  /** For 1, 2, 3, and 4 to 6 breathing points, which one block may still cover. */
  breath: 3,
  eye: 7,
  /** By pile: the block that lies here, and the mover's legal blocks that could. */
  block: 8,
  legal: 11,
  lastMove: 14,
  /** A group that one block could capture. Then the squares of such blocks: the mover's, the other's. */
  capturable: 15,
  capturing: 16,
  /** For 4, and 7 to 9 breathing points. */
  moreBreath: 18,
} as const;
const LARGEST_BLOCK = 6;

export function hasBlockGoNetwork({ options }: BlockGoPosition): boolean {
  const { size, blocks, freePass, komi } = options;
  const isStandard = JSON.stringify(blocks) === JSON.stringify(STANDARD_CASE);
  return isStandard && size === SIDE && !freePass && Math.abs(komi) <= LARGEST_KOMI;
}

/** For the standard board and case. A cell is a square, numbered as in `grid.points`. */
export class BlockGoEncoder implements InputEncoder<BlockGoPosition> {
  readonly side = SIDE;
  readonly factCount = 4 + 4 * STANDARD_CASE.length;
  readonly cells: Patches;
  readonly moves: Patches;
  private readonly hasEye: Uint8Array;
  /** By square, the planes that come of the moves that could be played. */
  private readonly marks: Int32Array;
  private readonly zones: Zones;

  constructor({ placements: { grid, corners, orientationOf } }: BlockGoPosition) {
    const patchAt = (point: number, span: Span) => ({
      x: grid.xOf(point),
      y: grid.yOf(point),
      span,
    });
    this.cells = {
      spans: [SPANS[0]],
      patches: Array.from(grid.points, (point) => patchAt(point, SPANS[0])),
    };
    this.moves = {
      spans: SPANS,
      patches: corners.map((corner, move) => {
        const way = orientationOf[move];
        return move === PASS ? null : patchAt(corner, [way.width, way.height]);
      }),
    };
    this.hasEye = new Uint8Array(grid.cellCount);
    this.marks = new Int32Array(grid.cellCount);
    this.zones = new Zones(grid, STRICT);
  }

  encode(
    position: BlockGoPosition,
    moves: Int32Array,
    count: number,
    bits: Int32Array,
    facts: Float32Array,
  ): void {
    const { grid, orientationOf } = position.placements;
    markEyes(position.layout.board, this.hasEye);
    this.marks.fill(0);
    for (let index = 0; index < count && moves[index] !== PASS; index++) {
      this.mark(position, moves[index], PLANE.legal + orientationOf[moves[index]].pile);
    }
    this.markCaptures(position);
    for (let cell = 0; cell < grid.points.length; cell++) {
      bits[cell] = (1 << PLANE.onBoard) | this.squareBits(position, grid.points[cell]);
    }
    fillFacts(position, facts);
  }

  findZones({ layout: { board } }: BlockGoPosition, zones: Int32Array): number {
    const { points } = board.grid;
    const count = this.zones.find(board);
    for (let cell = 0; cell < points.length; cell++) zones[cell] = this.zones.numbers[points[cell]];
    return count;
  }

  ownerOf({ layout, placements }: BlockGoPosition, cell: number): number {
    const content = layout.board.cells[placements.grid.points[cell]];
    return content === EMPTY ? 0 : content === BLACK ? 1 : -1;
  }

  private mark({ placements }: BlockGoPosition, move: number, plane: number): void {
    const { squares } = placements.orientationOf[move];
    const corner = placements.corners[move];
    for (let at = 0; at < squares.length; at++) this.marks[corner + squares[at]] |= 1 << plane;
  }

  /** A capturable group is marked at its head. */
  private markCaptures(position: BlockGoPosition): void {
    const { board } = position.layout;
    const { points } = board.grid;
    for (let index = 0; index < points.length; index++) {
      const head = points[index];
      if (board.heads[head] !== head || this.hasEye[head]) continue;
      if (board.libertyCount(head) > LARGEST_BLOCK) continue;
      for (const move of capturesOf(position, head)) {
        this.marks[head] = 1 << PLANE.capturable;
        this.mark(position, move, PLANE.capturing + +(board.cells[head] === position.turn));
      }
    }
  }

  private squareBits(
    { layout, placements, turn, lastMove }: BlockGoPosition,
    square: number,
  ): number {
    const { board, blockAt } = layout;
    if (board.cells[square] === EMPTY) return this.marks[square];
    const breath = board.libertyCount(square);
    let bits = 1 << (board.cells[square] === turn ? PLANE.own : PLANE.enemy);
    if (breath <= LARGEST_BLOCK) bits |= 1 << (PLANE.breath + Math.min(breath, 4) - 1);
    if (breath === 4) bits |= 1 << PLANE.moreBreath;
    if (breath > LARGEST_BLOCK && breath <= 9) bits |= 2 << PLANE.moreBreath;
    bits |= this.marks[board.heads[square]];
    bits |= this.hasEye[board.heads[square]] << PLANE.eye;
    bits |= 1 << (PLANE.block + placements.orientationOf[blockAt[square]].pile);
    return bits | (+(blockAt[square] === lastMove) << PLANE.lastMove);
  }
}

function fillFacts(position: BlockGoPosition, facts: Float32Array): void {
  const { layout, turn, options } = position;
  const lead = signOf(turn) * position.lead();
  facts[0] = (-signOf(turn) * options.komi) / LARGEST_KOMI;
  facts[1] = lead / 10;
  facts[2] = Math.tanh(lead);
  facts[3] = position.passes;
  for (let pile = 0, at = 4; pile < STANDARD_CASE.length; pile++) {
    for (const side of [turn, otherSide(turn)]) {
      const left = layout.blocksLeft(side, pile);
      facts[at++] = left / 3 - 1;
      facts[at++] = +(left === 0);
    }
  }
}
