import { html, type TemplateResult } from 'lit';
import { GAME_NAMES, type GameName } from '../../games/registry.js';
import { icon } from '../../ui/index.js';
import { followWhileShown } from '../friend/online/sync.js';
import { APP_GAMES } from '../games/index.js';
import { choicesFor } from '../new-game/choices.js';
import { NewGameSheet } from '../new-game/sheet.js';
import { startGame } from '../new-game/start.js';
import { playerSwitcher } from '../players/switcher.js';
import { playerWords } from '../players/words.js';
import { boardWords, language } from '../shell/appearance.js';
import { APP_ICONS } from '../shell/icons.js';
import { samplePicture } from '../shell/picture.js';
import { Screen } from '../shell/screen.js';
import { allPlayers } from '../storage/players.js';
import type { Listing } from '../storage/saved-games.js';
import { words } from '../words/words.js';
import { isUnderWay, isYourTurn, listings, listingView } from './listing.js';
import { Waiting } from './waiting.js';

/** Each one has to be replayed to see whether it is over. */
const GAMES_SEARCHED = 10;
const MOST_OFFERED = 3;

/** The games in which a friend is waiting, and then the one that was played last. */
function gamesToContinue(): Listing[] {
  const all = listings();
  const waiting = all.filter(isYourTurn).slice(0, MOST_OFFERED);
  const latest = all.slice(0, GAMES_SEARCHED).find(isUnderWay);
  return latest && !waiting.includes(latest) ? [...waiting, latest] : waiting;
}

export class HomeScreen extends Screen {
  protected readonly heading = '';
  private readonly waiting = new Waiting(this);

  constructor() {
    super();
    this.addController(followWhileShown);
  }

  protected override render(): TemplateResult {
    const { homeScreen } = words();
    const unfinished = gamesToContinue();
    const link = (href: string, path: string, label: string): TemplateResult =>
      html`<a class="card" href=${href}>${icon(path)}${label}</a>`;
    return html`<div class="page home">
      <div class="masthead">
        <h1 tabindex="-1">kokyu</h1>
        <p>${homeScreen.tagline}</p>
      </div>
      ${playerSwitcher()} ${this.waiting.view()}
      ${unfinished.map(
        (listing) =>
          html`<a class="card listing continue" href=${listing.href}>
            ${listingView(listing, homeScreen.continue)}
            <span class="round filled">${icon(APP_ICONS.forward)}</span>
          </a>`,
      )}
      <div class="games">
        ${GAME_NAMES.map((game) => this.gameCard(game, unfinished.length === 0))}
      </div>
      <nav class="places">
        ${link('#/puzzles', APP_ICONS.puzzle, homeScreen.puzzles)}
        ${link('#/games', APP_ICONS.games, words().list.title)}
        ${link('#/open', APP_ICONS.open, homeScreen.open)}
        ${allPlayers().length > 1 ? [link('#/progress', APP_ICONS.graph, homeScreen.progress), link('#/players', APP_ICONS.players, playerWords().title)] : ''}
        ${link('#/settings', APP_ICONS.sliders, words().settings.title)}
      </nav>
    </div>`;
  }

  private gameCard(game: GameName, mayLead: boolean): TemplateResult {
    const { homeScreen } = words();
    const { name } = boardWords().games[game];
    const isFirst = game === GAME_NAMES[0];
    return html`<section class="card game" aria-label=${name}>
      ${samplePicture(game)}
      <div class="about">
        <h2>${name} ${isFirst ? html`<span class="tag">${homeScreen.startHere}</span>` : ''}</h2>
        <p>${APP_GAMES[game].about[language()]}</p>
      </div>
      <div class="buttons">
        <button
          class="button ${isFirst && mayLead ? 'filled' : 'tinted'}"
          aria-label=${homeScreen.playGame(name)}
          @click=${() => startGame(choicesFor(game))}
        >
          ${homeScreen.play}
        </button>
        <a class="button" href="#/learn/${game}" aria-label=${homeScreen.learnGame(name)}>
          ${homeScreen.learn}
        </a>
        <button
          class="button"
          aria-label=${homeScreen.gameOptions(name)}
          @click=${() => new NewGameSheet(game).open()}
        >
          ${homeScreen.options}
        </button>
      </div>
    </section>`;
  }
}

customElements.define('kokyu-home', HomeScreen);
