import { clamp } from '../../core/clamp.js';
import type { Details, Report, ReportedMove } from '../engine-client.js';
import type { RootMove } from '../knowledge.js';
import type { Candidate } from '../types.js';
import { signOf } from '../sides.js';
import { deviationOf, meanOf, type OwnershipSum } from './ownership.js';
import type { Path, TreeSearch } from './tree-search.js';
import { ROOT, UNVISITED } from './tree.js';

const LONGEST_LINE = 20;
/** Standard errors between a win rate and its lower bound. */
const CONFIDENCE = 1.96;
/** Of the visits of the most visited move. */
const FAIR_SHARE = 0.15;
/** Playouts behind an ownership map, at the least. */
const OWNERSHIP_SAMPLES = 24;

/** Of the moves with a fair share of the visits, the one that is best even if the search erred. */
function surestEdge({ tree, aim, leaves }: TreeSearch, node: number, sign: number): number {
  const { caution } = leaves.knowledge.tuning;
  if (caution === 0) return -1;
  const tried = Array.from(
    { length: tree.opened(node) },
    (_, index) => tree.firstEdge(node) + index,
  )
    .map((edge) => ({ edge, child: tree.children[edge] }))
    .filter(({ child }) => child > UNVISITED && !(tree.isProven(child) && tree.value(child) !== 0));
  const most = Math.max(...tried.map(({ child }) => tree.visits(child)));
  const least = Math.max(2, FAIR_SHARE * most);
  const bounds = tried.map(({ child }) => {
    const visits = tree.visits(child);
    const error = Math.sqrt(aim.deviation(child) ** 2 * visits + 1 / visits) / visits;
    return visits < least ? -Infinity : sign * aim.utility(child) - caution * error;
  });
  return most >= least ? tried[bounds.indexOf(Math.max(...bounds))].edge : -1;
}

/** The edges of `node` for the side with `sign`, the best first. */
function rankedEdges(search: TreeSearch, node: number, sign: number): number[] {
  const { tree } = search;
  const surest = surestEdge(search, node, sign);
  const merits = (edge: number): number[] => {
    const child = tree.children[edge];
    if (child <= UNVISITED) return [0, 0, tree.priors[edge]];
    const outcome = tree.isProven(child) ? sign * tree.value(child) : 0;
    const utility = sign * search.aim.utility(child);
    // One visit says little about a move, so among those the prior decides.
    const tieBreak = tree.visits(child) > 1 || outcome !== 0 ? 0 : 2 * tree.priors[edge];
    const visits = edge === surest ? Infinity : tree.visits(child);
    return [outcome, outcome === 0 ? visits : 0, utility + tieBreak];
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

function totalOwnership({ leaves, root, tree }: TreeSearch): OwnershipSum {
  if (tree.width(ROOT) > 0) leaves.sampleOwnership(root, OWNERSHIP_SAMPLES);
  return leaves.ownership.total();
}

export function ownershipOf(search: TreeSearch): Float32Array {
  return meanOf(totalOwnership(search));
}

function byPointName({ leaves, root }: TreeSearch, values: Float32Array): Record<string, number> {
  const named: Record<string, number> = {};
  if (!leaves.evaluator.hasOwnership) return named;
  values.forEach((value, point) => {
    const name = point > 0 && root.formatMove(point);
    if (name) named[name] = value;
  });
  return named;
}

function winRateOf(value: number): number {
  return clamp((1 + value) / 2, 0, 1);
}

export function expectedLine({ tree, root }: TreeSearch, firstEdge: number): Path {
  const line: Path = [];
  let sign = signOf(root.turn);
  for (let edge = firstEdge; edge >= 0 && line.length < LONGEST_LINE;) {
    line.push(edge);
    const node = tree.children[edge];
    if (node <= UNVISITED) break;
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

function candidateOf({ tree, root }: TreeSearch, line: Path): Candidate {
  const [edge] = line;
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
    pv: line.map((each) => root.formatMove(tree.moves[each])),
  };
}

export function analysisOf(search: TreeSearch, { pvVisits, priors }: Details = {}): Report {
  const { tree, root, leaves } = search;
  const total = totalOwnership(search);
  const { isByMove, parts } = leaves.ownership;
  const mapsOf = (sum: OwnershipSum) => ({
    ownership: byPointName(search, meanOf(sum)),
    ...(isByMove && { ownershipStdev: byPointName(search, deviationOf(sum)) }),
  });
  const reportedMove = (edge: number): ReportedMove => {
    const line = expectedLine(search, edge);
    return {
      ...candidateOf(search, line),
      ...(pvVisits && { pvVisits: line.map((each) => tree.visits(tree.children[each])) }),
      // A pass that ends the game is never evaluated, and leaves the board as it is.
      ...(isByMove && mapsOf(parts.get(tree.moves[edge]) ?? total)),
    };
  };
  const edges = rankedEdges(search, ROOT, signOf(root.turn));
  const priorOf = (edge: number) => [root.formatMove(tree.moves[edge]), tree.priors[edge]] as const;
  return {
    visits: tree.visits(ROOT),
    candidates: edges.filter((edge) => tree.children[edge] > UNVISITED).map(reportedMove),
    ...(priors && { priors: Object.fromEntries(edges.map(priorOf)) }),
    winRate: winRateOf(tree.value(ROOT)),
    scoreLead: tree.lead(ROOT),
    scoreStdev: Math.sqrt(tree.leadVariance(ROOT)),
    ...mapsOf(total),
  };
}
