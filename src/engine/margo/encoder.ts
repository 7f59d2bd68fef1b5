import { BLACK, EMPTY, otherSide } from '../../core/color.js';
import type { MargoPosition } from '../../games/margo/position.js';
import type { Patches, InputEncoder, Span } from '../net/encoder.js';
import { signOf } from '../sides.js';
import { GroupMap } from './group-map.js';

/** A point of the network is a hole. The column between four holes spans all four. */
const SPANS: Span[] = [
  [1, 1],
  [2, 2],
];

/** All but the first and the last two are about the column's top ball. */
const PLANE = {
  onBoard: 0,
  own: 1,
  enemy: 2,
  /** One plane for two balls or more in the column, and one for three or more. */
  height: 3,
  buriesOwn: 5,
  /** For 0 to 3 freedoms. */
  freedoms: 6,
  pinned: 10,
  /** One plane for an eye or more, and one for two or more. */
  eyes: 11,
  largeGroup: 13,
  legal: 14,
  barred: 15,
} as const;
const LARGE_GROUP = 6;
const SMALLEST_TRAINED_SIZE = 4;

export function hasMargoNetwork({ options }: MargoPosition): boolean {
  return options.size >= SMALLEST_TRAINED_SIZE && !options.firstCapture;
}

/** A cell is a column, and so is a move. */
export class MargoEncoder implements InputEncoder<MargoPosition> {
  readonly side: number;
  readonly factCount = 6;
  readonly cells: Patches;
  readonly moves: Patches;
  private readonly groupMap: GroupMap;

  constructor({ pyramid }: MargoPosition) {
    const patches = pyramid.places
      .slice(0, pyramid.columnLimit)
      .map(({ x, y, z }) => (z < 0 ? null : { x: x >> 1, y: y >> 1, span: SPANS[z] }));
    this.side = pyramid.size;
    this.cells = this.moves = { spans: SPANS, patches };
    this.groupMap = new GroupMap(pyramid);
  }

  encode(
    position: MargoPosition,
    moves: Int32Array,
    count: number,
    bits: Int32Array,
    facts: Float32Array,
  ): void {
    const { stack, pyramid, turn } = position;
    this.groupMap.update(stack);
    const resting = stack.coloursResting();
    let open = 0;
    for (let column = 1; column < pyramid.columnLimit; column++) {
      const isOpen = +stack.isOpen(stack.lowestEmpty(column));
      open += isOpen;
      bits[column] = this.ballBits(position, column, resting) | (isOpen << PLANE.barred);
    }
    for (let index = 0; index < count; index++) {
      bits[moves[index]] ^= (1 << PLANE.legal) | (1 << PLANE.barred);
    }
    const lead = signOf(turn) * position.lead();
    facts[0] = lead / 20;
    facts[1] = Math.tanh(lead / 3);
    facts[2] = (this.side - 6) / 2;
    facts[3] = (stack.blackCount + stack.whiteCount) / pyramid.spotLimit;
    facts[4] = 2 / (1 + count);
    // With no passing, whose turn it is when the open spots run out can decide the game.
    facts[5] = open % 2;
  }

  ownerOf({ stack, pyramid }: MargoPosition, column: number): number {
    let [lead, spots] = [0, 0];
    for (let spot = column; spot !== 0; spot = pyramid.cover[spot], spots++) {
      if (stack.balls[spot] !== EMPTY) lead += stack.balls[spot] === BLACK ? 1 : -1;
    }
    return lead / spots;
  }

  private ballBits(
    { stack: { balls }, pyramid, turn }: MargoPosition,
    column: number,
    resting: Uint8Array,
  ): number {
    let bits = 1 << PLANE.onBoard;
    if (balls[column] === EMPTY) return bits;
    let top = column;
    for (let buried = 0; balls[pyramid.cover[top]] !== EMPTY; buried++) {
      top = pyramid.cover[top];
      if (buried < 2) bits |= 1 << (PLANE.height + buried);
    }
    const { groupOf, freedoms, eyes, loose } = this.groupMap;
    const group = groupOf[top];
    const isOwn = balls[top] === turn;
    bits |= 1 << (isOwn ? PLANE.own : PLANE.enemy);
    if (balls[pyramid.covered[top]] === turn) bits |= 1 << PLANE.buriesOwn;
    if (freedoms[group] < 4) bits |= 1 << (PLANE.freedoms + freedoms[group]);
    if (resting[top] & (isOwn ? otherSide(turn) : turn)) bits |= 1 << PLANE.pinned;
    if (eyes[group] > 0) bits |= (eyes[group] > 1 ? 3 : 1) << PLANE.eyes;
    if (loose[group] >= LARGE_GROUP) bits |= 1 << PLANE.largeGroup;
    return bits;
  }
}
