import { BLACK, EMPTY, WHITE, type Side } from '../../../core/color.js';
import { PASS } from '../../../core/position.js';
import { Random } from '../../../core/random.js';
import type { GoPosition } from '../../../games/go/position.js';
import { Evaluation, type Evaluator } from '../../evaluator.js';
import type { RootMove, SearchKnowledge } from '../../knowledge.js';
import { LeafEvaluator } from '../../search/leaf-evaluator.js';
import { expectedLine, ownershipOf, rootMovesOf } from '../../search/report.js';
import { TreeSearch } from '../../search/tree-search.js';
import { ROOT, Tree, UNVISITED } from '../../search/tree.js';
import { signOf } from '../../sides.js';
import { listSensibleMoves } from '../moves.js';
import type { Frame } from './frame.js';
import type { Stakes } from './stakes.js';
import { ThreatPosition } from './threat-position.js';

/** A gain of this many points is worth half of the stones at stake. */
const LEAD_SCALE = 10;
/** How much points count beside the stones, where it is not known that only the stones matter. */
const POINTS_SHARE = 0.3;
/** A tesuji does not come to mind, so the network's odds are raised to this power. */
const FLATTENING = 0.6;
/** The share of the stakes that a side gives up by using ko threats. */
const KO_PRICE = 0.5;
/** A few megabytes. */
const CAPACITY = { nodes: 1 << 15, edges: 1 << 20 };

const KNOWLEDGE: SearchKnowledge<ThreatPosition> = {
  tuning: { exploration: 1.3, untriedPenalty: 0.25, sharpness: 0, forcedDiscount: 0, caution: 0 },
  leadScale: () => LEAD_SCALE,
  hiddenState: ({ passes, koWinner }) => passes + 4 * koWinner,
  listMoves: listSensibleMoves,
  reopen(position) {
    position.passes = 0;
    return true;
  },
};

/** Who has each point of the whole board, from Black's side, whoever moves first. */
export function glanceAtOwnership(
  source: GoPosition,
  evaluator: Evaluator<GoPosition>,
): Float32Array {
  const position = source.clone();
  const evaluation = new Evaluation(position.moveLimit);
  const ownership = new Float32Array(position.moveLimit);
  for (const turn of [BLACK, WHITE] as const) {
    position.turn = turn;
    evaluator.evaluate(position, Int32Array.of(PASS), 1, evaluation, new Random(turn));
    for (const point of position.grid.points) ownership[point] += evaluation.ownership[point] / 2;
  }
  return ownership;
}

/** Values a position by who gets `stones`, and not by who wins. */
function stakesEvaluator(
  inner: Evaluator<GoPosition>,
  stones: readonly number[],
  pointsShare: number,
): Evaluator<ThreatPosition> {
  return {
    hasOwnership: true,
    isSteady: inner.isSteady,
    evaluate(position, moves, count, into, random) {
      inner.evaluate(position, moves, count, into, random);
      for (let index = 0; index < count; index++) into.priors[index] **= FLATTENING;
      const owned = stones.reduce((sum, stone) => sum + into.ownership[stone], 0) / stones.length;
      const points = into.lead / (Math.abs(into.lead) + LEAD_SCALE);
      into.value = pointsShare * points + (1 - pointsShare) * signOf(position.turn) * owned;
      if (position.koWinner === EMPTY) return;
      const paid = position.koWinner === position.turn ? -KO_PRICE : KO_PRICE;
      into.value = (1 - KO_PRICE) * into.value + paid;
      into.lead = (1 - KO_PRICE) * into.lead + paid * LEAD_SCALE;
    },
  };
}

/** The engine's own search, inside a frame. It takes and gives points of the real board. */
export class FramedSearch {
  private readonly root: ThreatPosition;
  private readonly search: TreeSearch;

  /** `evenLead` is Black's lead that counts as neither gain nor loss. */
  constructor(
    private readonly frame: Frame,
    evaluator: Evaluator<GoPosition>,
    turn: Side,
    { stones, isNamed }: Stakes,
    evenLead: number,
  ) {
    const root = (this.root = ThreatPosition.from(frame.position));
    root.turn = turn;
    root.komi = Math.round(evenLead) + 0.5;
    const inFrame = stones.map((stone) => frame.fromReal(stone));
    const local = stakesEvaluator(evaluator, inFrame, isNamed ? 0 : POINTS_SHARE);
    const leaves = new LeafEvaluator(local, KNOWLEDGE, root.moveLimit);
    this.search = new TreeSearch(root, leaves, new Tree(CAPACITY));
    this.search.setRoot(root);
  }

  /** Black's, without komi. */
  get lead(): number {
    return this.search.tree.lead(ROOT) + this.root.komi;
  }

  get visits(): number {
    return this.search.tree.visits(ROOT);
  }

  /** The best first. */
  get moves(): RootMove[] {
    const { frame } = this;
    return rootMovesOf(this.search)
      .filter(({ move }) => move === PASS || frame.isInside(move))
      .map((each) => ({ ...each, move: frame.toReal(each.move) }));
  }

  visit(): void {
    if (this.search.tree.isFull()) this.search.tree.prune();
    this.search.visit();
  }

  visitsOf(move: number): number {
    const { tree } = this.search;
    const child = tree.children[tree.edgeOf(ROOT, this.frame.fromReal(move))];
    return child > UNVISITED ? tree.visits(child) : 0;
  }

  /** From Black's side; 0 for a point that the frame cuts away. */
  ownership(): (point: number) => number {
    const ownership = ownershipOf(this.search);
    return (point) => ownership[this.frame.fromReal(point)];
  }

  lineAfter(move: number): number[] {
    return this.framedLine(move).map((each) => this.frame.toReal(each));
  }

  /** Whether a side spends a ko threat in the play that is expected. */
  expectsKo(): boolean {
    const position = this.root.clone();
    for (const move of this.framedLine(this.moves[0].move)) position.playAssumingLegal(move);
    return position.koWinner !== EMPTY;
  }

  private framedLine(move: number): number[] {
    const { tree } = this.search;
    const edges = expectedLine(this.search, tree.edgeOf(ROOT, this.frame.fromReal(move)));
    return edges.map((edge) => tree.moves[edge]);
  }
}
