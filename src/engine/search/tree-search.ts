import { BLACK } from '../../core/color.js';
import type { Position } from '../../core/position.js';
import { signOf } from '../sides.js';
import { Aim } from './aim.js';
import type { LeafEvaluator } from './leaf-evaluator.js';
import { AWAITED, ROOT, Tree, UNVISITED, type Finding } from './tree.js';
import type { LeafEvaluation } from './leaf-evaluation.js';

/** Exploration grows with the logarithm of a node's visits, counted in these. */
const EXPLORATION_VISITS = 2000;
/** Lines this long are cycles, which simple ko allows. */
const DEEPEST = 250;

/** The edges from the root to a leaf. */
export type Path = number[];

/** PUCT: grows a tree of positions towards the moves that are likely or have done well. */
export class TreeSearch {
  readonly aim: Aim;
  /** Sends every visit through the baseline move, until the search has a new root. */
  readsOnlyBaseline = false;
  private readonly scratch: Position;
  private readonly path: Path = [];
  private readonly weights: Float64Array;

  constructor(
    public root: Position,
    readonly leaves: LeafEvaluator,
    readonly tree = new Tree(),
  ) {
    this.scratch = root.clone();
    this.aim = new Aim(tree, leaves.knowledge.leadScale(root));
    this.weights = new Float64Array(root.moveLimit);
  }

  /** Starts afresh from `root`, with all its moves or only those `allowed`. */
  setRoot(root: Position, allowed?: ReadonlySet<number>): void {
    this.root = root;
    this.readsOnlyBaseline = false;
    this.scratch.copyFrom(root);
    const evaluation = this.leaves.evaluate(this.scratch);
    if (allowed) {
      evaluation.keepOnly(allowed);
      evaluation.proven = false;
    }
    this.tree.clear();
    this.tree.add(evaluation);
    this.backUp([], evaluation);
    this.aim.fitToRoot(root.turn === BLACK);
  }

  /** Keeps what is known of `root`, which `moves` lead to. Says whether anything was. */
  advance(root: Position, moves: readonly number[]): boolean {
    const { tree } = this;
    let node = ROOT;
    for (const move of moves) {
      const edge = tree.edgeOf(node, move);
      if (edge < 0 || tree.children[edge] <= UNVISITED) return false;
      node = tree.children[edge];
    }
    const isLopsided = node === ROOT && this.readsOnlyBaseline;
    if (tree.width(node) === 0 || isLopsided) return false;
    if (node !== ROOT) tree.keep(node);
    this.root = root;
    this.readsOnlyBaseline = false;
    this.aim.fitToRoot(root.turn === BLACK);
    return true;
  }

  /** One visit. Does nothing, and says so, if its leaf is already with another thread. */
  visit(): boolean {
    const { path, scratch } = this;
    if (!this.descend(path)) return false;
    if (this.settle(path)) return true;
    scratch.copyFrom(this.root);
    for (const edge of path) scratch.playAssumingLegal(this.tree.moves[edge]);
    this.expand(path, this.leaves.evaluate(scratch, this.tree.moves[path[0]]));
    return true;
  }

  /** Sets a leaf aside for another thread, or returns `null` if the next one is not of that kind. */
  reserve(): Path | null {
    const path: Path = [];
    if (!this.descend(path) || this.tree.children[path[path.length - 1]] !== UNVISITED) return null;
    this.markAwaited(path, 1);
    return path;
  }

  /** Takes back a reserved leaf, with its evaluation unless the other thread failed. */
  release(path: Path, evaluation: LeafEvaluation | null): void {
    this.markAwaited(path, -1);
    if (evaluation) this.expand(path, evaluation);
  }

  private markAwaited(path: Path, change: number): void {
    const { tree } = this;
    const last = path.length - 1;
    for (let depth = 0; depth < last; depth++) tree.addPending(tree.children[path[depth]], change);
    tree.children[path[last]] = change > 0 ? AWAITED : UNVISITED;
  }

  private descend(path: Path): boolean {
    const { tree } = this;
    path.length = 0;
    let sign = signOf(this.root.turn);
    let node = ROOT;
    do {
      let edge = node === ROOT ? this.neglectedBaseline() : -1;
      if (edge < 0) edge = this.select(node, sign);
      if (edge < 0) return false;
      edge = tree.open(node, edge);
      path.push(edge);
      node = tree.children[edge];
      sign = -sign;
    } while (node > 0 && tree.width(node) > 0 && !tree.isProven(node) && path.length < DEEPEST);
    return true;
  }

  private neglectedBaseline(): number {
    const { tree } = this;
    const { baselineMove } = this.leaves.knowledge;
    const edge = baselineMove === undefined ? -1 : tree.edgeOf(ROOT, baselineMove);
    if (edge < 0 || tree.children[edge] === AWAITED) return -1;
    if (this.readsOnlyBaseline) return edge;
    const child = tree.children[edge];
    const visits = child === UNVISITED ? 0 : tree.visits(child) + tree.pending(child);
    return visits + 1 <= Math.sqrt(tree.visits(ROOT)) / 2 ? edge : -1;
  }

  /** The edge to follow for the side with `sign`, or −1 if all are with other threads. */
  private select(node: number, sign: number): number {
    const { tree } = this;
    const { children, priors } = tree;
    const { exploration, untriedPenalty } = this.leaves.knowledge.tuning;
    const total = tree.visits(node) + tree.pending(node);
    const growth = 1 + 0.5 * Math.log(1 + total / EXPLORATION_VISITS);
    const curiosity = exploration * growth * Math.sqrt(total);
    const first = tree.firstEdge(node);
    const end = first + Math.min(tree.opened(node) + 1, tree.width(node));
    let best = -1;
    let bestUrgency = -Infinity;
    let untried = -1;
    let triedShare = 0;
    for (let edge = first; edge < end; edge++) {
      const child = children[edge];
      if (child === UNVISITED && (untried < 0 || priors[edge] > priors[untried])) untried = edge;
      if (child <= UNVISITED) continue;
      triedShare += priors[edge];
      const urgency = this.urgency(child, sign, curiosity * priors[edge]);
      if (urgency > bestUrgency) {
        best = edge;
        bestUrgency = urgency;
      }
    }
    if (untried < 0) return best;
    const guess = sign * this.aim.utility(node) - untriedPenalty * Math.sqrt(triedShare);
    return guess + curiosity * priors[untried] > bestUrgency ? untried : best;
  }

  private urgency(child: number, sign: number, curiosity: number): number {
    const { tree } = this;
    const visits = tree.visits(child);
    const utility = sign * this.aim.utility(child);
    // A proven win or loss has nothing more to teach.
    if (tree.isProven(child) && tree.value(child) !== 0) return utility - 10;
    // Visits still out count as losses, which sends the threads different ways.
    const pending = tree.pending(child);
    return (utility * visits - pending) / (visits + pending) + curiosity / (1 + visits + pending);
  }

  /** Finishes a visit that ends where the result is already known. */
  private settle(path: Path): boolean {
    const { tree } = this;
    const leaf = tree.children[path[path.length - 1]];
    if (leaf === UNVISITED || !(tree.isProven(leaf) || this.leaves.evaluator.isSteady))
      return false;
    this.record(path, {
      value: tree.value(leaf),
      lead: tree.lead(leaf),
      leadVariance: tree.leadVariance(leaf),
      openness: tree.openness(leaf),
    });
    return true;
  }

  private expand(path: Path, evaluation: LeafEvaluation): void {
    const { tree } = this;
    const edge = path[path.length - 1];
    const isNew = tree.children[edge] === UNVISITED;
    if (isNew) {
      const leaf = tree.add(evaluation);
      tree.children[edge] = leaf;
    }
    this.backUp(path, evaluation);
    if (isNew && evaluation.proven) this.proveUpwards(path);
  }

  private backUp(path: Path, { value, lead, leadStdev, openness }: LeafEvaluation): void {
    const sign = this.signAt(path.length);
    this.record(path, {
      value: sign * value,
      lead: sign * lead,
      leadVariance: leadStdev ** 2,
      openness,
    });
  }

  private record(path: Path, finding: Finding): void {
    const { tree } = this;
    const { evaluator, knowledge } = this.leaves;
    // Among playouts, a move that looks better may only have been luckier.
    const sharpness = evaluator.isSteady ? knowledge.tuning.sharpness : 0;
    for (let depth = path.length; depth >= 0; depth--) {
      const node = depth === 0 ? ROOT : tree.children[path[depth - 1]];
      if (sharpness === 0 || depth === path.length || tree.isProven(node)) {
        tree.record(node, finding);
      } else {
        const weights = this.weigh(node, this.signAt(depth) * sharpness);
        tree.recordFromChildren(node, weights, this.ownWeight(node));
      }
    }
  }

  /** Where a move is forced, what follows it says more than the position does. */
  private ownWeight(node: number): number {
    const { tree, leaves } = this;
    const likeliest = tree.priors[tree.firstEdge(node)];
    return 1 - leaves.knowledge.tuning.forcedDiscount * Math.sqrt(likeliest);
  }

  /** A poor move that was tried says little about a position, so the better ones count for more. */
  private weigh(node: number, sharpness: number): Float64Array {
    const { tree, weights } = this;
    for (let index = 0; index < tree.opened(node); index++) {
      const child = tree.children[tree.firstEdge(node) + index];
      if (child > UNVISITED) weights[index] = Math.exp(sharpness * this.aim.utility(child));
    }
    return weights;
  }

  private signAt(depth: number): number {
    return depth % 2 === 0 ? signOf(this.root.turn) : -signOf(this.root.turn);
  }

  private proveUpwards(path: Path): void {
    for (let depth = path.length - 1; depth >= 0; depth--) {
      const node = depth === 0 ? ROOT : this.tree.children[path[depth - 1]];
      if (!this.tryProof(node, this.signAt(depth))) return;
    }
  }

  /** A position is proven by one winning move, or by the proof of every move. */
  private tryProof(node: number, sign: number): boolean {
    const { tree } = this;
    const first = tree.firstEdge(node);
    let allProven = tree.opened(node) === tree.width(node);
    let best = UNVISITED;
    for (let edge = first; edge < first + tree.opened(node); edge++) {
      const child = tree.children[edge];
      if (child <= UNVISITED || !tree.isProven(child)) allProven = false;
      else if (
        best === UNVISITED ||
        sign * this.aim.utility(child) > sign * this.aim.utility(best)
      ) {
        best = child;
      }
    }
    if (!allProven && sign * tree.value(best) < 1) return false;
    tree.prove(node, tree.value(best), tree.lead(best));
    return true;
  }
}
