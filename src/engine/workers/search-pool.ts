import type { Evaluator } from '../evaluator.js';
import { loadEvaluator } from '../evaluators.js';
import { knowledgeOf } from '../games.js';
import { Judge } from '../search/judge.js';
import { Search } from '../search/search.js';
import type { Line } from './line.js';

const MOST_EVALUATORS = 4;

/** A search with its tree and cache, which outlive one request so that the next can use them. */
export interface Desk {
  readonly search: Search;
  readonly optionsKey: string;
  /** The line whose every move the tree has searched, if there is one. */
  searched: Line | null;
}

/** Lends a desk to each request, and keeps the last one given back. */
export class Desks {
  private readonly evaluators = new Map<string, Promise<Evaluator>>();
  private spare: Desk | null = null;

  constructor(private readonly model?: Uint8Array) {}

  async take(line: Line): Promise<Desk> {
    const { spare } = this;
    const { optionsKey, position } = line;
    if (spare?.optionsKey === optionsKey) {
      this.spare = null;
      return spare;
    }
    const judge = new Judge(
      await this.evaluatorFor(line),
      knowledgeOf(position),
      position.moveLimit,
    );
    return { search: new Search(position, judge), optionsKey, searched: null };
  }

  giveBack(desk: Desk): void {
    this.spare = desk;
  }

  evaluatorFor({ optionsKey, position }: Line): Promise<Evaluator> {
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
