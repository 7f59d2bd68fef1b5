import { html, type TemplateResult } from 'lit';
import { GAME_NAMES, type GameName } from '../../games/registry.js';
import { sumOfReports, type PlayerReport } from '../../review/report.js';
import { boardWords } from '../shell/appearance.js';
import { Screen } from '../shell/screen.js';
import { likelyPlayer } from './choices.js';
import { openLibrary } from './library/backup.js';
import { analysedEntries } from './library/search.js';
import { phasesView, topicsView } from './views/report.js';
import { reviewWords } from './words/words.js';

/** Older games say little of how someone plays now. */
const MOST_GAMES = 30;

type Reports = ReadonlyMap<GameName, readonly PlayerReport[]>;

/** By game, the reports on the player's own side of the records analysed last. */
export async function ownReports(): Promise<Reports> {
  await openLibrary();
  const found = new Map(GAME_NAMES.map((game) => [game, [] as PlayerReport[]]));
  for await (const { summary, reports, player: chosen } of analysedEntries()) {
    if (!summary || !reports) continue;
    const [player, list = []] = [chosen ?? likelyPlayer(summary), found.get(summary.game)];
    if (player !== 'both' && list.length < MOST_GAMES) list.push(reports[player]);
  }
  return found;
}

/** Where the player loses points over their games, and what to practise next. */
export class ProgressScreen extends Screen {
  constructor(
    private readonly reports: Reports,
    private readonly back: string,
  ) {
    super();
  }

  protected get heading(): string {
    return reviewWords().progress.title;
  }

  protected override render(): TemplateResult {
    const games = [...this.reports].filter(([, reports]) => reports.length > 0);
    return html`<div class="page narrow opening">
      ${this.header(this.back)}
      ${games.length === 0 ? html`<p class="empty">${reviewWords().progress.none}</p>` : ''}
      ${games.map(([game, reports]) => this.gameView(game, reports))}
    </div>`;
  }

  private gameView(game: GameName, reports: readonly PlayerReport[]): TemplateResult {
    const own = reviewWords().progress;
    const sum = sumOfReports(reports);
    const { name } = boardWords().games[game];
    return html`<section class="progress-of" aria-label=${name}>
      <h2>${name}</h2>
      ${phasesView([[own.over(reports.length), sum]])} ${topicsView(game, sum, own.next)}
    </section>`;
  }
}

customElements.define('kokyu-progress', ProgressScreen);
