import type { Position } from '../../core/position.js';
import type { Evaluator } from '../evaluator.js';
import { knowledgeOf, loadEvaluator } from '../games.js';
import { LeafEvaluator } from '../search/leaf-evaluator.js';
import { TreeSearch } from '../search/tree-search.js';
import type { RootPosition } from './root-position.js';
import type { Speed } from './search-job.js';

const MOST_EVALUATORS = 4;
/** Until it has been measured. */
const USUAL_VISIT_MS = 0.1;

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
  private readonly speeds = new Map<string, Speed>();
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

  /** Kept by the board and not by the options, since komi and handicap come just before a game. */
  speedOn({ game, moveLimit }: Position): Speed {
    const key = `${game} ${moveLimit}`;
    const speed = this.speeds.get(key) ?? { visitMs: USUAL_VISIT_MS };
    this.speeds.set(key, speed);
    return speed;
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
