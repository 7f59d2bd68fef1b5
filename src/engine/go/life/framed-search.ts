import { BLACK, WHITE, type Side } from '../../../core/color.js';
import { PASS } from '../../../core/position.js';
import { Random } from '../../../core/random.js';
import type { GoPosition } from '../../../games/go/position.js';
import { Evaluation, type Evaluator } from '../../evaluator.js';
import type { RootMove, SearchKnowledge } from '../../knowledge.js';
import { LeafEvaluator } from '../../search/leaf-evaluator.js';
import { expectedLine, ownershipOf, rootMovesOf } from '../../search/report.js';
import { TreeSearch } from '../../search/tree-search.js';
import { ROOT } from '../../search/tree.js';
import { signOf } from '../../sides.js';
import { listSensibleMoves } from '../moves.js';
import type { Frame } from './frame.js';
import { T } from './ply.js';

/** Who has each point of the whole board, from Black's side, whoever moves first. */
export function glanceAtOwnership(source: GoPosition, evaluator: Evaluator<GoPosition>): Float32Array {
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

/** What a search plays for: the given stones, or without any, the points in the frame. */
class LocalEvaluator implements Evaluator<GoPosition> {
  readonly hasOwnership = true;

  constructor(
    private readonly inner: Evaluator<GoPosition>,
    private readonly stones: readonly number[],
    readonly isSteady = inner.isSteady,
  ) {}

  evaluate(position: GoPosition, moves: Int32Array, count: number, into: Evaluation, random: Random): void {
    const { stones } = this;
    this.inner.evaluate(position, moves, count, into, random);
    // A tesuji is a move that does not come to mind.
    for (let index = 0; index < count; index++) into.priors[index] **= T.flat;
    const owned = stones.reduce((sum, stone) => sum + into.ownership[stone], 0);
    into.value =
      stones.length > 0
        ? (signOf(position.turn) * owned) / stones.length
        : into.lead / (Math.abs(into.lead) + T.leadScale);
  }
}

/** The engine's own search, inside a frame. It guesses where a proof is out of reach. */
export class FramedSearch {
  readonly search: TreeSearch;

  /** `stones` are points of the frame. `evenLead` is Black's lead that counts as neither gain nor loss. */
  constructor(
    private readonly frame: Frame,
    evaluator: Evaluator<GoPosition>,
    turn: Side,
    stones: readonly number[],
    evenLead: number,
  ) {
    const position = frame.position.clone();
    position.turn = turn;
    position.komi = Math.round(evenLead) + 0.5;
    const knowledge: SearchKnowledge<GoPosition> = {
      exploration: T.explore,
      leadScale: () => T.leadScale,
      listMoves: listSensibleMoves,
      reopen: (ended) => (ended.passes = 0) === 0,
    };
    const local = new LocalEvaluator(evaluator, stones);
    this.search = new TreeSearch(position, new LeafEvaluator(local, knowledge, position.moveLimit));
    this.search.setRoot(position);
  }

  visit(): void {
    if (this.search.tree.isFull()) this.search.tree.prune();
    this.search.visit();
  }

  /** On the real board: the play that is expected from `move`, a point of the frame, on. */
  lineAfter(move: number): number[] {
    const { tree } = this.search;
    const edges = expectedLine(this.search, tree.edgeOf(ROOT, move));
    return edges.map((edge) => this.frame.toReal(tree.moves[edge]));
  }

  /** Black's, without komi. */
  get lead(): number {
    return this.search.tree.lead(ROOT) + (this.search.root as GoPosition).komi;
  }

  /** By point of the frame, from Black's side. */
  get ownership(): Float32Array {
    return ownershipOf(this.search);
  }

  /** On the real board, the best first. */
  get moves(): RootMove[] {
    return rootMovesOf(this.search).map((each) => ({ ...each, move: this.frame.toReal(each.move) }));
  }
}
