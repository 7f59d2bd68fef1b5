import type { LeafEvaluation } from './leaf-evaluation.js';

export const ROOT = 0;
/** What an edge leads to before it has a node. The root is nobody's child, so 0 is free. */
export const UNVISITED = 0;
export const AWAITED = -1;

// The whole numbers of a node.
const FIRST_EDGE = 0;
const WIDTH = 1;
const OPENED = 2;
const PENDING = 3;
const PROVEN = 4;
const FIELDS = 5;
// Its sums over all visits, from Black's side.
const VISITS = 0;
const VALUE = 1;
const VALUE_SQUARED = 2;
const LEAD = 3;
const LEAD_SQUARED = 4;
const OPENNESS = 5;
// What the evaluator said of the position itself.
const OWN_VALUE = 6;
const OWN_LEAD = 7;
const OWN_OPENNESS = 8;
const SUMS = 9;

/** What one visit found, from Black's side. */
export interface Finding {
  readonly value: number;
  readonly lead: number;
  readonly leadVariance: number;
  readonly openness: number;
}

/** At 92 bytes a node and 10 an edge, a full tree takes about 70 MB. */
const CAPACITY = { nodes: 1 << 18, edges: 1 << 22 };

function grown<T extends Int32Array | Uint16Array | Float32Array | Float64Array>(array: T): T {
  const larger = new (array.constructor as new (length: number) => T)(2 * array.length);
  larger.set(array);
  return larger;
}

/**
 * The positions searched, in flat arrays. A node's edges are consecutive. Those that are `opened`
 * come first, and the one after them has the highest prior of the rest. A child always has a higher
 * number than its parent.
 */
export class Tree {
  nodeCount = 0;
  edgeCount = 0;
  moves = new Uint16Array(1 << 12);
  priors = new Float32Array(1 << 12);
  children = new Int32Array(1 << 12);
  private fields = new Int32Array(FIELDS << 8);
  private sums = new Float64Array(SUMS << 8);

  constructor(private readonly capacity = CAPACITY) {}

  firstEdge(node: number): number {
    return this.fields[FIELDS * node + FIRST_EDGE];
  }

  width(node: number): number {
    return this.fields[FIELDS * node + WIDTH];
  }

  opened(node: number): number {
    return this.fields[FIELDS * node + OPENED];
  }

  /** Visits that other threads are still working on. */
  pending(node: number): number {
    return this.fields[FIELDS * node + PENDING];
  }

  isProven(node: number): boolean {
    return this.fields[FIELDS * node + PROVEN] === 1;
  }

  visits(node: number): number {
    return this.sums[SUMS * node + VISITS];
  }

  value(node: number): number {
    return this.mean(node, VALUE);
  }

  lead(node: number): number {
    return this.mean(node, LEAD);
  }

  openness(node: number): number {
    return this.mean(node, OPENNESS);
  }

  valueVariance(node: number): number {
    return Math.max(0, this.mean(node, VALUE_SQUARED) - this.value(node) ** 2);
  }

  leadVariance(node: number): number {
    return Math.max(0, this.mean(node, LEAD_SQUARED) - this.lead(node) ** 2);
  }

  /** The edge of `node` that plays `move`, or −1. */
  edgeOf(node: number, move: number): number {
    const first = this.firstEdge(node);
    const index = this.moves.subarray(first, first + this.width(node)).indexOf(move);
    return index < 0 ? -1 : first + index;
  }

  /** Leaves room for the visits that other threads may still bring. */
  isFull(): boolean {
    return this.fillsMoreThan(0.9, this.nodeCount, this.edgeCount);
  }

  clear(): void {
    this.nodeCount = this.edgeCount = 0;
  }

  /** Adds a node with no visit yet, and an edge for each move of the evaluation. */
  add({ moves, priors, count, proven }: LeafEvaluation): number {
    const node = this.nodeCount++;
    const first = this.edgeCount;
    this.edgeCount += count;
    this.makeRoom();
    this.fields.fill(0, FIELDS * node, FIELDS * (node + 1));
    this.sums.fill(0, SUMS * node, SUMS * (node + 1));
    this.fields[FIELDS * node + FIRST_EDGE] = first;
    this.fields[FIELDS * node + WIDTH] = count;
    this.fields[FIELDS * node + PROVEN] = +proven;
    let total = 0;
    for (let index = 0; index < count; index++) total += priors[index];
    for (let index = 0; index < count; index++) {
      this.moves[first + index] = moves[index];
      this.priors[first + index] = total > 0 ? priors[index] / total : 1 / count;
      this.children[first + index] = UNVISITED;
    }
    this.lineUpNext(node);
    return node;
  }

  /** Counts `edge` among the opened ones, which may move it. Returns where it now is. */
  open(node: number, edge: number): number {
    const next = this.firstEdge(node) + this.opened(node);
    if (edge < next) return edge;
    this.swap(edge, next);
    this.fields[FIELDS * node + OPENED]++;
    this.lineUpNext(node);
    return next;
  }

  /** Replaces the priors of a node that has no opened edge. */
  reweigh(node: number, priors: Float32Array): void {
    this.priors.set(priors, this.firstEdge(node));
    this.lineUpNext(node);
  }

  addPending(node: number, change: number): void {
    this.fields[FIELDS * node + PENDING] += change;
  }

  /** A proven node counts the visit and keeps its figures. */
  record(node: number, { value, lead, leadVariance, openness }: Finding): void {
    const at = SUMS * node;
    const { sums } = this;
    if (this.isProven(node) && sums[at + VISITS] > 0) {
      this.setMeans(node, sums[at + VISITS] + 1, this.value(node), this.lead(node));
      return;
    }
    if (sums[at + VISITS]++ === 0) {
      sums[at + OWN_VALUE] = value;
      sums[at + OWN_LEAD] = lead;
      sums[at + OWN_OPENNESS] = openness;
    }
    sums[at + VALUE] += value;
    sums[at + VALUE_SQUARED] += value * value;
    sums[at + LEAD] += lead;
    sums[at + LEAD_SQUARED] += lead * lead + leadVariance;
    sums[at + OPENNESS] += openness;
  }

  /**
   * Counts a visit, and makes the node's figures the mean of its own and its children's. The nth
   * edge's visits count `weights[n]` times each, and together as many as they are. Its own
   * figures count as `ownWeight` visits.
   */
  recordFromChildren(node: number, weights: Float64Array, ownWeight: number): void {
    const { sums, children } = this;
    const [at, first] = [SUMS * node, this.firstEdge(node)];
    let [below, weighed] = [0, 0];
    sums.fill(0, at + VALUE, at + OWN_VALUE);
    for (let index = 0; index < this.opened(node); index++) {
      if (children[first + index] <= UNVISITED) continue;
      const from = SUMS * children[first + index];
      below += sums[from + VISITS];
      weighed += weights[index] * sums[from + VISITS];
      for (let sum = VALUE; sum < OWN_VALUE; sum++)
        sums[at + sum] += weights[index] * sums[from + sum];
    }
    // `below` falls short of the visits once the tree has been pruned.
    const share = ++sums[at + VISITS] / (below + ownWeight);
    const ownShare = share * ownWeight;
    for (let sum = VALUE; sum < OWN_VALUE; sum++) sums[at + sum] *= (share * below) / weighed;
    sums[at + VALUE] += ownShare * sums[at + OWN_VALUE];
    sums[at + VALUE_SQUARED] += ownShare * sums[at + OWN_VALUE] ** 2;
    sums[at + LEAD] += ownShare * sums[at + OWN_LEAD];
    sums[at + LEAD_SQUARED] += ownShare * sums[at + OWN_LEAD] ** 2;
    sums[at + OPENNESS] += ownShare * sums[at + OWN_OPENNESS];
  }

  prove(node: number, value: number, lead: number): void {
    this.fields[FIELDS * node + PROVEN] = 1;
    this.setMeans(node, this.visits(node), value, lead);
  }

  /** Frees half of the tree or more, by forgetting its least visited positions. */
  prune(): void {
    for (let least = 2; this.fillsMoreThan(0.45, this.nodeCount, this.edgeCount); least *= 2) {
      const before = this.nodeCount;
      this.keep(ROOT, least);
      if (this.nodeCount === before && least > this.visits(ROOT)) return;
    }
  }

  /** Makes `root` the root, and keeps its children and all below with `leastVisits` or more. */
  keep(root: number, leastVisits = 0): void {
    const { children } = this;
    // For each node to keep, the new place of the edge that leads to it, plus 1.
    const parentEdges = new Int32Array(this.nodeCount);
    const oldCount = this.nodeCount;
    this.clear();
    for (let old = root; old < oldCount; old++) {
      if (old !== root && parentEdges[old] === 0) continue;
      const node = this.moveDown(old);
      if (old !== root) children[parentEdges[old] - 1] = node;
      const first = this.firstEdge(node);
      for (let edge = first; edge < first + this.opened(node); edge++) {
        const child = children[edge];
        children[edge] = UNVISITED;
        if (child > 0 && (old === root || this.visits(child) >= leastVisits)) {
          parentEdges[child] = edge + 1;
        }
      }
    }
  }

  private moveDown(old: number): number {
    const node = this.nodeCount++;
    const from = this.firstEdge(old);
    const end = from + this.width(old);
    this.moves.copyWithin(this.edgeCount, from, end);
    this.priors.copyWithin(this.edgeCount, from, end);
    this.children.copyWithin(this.edgeCount, from, end);
    this.fields.copyWithin(FIELDS * node, FIELDS * old, FIELDS * (old + 1));
    this.sums.copyWithin(SUMS * node, SUMS * old, SUMS * (old + 1));
    this.fields[FIELDS * node + FIRST_EDGE] = this.edgeCount;
    this.edgeCount += end - from;
    return node;
  }

  private fillsMoreThan(share: number, nodes: number, edges: number): boolean {
    return nodes > share * this.capacity.nodes || edges > share * this.capacity.edges;
  }

  private mean(node: number, sum: number): number {
    return this.sums[SUMS * node + sum] / this.sums[SUMS * node + VISITS];
  }

  private setMeans(node: number, visits: number, value: number, lead: number): void {
    const at = SUMS * node;
    this.sums[at + VISITS] = visits;
    this.sums[at + VALUE] = visits * value;
    this.sums[at + VALUE_SQUARED] = visits * value * value;
    this.sums[at + LEAD] = visits * lead;
    this.sums[at + LEAD_SQUARED] = visits * lead * lead;
    this.sums[at + OPENNESS] = 0;
  }

  private makeRoom(): void {
    if (FIELDS * this.nodeCount > this.fields.length) {
      this.fields = grown(this.fields);
      this.sums = grown(this.sums);
    }
    while (this.edgeCount > this.moves.length) {
      this.moves = grown(this.moves);
      this.priors = grown(this.priors);
      this.children = grown(this.children);
    }
  }

  private lineUpNext(node: number): void {
    const { priors } = this;
    const next = this.firstEdge(node) + this.opened(node);
    const end = this.firstEdge(node) + this.width(node);
    let best = next;
    for (let edge = next + 1; edge < end; edge++) if (priors[edge] > priors[best]) best = edge;
    if (best !== next) this.swap(best, next);
  }

  /** Of two edges that are not opened, and so have no child. */
  private swap(first: number, second: number): void {
    const { moves, priors } = this;
    const move = moves[first];
    const prior = priors[first];
    moves[first] = moves[second];
    priors[first] = priors[second];
    moves[second] = move;
    priors[second] = prior;
  }
}
