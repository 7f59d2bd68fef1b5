import { EMPTY, otherSide } from '../../core/color.js';
import type { MargoPosition } from '../../games/margo/position.js';
import { offsetsOf, type FeatureSink } from '../features/features.js';
import { NO_GROUP_NEARBY, Placement } from './placement.js';
import type { GroupMap } from './group-map.js';

/** Tables that start with 2 have one half for holes and one for platforms. */
export const MOVE_LAYOUT = {
  level: 4,
  /** Holes by their lines from the two nearest edges, up to 3: early, then late in the game. */
  line: 4 * 4 * 2,
  /** By the freedoms of the weakest friend, up to 3 or none, and those after the move, up to 5. */
  freedoms: 2 * 5 * 6,
  joins: 2 * 3,
  /** By freedoms after the move, up to 2, weighed by the balls at risk. */
  risk: 3,
  /** By a friend's freedoms, up to 3, weighed by its balls, if the move gives it more. */
  rescue: 4,
  /** By an enemy's freedoms, up to 4. Each entry counts the group, then weighs it by its balls. */
  attack: 5 * 2,
  /** By the friends and enemies side by side with it; holes on the edge apart. */
  neighbours: 3 * 5 * 5,
  /** For each spot that it would help to carry, by the friends and enemies that already do. */
  platforms: 2 * 4 * 4,
  friendsBelow: 5,
  /** Cutting, and taking the spot on which the enemy would cut. */
  cuts: 2,
  /** Burying one's own ball, or an enemy's. */
  buries: 2,
  /** By who is nearer to the hole. */
  ground: 4,
  /** By the freedoms that the enemy would have there, up to 4, and whether it would join groups. */
  denies: 2 * 5 * 2,
  fromLast: 6,
};
const AT = offsetsOf(MOVE_LAYOUT);

const LOGARITHMS = Float64Array.from({ length: 300 }, (_, balls) => Math.log(1 + balls));

/** Describes what a move does on the spot: to freedoms, connections and platforms. */
export class MoveFeatures {
  private readonly placement: Placement;

  constructor(private readonly groupMap: GroupMap) {
    this.placement = new Placement(groupMap);
  }

  describe(position: MargoPosition, move: number, sink: FeatureSink): void {
    const { stack, pyramid, lastSpot } = position;
    const spot = stack.lowestEmpty(move);
    const { x, y, z } = pyramid.places[spot];
    sink.add(AT.level + Math.min(z, 3), 1);
    if (lastSpot !== 0) {
      const last = pyramid.places[lastSpot];
      sink.add(AT.fromLast + Math.min((Math.abs(x - last.x) + Math.abs(y - last.y)) >> 1, 5), 1);
    }
    if (z === 0) this.describeHole(position, spot, sink);
    else this.describePlatform(position, spot, sink);
    this.describeFreedoms(position, spot, sink);
    this.describeNeighbours(position, spot, sink);
  }

  private describeHole(
    { stack, pyramid, turn }: MargoPosition,
    hole: number,
    sink: FeatureSink,
  ): void {
    const { groupMap } = this;
    const { beside, places, size } = pyramid;
    const { x, y } = places[hole];
    const across = Math.min(x >> 1, size - 1 - (x >> 1), 3);
    const up = Math.min(y >> 1, size - 1 - (y >> 1), 3);
    const line = AT.line + 2 * (4 * Math.min(across, up) + Math.max(across, up));
    const fullness = Math.min(1, (stack.blackCount + stack.whiteCount) / (0.6 * size * size));
    sink.add(line, 1 - fullness);
    sink.add(line + 1, fullness);
    const nearer = groupMap.nearer[hole];
    sink.add(AT.ground + (nearer & turn ? 1 : 0) + (nearer & otherSide(turn) ? 2 : 0), 1);
    let previous = 0;
    for (let at = 4 * hole; at < 4 * hole + 4; at++) {
      const group = groupMap.groupOf[beside[at]];
      if (group === 0 || group === previous || groupMap.sides[group] === turn) continue;
      const attack = AT.attack + 2 * Math.min(groupMap.freedoms[group], 4);
      sink.add(attack, 1);
      sink.add(attack + 1, LOGARITHMS[groupMap.loose[group]]);
      previous = group;
    }
  }

  private describePlatform(
    { stack, pyramid, turn }: MargoPosition,
    spot: number,
    sink: FeatureSink,
  ): void {
    let friends = 0;
    for (let at = 4 * spot; at < 4 * spot + 4; at++) {
      if (stack.balls[pyramid.below[at]] === turn) friends++;
    }
    sink.add(AT.friendsBelow + friends, 1);
    if (Placement.cuts(stack, spot, turn)) sink.add(AT.cuts, 1);
    if (Placement.cuts(stack, spot, otherSide(turn))) sink.add(AT.cuts + 1, 1);
    const buried = stack.balls[pyramid.covered[spot]];
    if (buried !== EMPTY) sink.add(AT.buries + (buried === turn ? 0 : 1), 1);
  }

  private describeFreedoms(
    { stack, pyramid, turn }: MargoPosition,
    spot: number,
    sink: FeatureSink,
  ): void {
    const { placement, groupMap } = this;
    const half = spot < pyramid.holeLimit ? 0 : 1;
    placement.examine(stack, spot, turn);
    const { freedoms, weakestFriend, friendCount } = placement;
    const before = weakestFriend === NO_GROUP_NEARBY ? 4 : Math.min(weakestFriend, 3);
    sink.add(AT.freedoms + 30 * half + 6 * before + Math.min(freedoms, 5), 1);
    sink.add(AT.joins + 3 * half + Math.min(friendCount, 2), 1);
    if (freedoms <= 2) sink.add(AT.risk + freedoms, LOGARITHMS[placement.loose]);
    for (let index = 0; index < friendCount; index++) {
      const group = placement.friends[index];
      const had = groupMap.freedoms[group];
      if (had < freedoms && had <= 3) sink.add(AT.rescue + had, LOGARITHMS[groupMap.loose[group]]);
    }
    placement.examine(stack, spot, otherSide(turn));
    const denied = 2 * Math.min(placement.freedoms, 4) + (placement.friendCount > 1 ? 1 : 0);
    sink.add(AT.denies + 10 * half + denied, 1);
  }

  private describeNeighbours(
    { stack, pyramid, turn }: MargoPosition,
    spot: number,
    sink: FeatureSink,
  ): void {
    const { balls, support } = stack;
    const { above, below, beside, holeLimit } = pyramid;
    const half = spot < holeLimit ? 0 : 1;
    let kind = 2 * half;
    let company = 0;
    for (let at = 4 * spot; at < 4 * spot + 4; at++) {
      if (beside[at] === 0 && half === 0) kind = 1;
      if (balls[beside[at]] !== EMPTY) company += balls[beside[at]] === turn ? 5 : 1;
      const platform = above[at];
      if (platform === 0) continue;
      let friends = 0;
      for (let under = 4 * platform; under < 4 * platform + 4; under++) {
        if (balls[below[under]] === turn) friends++;
      }
      sink.add(AT.platforms + 16 * half + 4 * friends + support[platform] - friends, 1);
    }
    sink.add(AT.neighbours + 25 * kind + company, 1);
  }
}
