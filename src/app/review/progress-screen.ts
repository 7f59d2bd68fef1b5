import { html, type TemplateResult } from 'lit';
import { GAME_NAMES, type GameName } from '../../games/registry.js';
import { sumOfReports, type PlayerReport } from '../../review/report.js';
import { chartView, type Reading } from '../players/chart.js';
import { playerWords } from '../players/words.js';
import { ratingHistory } from '../puzzles/rating.js';
import { allAttempts } from '../puzzles/tries.js';
import { boardWords } from '../shell/appearance.js';
import { Screen } from '../shell/screen.js';
import { allPlayers, currentPlayer } from '../storage/players.js';
import { savedGames } from '../storage/saved-games.js';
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
    // Records are the device's, so among several players only a name tells whose a game is.
    const player = (allPlayers().length < 2 && chosen) || likelyPlayer(summary);
    const list = found.get(summary.game) ?? [];
    if (player !== 'both' && list.length < MOST_GAMES) list.push(reports[player]);
  }
  return found;
}

/** The level of each game that "Match me" chose. */
function levelHistory(game: GameName): Reading[] {
  const readings = savedGames.entries().flatMap(([, { matchMe, settings, players, createdAt }]) => {
    const [, other] = players;
    const level =
      matchMe && other.kind === 'computer' && settings.options?.game === game && other.level;
    return typeof level === 'number' ? [{ at: createdAt, value: level }] : [];
  });
  return readings.sort((a, b) => a.at - b.at);
}

function reportView(game: GameName, reports: readonly PlayerReport[]): TemplateResult | null {
  if (reports.length === 0) return null;
  const [own, sum] = [reviewWords().progress, sumOfReports(reports)];
  return html`${phasesView([[own.over(reports.length), sum]])} ${topicsView(game, sum, own.next)}`;
}

/** A player's page: their level and rating over time, and what to practise next. */
export class ProgressScreen extends Screen {
  constructor(
    private readonly reports: Reports,
    private readonly back: string,
  ) {
    super();
  }

  protected get heading(): string {
    const [{ title, of }, player] = [reviewWords().progress, currentPlayer()];
    return player && allPlayers().length > 1 ? of(player.name) : title;
  }

  protected override render(): TemplateResult {
    const sections = GAME_NAMES.flatMap((game) => this.gameView(game) ?? []);
    return html`<div class="page narrow opening">
      ${this.header(this.back)}
      ${sections.length > 0 ? sections : html`<p class="empty">${reviewWords().progress.none}</p>`}
    </div>`;
  }

  private gameView(game: GameName): TemplateResult | null {
    const { name } = boardWords().games[game];
    const parts = [
      chartView(playerWords().rating, ratingHistory(allAttempts(), game)),
      chartView(playerWords().level, levelHistory(game)),
      reportView(game, this.reports.get(game) ?? []),
    ];
    if (!parts.some(Boolean)) return null;
    return html`<section class="progress-of" aria-label=${name}>
      <h2>${name}</h2>
      ${parts}
    </section>`;
  }
}

customElements.define('kokyu-progress', ProgressScreen);
