// A search gives a pass few visits, since it seldom looks best, and so misses what the opponent could
// do after one. Half way through, a player that means to pass reads nothing but that.
import type { Report } from '../engine-client.js';
import { knowledgeOf } from '../games.js';
import { expectedLine } from '../search/report.js';
import type { TreeSearch } from '../search/tree-search.js';
import { ROOT, UNVISITED } from '../search/tree.js';
import { signOf } from '../sides.js';
import type { SearchJob } from './search-job.js';

/** Fewer than this find more noise than threats. */
const LEAST_VISITS = 32;

/** The root's edge for the baseline move, or −1 if there is nothing to read after it. */
function baselineEdge({ tree, leaves }: TreeSearch): number {
  const { baselineMove } = leaves.knowledge;
  const edge = baselineMove === undefined ? -1 : tree.edgeOf(ROOT, baselineMove);
  const child = edge < 0 ? UNVISITED : tree.children[edge];
  return child > UNVISITED && tree.width(child) > 0 && !tree.isProven(child) ? edge : -1;
}

/** The answer to the opponent's best reply to the baseline, whose lead was thought to be `lead`. */
function defence(search: TreeSearch, edge: number, lead: number): string | undefined {
  const { tree, root } = search;
  const [, reply] = expectedLine(search, edge);
  if (reply === undefined) return undefined;
  const points = signOf(root.turn) * (lead - tree.lead(tree.children[reply]));
  const move = knowledgeOf(root).defend?.(root, tree.moves[reply], points);
  return move === undefined || tree.edgeOf(ROOT, move) < 0 ? undefined : root.formatMove(move);
}

/** Runs `job` to its end. `searchOf` and `reportNow` throw once the request has been dropped. */
export async function thinkAndChoose(
  job: SearchJob,
  searchOf: () => TreeSearch,
  reportNow: () => Report,
  moveNow: () => string,
): Promise<Report & { readonly move: string }> {
  await job.runHalf();
  const search = searchOf();
  const { tree, root, leaves } = search;
  const edge = baselineEdge(search);
  const canCheck = edge >= 0 && leaves.evaluator.isSteady && tree.visits(ROOT) >= LEAST_VISITS;
  const pass = canCheck && !job.isDone ? root.formatMove(tree.moves[edge]) : undefined;
  if (pass === undefined || moveNow() !== pass) {
    await job.run();
    return { ...reportNow(), move: moveNow() };
  }
  const [report, lead] = [reportNow(), tree.lead(tree.children[edge])];
  search.readsOnlyBaseline = true;
  await job.run();
  const move = defence(searchOf(), edge, lead) ?? pass;
  return { ...report, visits: tree.visits(ROOT), move };
}
