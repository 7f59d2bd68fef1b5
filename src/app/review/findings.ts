import type { Cursor } from '../../records/edit/cursor.js';
import { gameInfo } from '../../records/info.js';
import type { FoundMistake } from '../../review/game-review.js';
import type { Exercise } from '../../review/practice.js';
import { modelName } from '../storage/model.js';
import { Analyst } from './analyst.js';
import { changeStudyChoices, likelyPlayer } from './choices.js';
import type { Keeper } from './keeper.js';
import type { Player } from './library/entry.js';
import type { KeptAnalysis } from './library/kept.js';
import { collectMistakes } from './mistake-collector.js';

export const exerciseOf = ({ ply: _ply, before, ...mistake }: FoundMistake): Exercise => ({
  before,
  mistake,
});

/** What the analysis of a record says of one player or both. It is kept as it comes. */
export class Findings {
  readonly analyst: Analyst;
  player: Player;

  private collected: KeptAnalysis['collected'];
  private collectedMoves = '';
  /** The user's own network, if that made the analysis. */
  private model?: string;

  constructor(
    private readonly cursor: Cursor,
    private readonly keeper: Keeper,
    kept: KeptAnalysis | undefined,
    private readonly onChange: () => void,
  ) {
    const notice = (what: 'review' | 'position'): void =>
      what === 'review' ? this.keep() : onChange();
    this.analyst = new Analyst(cursor, notice, kept?.review);
    this.player = keeper.entry.player ?? likelyPlayer(gameInfo(cursor.record));
    this.collected = kept?.collected ?? [];
    this.model = kept ? kept.model : this.modelInUse;
  }

  /** Those of the player whom the review is about. */
  get mistakes(): FoundMistake[] {
    const all = this.analyst.review?.mistakes ?? [];
    return all.filter(({ color }) => this.player === 'both' || color === this.player);
  }

  get keyMoves(): FoundMistake[] {
    return this.analyst.review?.keyMoves(this.mistakes) ?? [];
  }

  /** Whether Settings now has another network than the one that made the analysis. */
  get isByAnotherNetwork(): boolean {
    return Boolean(this.analyst.review?.searchedMoves) && this.model !== this.modelInUse;
  }

  analyseAgain(): void {
    this.model = this.modelInUse;
    this.analyst.startAfresh();
    this.keep();
  }

  choosePlayer(player: Player): void {
    this.player = player;
    this.keeper.amend({ player });
    const ownName = player !== 'both' && gameInfo(this.cursor.record).players[player];
    if (ownName) changeStudyChoices({ ownName });
    this.keep();
    this.keeper.flush();
  }

  private get modelInUse(): string | undefined {
    return this.analyst.review?.transcript.options.game === 'go' ? modelName() : undefined;
  }

  private keep(): void {
    const { review } = this.analyst;
    this.onChange();
    if (!review || review.plies.length === 0 || review.estimates.length === 0) return;
    const { keyMoves, collected: before } = this;
    const moves = keyMoves.map(({ ply }) => ply.number).join();
    if ((review.stage === 'all' || review.stage === 'done') && moves !== this.collectedMoves) {
      this.collectedMoves = moves;
      this.collected = collectMistakes(keyMoves.map(exerciseOf), before);
    }
    this.keeper.keepAnalysis(review, { model: this.model, collected: this.collected });
    // My mistakes has changed already, and a reload must not find the two at odds.
    if (this.collected !== before) this.keeper.flush();
  }
}
