import type { Evaluator } from '../evaluator.js';
import { knowledgeOf, loadEvaluator } from '../games.js';
import { LeafEvaluator } from '../search/leaf-evaluator.js';
import { TreeSearch } from '../search/tree-search.js';
import type { RootPosition } from './root-position.js';

const MOST_EVALUATORS = 4;

/** A search with its tree and cache, which outlive one request so that the next can use them. */
export interface ReusableSearch {
  readonly search: TreeSearch;
  readonly optionsKey: string;
  /** The root whose every move the tree has searched, if there is one. */
  searched: RootPosition | null;
}

/** Lends a search to each request, and keeps the last one given back. */
export class SearchPool {
  private readonly evaluators = new Map<string, Promise<Evaluator>>();
  private spare: ReusableSearch | null = null;

  constructor(private readonly model?: Uint8Array) {}

  async take(root: RootPosition): Promise<ReusableSearch> {
    const { spare } = this;
    const { optionsKey, position } = root;
    if (spare?.optionsKey === optionsKey) {
      this.spare = null;
      return spare;
    }
    const leaves = new LeafEvaluator(
      await this.evaluatorFor(root),
      knowledgeOf(position),
      position.moveLimit,
    );
    return { search: new TreeSearch(position, leaves), optionsKey, searched: null };
  }

  release(reusable: ReusableSearch): void {
    this.spare = reusable;
  }

  evaluatorFor({ optionsKey, position }: RootPosition): Promise<Evaluator> {
    const { evaluators } = this;
    let loading = evaluators.get(optionsKey);
    if (!loading) {
      if (evaluators.size >= MOST_EVALUATORS) evaluators.clear();
      loading = loadEvaluator(position, this.model);
      evaluators.set(optionsKey, loading);
      // A download that failed may work next time.
      loading.catch(() => evaluators.delete(optionsKey));
    }
    return loading;
  }
}
