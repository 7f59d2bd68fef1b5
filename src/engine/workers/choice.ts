import { knowledgeOf } from '../games.js';
import { inOrderNoticed, type LevelSettings } from '../levels.js';
import type { Counting, RootMove } from '../knowledge.js';
import { rootMovesOf, ownershipOf } from '../search/report.js';
import type { TreeSearch } from '../search/tree-search.js';
import { ROOT } from '../search/tree.js';

/** Fewer visits than this may all have been unlucky; a steady evaluator needs fewer. */
const EVIDENCE = { playouts: 100, steady: 8 };

/** Narrows a fresh search to the moves that a level notices. Returns all, in the order noticed. */
export function narrowToLevel(search: TreeSearch, levelSettings: LevelSettings): RootMove[] {
  const { root, leaves } = search;
  const { baselineMove } = leaves.knowledge;
  const rootMoves = inOrderNoticed(
    rootMovesOf(search),
    root,
    knowledgeOf(root),
    levelSettings,
    leaves.random,
  );
  const breadth = Math.floor(levelSettings.breadth + leaves.random.fraction());
  if (levelSettings.visits > 1 && rootMoves.length > breadth) {
    const kept = rootMoves.filter(({ move }, rank) => rank < breadth || move === baselineMove);
    search.setRoot(root, new Set(kept.map(({ move }) => move)));
  }
  return rootMoves;
}

/** The moves that were read, in the search's order, and then the rest in the order noticed. */
function merged(searched: RootMove[], noticed: RootMove[]): RootMove[] {
  const priors = new Map(noticed.map(({ move, prior }) => [move, prior]));
  const read = new Map(searched.map((rootMove) => [rootMove.move, rootMove]));
  const isRead = ({ move }: RootMove): boolean => (read.get(move)?.visits ?? 0) > 0;
  const isLost = ({ proven, value }: RootMove): boolean => proven && value < 0;
  const first = searched
    .filter(isRead)
    .map((rootMove) => ({ ...rootMove, prior: priors.get(rootMove.move) ?? 0 }));
  return [
    ...first.filter((rootMove) => !isLost(rootMove)),
    ...noticed.filter((rootMove) => !isRead(rootMove)),
    ...first.filter(isLost),
  ];
}

/** The first moves, the favourite first. `noticed` is what `narrowToLevel` returned. */
export function rankedMoves(search: TreeSearch, noticed: RootMove[] | null): RootMove[] {
  return noticed ? merged(rootMovesOf(search), noticed) : rootMovesOf(search);
}

export function chooseMove(
  search: TreeSearch,
  noticed: RootMove[] | null,
  counting: Counting,
): string {
  const { root } = search;
  const rootMoves = rankedMoves(search, noticed);
  const result = { ...counting, rootMoves, ownership: ownershipOf(search) };
  return root.formatMove(knowledgeOf(root).decide?.(root, result) ?? rootMoves[0].move);
}

/** Whether the search has seen enough for its win rate and lead to be believed. */
export function isConclusive({ tree, leaves }: TreeSearch): boolean {
  const enough = leaves.evaluator.isSteady ? EVIDENCE.steady : EVIDENCE.playouts;
  return tree.visits(ROOT) >= enough || tree.isProven(ROOT);
}
