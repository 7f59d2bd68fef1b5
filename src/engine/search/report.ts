import type { RootMove } from '../knowledge.js';
import type { Analysis, Candidate } from '../types.js';
import { signOf } from '../sides.js';
import type { TreeSearch } from './tree-search.js';
import { ROOT, UNVISITED } from './tree.js';

const LONGEST_LINE = 20;
/** Standard errors between a win rate and its lower bound. */
const CONFIDENCE = 1.96;
/** Playouts behind an ownership map, at the least. */
const OWNERSHIP_SAMPLES = 24;

/** The edges of `node` for the side with `sign`, the best first. */
function rankedEdges(search: TreeSearch, node: number, sign: number): number[] {
  const { tree } = search;
  const merits = (edge: number): number[] => {
    const child = tree.children[edge];
    if (child <= UNVISITED) return [0, 0, tree.priors[edge]];
    const outcome = tree.isProven(child) ? sign * tree.value(child) : 0;
    const utility = sign * search.utility(child);
    // One visit says little about a move, so among those the prior decides.
    const tieBreak = tree.visits(child) > 1 || outcome !== 0 ? 0 : 2 * tree.priors[edge];
    return [outcome, outcome === 0 ? tree.visits(child) : 0, utility + tieBreak];
  };
  return Array.from({ length: tree.width(node) }, (_, index) => tree.firstEdge(node) + index)
    .map((edge) => ({ edge, merits: merits(edge) }))
    .sort(({ merits: a }, { merits: b }) => b[0] - a[0] || b[1] - a[1] || b[2] - a[2])
    .map(({ edge }) => edge);
}

/** Every first move, the best first. */
export function rootMovesOf(search: TreeSearch): RootMove[] {
  const { tree } = search;
  const sign = signOf(search.root.turn);
  return rankedEdges(search, ROOT, sign).map((edge) => {
    const child = tree.children[edge];
    const visited = child > UNVISITED;
    return {
      move: tree.moves[edge],
      prior: tree.priors[edge],
      visits: visited ? tree.visits(child) : 0,
      value: visited ? sign * tree.value(child) : 0,
      lead: visited ? sign * tree.lead(child) : 0,
      proven: visited && tree.isProven(child),
    };
  });
}

/** Whether every first move has been proven, so that more search can change nothing. */
export function isExhausted({ tree }: TreeSearch): boolean {
  if (tree.width(ROOT) === 0) return true;
  if (!tree.isProven(ROOT)) return false;
  const first = tree.firstEdge(ROOT);
  const children = tree.children.subarray(first, first + tree.width(ROOT));
  return children.every((child) => child > UNVISITED && tree.isProven(child));
}

export function ownershipOf({ leaves, root, tree }: TreeSearch): Float32Array {
  if (tree.width(ROOT) > 0) leaves.sampleOwnership(root, OWNERSHIP_SAMPLES);
  const { sums, samples } = leaves.ownership;
  return sums.map((sum) => Math.max(-1, Math.min(1, sum / Math.max(1, samples))));
}

function winRateOf(value: number): number {
  return Math.max(0, Math.min(1, (1 + value) / 2));
}

function expectedLine({ tree, root }: TreeSearch, firstEdge: number): string[] {
  const line: string[] = [];
  let sign = signOf(root.turn);
  for (let edge = firstEdge; edge >= 0 && line.length < LONGEST_LINE;) {
    line.push(root.formatMove(tree.moves[edge]));
    const node = tree.children[edge];
    sign = -sign;
    edge = -1;
    let most = 0;
    for (let at = tree.firstEdge(node); at < tree.firstEdge(node) + tree.opened(node); at++) {
      const child = tree.children[at];
      if (child <= UNVISITED) continue;
      const wins = tree.isProven(child) && sign * tree.value(child) > 0;
      const weight = wins ? Infinity : tree.visits(child);
      if (weight > most) [edge, most] = [at, weight];
    }
  }
  return line;
}

function candidateOf(search: TreeSearch, edge: number): Candidate {
  const { tree, root } = search;
  const child = tree.children[edge];
  const visits = tree.visits(child);
  // Few visits that happen to agree prove nothing, so one of full doubt is mixed in.
  const error = tree.isProven(child)
    ? 0
    : Math.sqrt(tree.valueVariance(child) * visits + 1) / visits;
  return {
    move: root.formatMove(tree.moves[edge]),
    visits,
    winRate: winRateOf(tree.value(child)),
    scoreLead: tree.lead(child),
    prior: tree.priors[edge],
    lcb: winRateOf(tree.value(child) - signOf(root.turn) * CONFIDENCE * error),
    pv: expectedLine(search, edge),
  };
}

export function analysisOf(search: TreeSearch): Analysis {
  const { tree, root, leaves } = search;
  const ownership: Record<string, number> = {};
  if (leaves.evaluator.hasOwnership) {
    ownershipOf(search).forEach((owner, point) => {
      const name = point > 0 && root.formatMove(point);
      if (name) ownership[name] = owner;
    });
  }
  return {
    visits: tree.visits(ROOT),
    candidates: rankedEdges(search, ROOT, signOf(root.turn))
      .filter((edge) => tree.children[edge] > UNVISITED)
      .map((edge) => candidateOf(search, edge)),
    winRate: winRateOf(tree.value(ROOT)),
    scoreLead: tree.lead(ROOT),
    scoreStdev: Math.sqrt(tree.leadVariance(ROOT)),
    ownership,
  };
}
