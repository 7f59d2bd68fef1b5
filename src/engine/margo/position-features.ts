import { BLACK, EMPTY, WHITE, type Side } from '../../core/color.js';
import type { MargoPosition } from '../../games/margo/position.js';
import type { Pyramid } from '../../games/margo/pyramid.js';
import { offsetsOf, type FeatureSink } from '../features/features.js';
import { signOf } from '../sides.js';
import { Placement } from './placement.js';
import type { GroupMap } from './group-map.js';

/** Tables by phase have an entry for an empty board and one for a full board, which are blended. */
export const POSITION_LAYOUT = {
  tempo: 2,
  balls: 2,
  holes: 2,
  /** Empty spots that only one side will be able to use: its moves in hand. */
  reserve: 2,
  influence: 2,
  sharedPlatforms: 2,
  /** By the mover's moves, up to 4: being ahead when the game may end. */
  aheadAtEnd: 4,
  /** For the mover, then the other: by safe moves, up to 5, and cuts on offer. */
  safeMoves: 2 * 6,
  cuts: 2,
  /** Groups by freedoms, up to 6, and room. Each entry counts them, then weighs them by size. */
  groups: 7 * 4 * 2,
  eyes: 3 * 3,
  /** For the mover, then the other: groups by freedoms, up to 3, and the most that one move gives. */
  danger: 2 * 4 * 4 * 2,
};
const AT = offsetsOf(POSITION_LAYOUT);

/** The class of a group's room, by holes. */
const ROOM_CLASSES = [0, 1, 2, 2, 2, 3];

/** Describes who is ahead: balls, room to play in, and the health of each group. */
export class PositionFeatures {
  /** By spot: the sides that could have a ball there, and a smooth share from Black's side. */
  private readonly claims: Uint8Array;
  private readonly shares: Float64Array;
  /** By group: the most freedoms that one move could give it. */
  private readonly prospects: Uint8Array;
  private readonly placement: Placement;
  private fullness = 0;

  constructor(
    private readonly pyramid: Pyramid,
    private readonly groupMap: GroupMap,
  ) {
    this.claims = new Uint8Array(pyramid.spotLimit);
    this.shares = new Float64Array(pyramid.spotLimit);
    this.prospects = new Uint8Array(pyramid.spotLimit);
    this.placement = new Placement(groupMap);
  }

  describe(position: MargoPosition, choices: number, sink: FeatureSink): void {
    const { stack, turn } = position;
    const { size } = this.pyramid;
    const lead = signOf(turn) * position.lead();
    this.fullness = Math.min(1, (stack.blackCount + stack.whiteCount) / (1.5 * size * size));
    this.addByPhase(sink, AT.tempo, 1);
    this.addByPhase(sink, AT.balls, lead / size);
    if (choices <= 4) sink.add(AT.aheadAtEnd + choices - 1, Math.sign(lead + 0.5));
    this.describeSpace(position, sink);
    this.prospects.fill(0, 0, this.groupMap.groupCount + 1);
    this.describeMoves(position, BLACK, sink);
    this.describeMoves(position, WHITE, sink);
    for (let group = 1; group <= this.groupMap.groupCount; group++) {
      this.describeGroup(group, turn, sink);
    }
  }

  private addByPhase(sink: FeatureSink, table: number, amount: number): void {
    sink.add(table, amount * (1 - this.fullness));
    sink.add(table + 1, amount * this.fullness);
  }

  /** Builds the pyramid in thought, on the holes that each side is nearer to. */
  private describeSpace({ stack, turn }: MargoPosition, sink: FeatureSink): void {
    const { below, holeLimit, spotLimit, size } = this.pyramid;
    const { claims, shares } = this;
    let holes = 0;
    let reserve = 0;
    let influence = 0;
    let shared = 0;
    for (let spot = 1; spot < spotLimit; spot++) {
      const ball = stack.balls[spot];
      if (ball !== EMPTY || spot < holeLimit) {
        const claim = ball || this.groupMap.nearer[spot] || BLACK | WHITE;
        claims[spot] = claim;
        shares[spot] = (claim & BLACK) - (claim >> 1);
        if (ball === EMPTY) holes += shares[spot];
        continue;
      }
      const at = 4 * spot;
      const claim =
        claims[below[at]] | claims[below[at + 1]] | claims[below[at + 2]] | claims[below[at + 3]];
      const share =
        (shares[below[at]] +
          shares[below[at + 1]] +
          shares[below[at + 2]] +
          shares[below[at + 3]]) /
        4;
      claims[spot] = claim;
      shares[spot] = share;
      reserve += (claim & BLACK) - (claim >> 1);
      influence += share;
      if (stack.support[spot] === 4 && claim === (BLACK | WHITE)) shared++;
    }
    const scale = signOf(turn) / size;
    this.addByPhase(sink, AT.holes, scale * holes);
    this.addByPhase(sink, AT.reserve, scale * reserve);
    this.addByPhase(sink, AT.influence, scale * influence);
    if (shared > 0) sink.add(AT.sharedPlatforms + (shared & 1), 1);
  }

  private describeMoves({ stack, turn }: MargoPosition, side: Side, sink: FeatureSink): void {
    const { placement, prospects } = this;
    const { holeLimit, spotLimit } = this.pyramid;
    let safeMoves = 0;
    let cuts = 0;
    for (let spot = 1; spot < spotLimit; spot++) {
      if (!stack.isOpen(spot)) continue;
      placement.examine(stack, spot, side);
      const { freedoms } = placement;
      if (freedoms >= 2) safeMoves++;
      if (freedoms > 0 && spot >= holeLimit && Placement.cuts(stack, spot, side)) cuts++;
      for (let index = 0; index < placement.friendCount; index++) {
        const group = placement.friends[index];
        if (freedoms > prospects[group]) prospects[group] = freedoms;
      }
    }
    const who = side === turn ? 0 : 1;
    sink.add(AT.safeMoves + 6 * who + Math.min(safeMoves, 5), 1);
    sink.add(AT.cuts + who, Math.min(cuts, 2));
  }

  private describeGroup(group: number, turn: Side, sink: FeatureSink): void {
    const { groupMap } = this;
    const { size } = this.pyramid;
    const who = groupMap.sides[group] === turn ? 0 : 1;
    const count = (who === 0 ? 4 : -4) / size;
    const weight = (count * (groupMap.sizes[group] + groupMap.loose[group])) / 16;
    const freedoms = groupMap.freedoms[group];
    const room = ROOM_CLASSES[Math.min(groupMap.room[group], ROOM_CLASSES.length - 1)];
    const kind = AT.groups + 2 * (4 * Math.min(freedoms, 6) + room);
    sink.add(kind, count);
    sink.add(kind + 1, weight);
    const eyes = Math.min(groupMap.eyes[group], 2);
    const openRoom = Math.min(groupMap.room[group] - groupMap.eyes[group], 2);
    sink.add(AT.eyes + 3 * eyes + openRoom, weight);
    if (freedoms > 3) return;
    const prospect = Math.max(0, Math.min(this.prospects[group], 4) - 1);
    const danger = AT.danger + 2 * (16 * who + 4 * freedoms + prospect);
    sink.add(danger, count);
    sink.add(danger + 1, (count * groupMap.loose[group]) / 8);
  }
}
