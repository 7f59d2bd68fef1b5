import { html, type TemplateResult } from 'lit';
import { Random } from '../../core/random.js';
import { transcriptOf } from '../../games/transcript.js';
import type { Action } from '../../match/actions.js';
import { colorOfSeat, deadlineOf, resultOf, type Match } from '../../match/match.js';
import { LocalSession } from '../../play/local-session.js';
import { icon, ICONS } from '../../ui/index.js';
import { levelAfter, rememberLevel } from '../new-game/choices.js';
import { openNewGame } from '../new-game/start.js';
import { GameInquirer } from '../review/inquiry/in-game.js';
import { boardWords } from '../shell/appearance.js';
import { GameRunner, matchView } from '../shell/board.js';
import { engine } from '../shell/engine.js';
import { APP_ICONS } from '../shell/icons.js';
import { go } from '../shell/router.js';
import { Screen } from '../shell/screen.js';
import { matchOf, savedGames, versionOf, type SavedMatch } from '../storage/saved-games.js';
import { words } from '../words/words.js';
import { recordButtons } from './after-game.js';
import { gameTitle } from './listing.js';

interface Open {
  /** As this tab last read or wrote it. */
  saved: SavedMatch;
  readonly session: LocalSession;
}

/** The level that "Match me" gives the next game, or `null` if this one does not change it. */
function nextLevel({ matchMe, players: [, other] }: SavedMatch, match: Match): number | null {
  const winner = resultOf(match)?.winner;
  if (!matchMe || !winner || other.kind !== 'computer' || other.level === 'max') return null;
  return levelAfter(other.level, winner === colorOfSeat(match, 0));
}

/** A game that is not stored counts as one without actions: those are pruned even while open. */
function hasActions(stored: SavedMatch | undefined, actions: readonly Action[]): boolean {
  return JSON.stringify(stored?.actions ?? []) === JSON.stringify(actions);
}

/** A game on this device. Every action is saved as it is made. */
export class PlayScreen extends Screen {
  private open: Open | null = null;
  private readonly runner = new GameRunner(this);
  private readonly inquirer = new GameInquirer(
    () => this.runner.live,
    () => this.requestUpdate(),
  );

  constructor(private readonly gameId: string) {
    super();
  }

  protected get heading(): string {
    return this.open ? gameTitle(this.open.session.match.game) : words().sorry;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    addEventListener('pagehide', this.leave);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    removeEventListener('pagehide', this.leave);
    this.leave();
    this.inquirer.ask();
  }

  /** Opens the game, and opens it again whenever another tab has changed it. */
  protected override willUpdate(): void {
    this.inquirer.follow();
    const saved = savedGames.get(this.gameId);
    if (this.open && hasActions(saved, this.open.saved.actions)) return;
    const isFirst = !this.hasUpdated;
    this.open = saved && matchOf(saved) ? this.start(saved) : null;
    this.runner.run(this.open?.session);
    if (isFirst && saved) this.open?.session.resumeAfter(saved.leftAt);
  }

  protected override render(): TemplateResult {
    const { live } = this.runner;
    if (!this.open || !live) {
      return html`<div class="page narrow">
        ${this.header()}
        <p class="empty">${words().play.missing}</p>
      </div>`;
    }
    const { saved, session } = this.open;
    const { play, sheet, settings } = words();
    const mode = sheet.modes[saved.settings.strict ? 'strict' : 'practice'];
    return matchView(
      live,
      html`${this.header('#/', html`<span class="tag">${mode}</span>`)}
        <button slot="actions" class="action filled" @click=${this.playAgain}>
          ${icon(ICONS.turn)}${boardWords().buttons.again}
        </button>
        ${recordButtons(session, saved.createdAt, () => go(`/review/game/${this.gameId}`))}
        ${this.inquirer.menuItems()}
        <a slot="menu" class="menu-item" href="#/rules/${saved.settings.options.game}">
          ${icon(APP_ICONS.puzzle)}${play.rules}
        </a>
        <a slot="menu" class="menu-item" href="#/settings">
          ${icon(APP_ICONS.sliders)}${settings.title}
        </a>`,
      (content) => this.inquirer.over(content),
    );
  }

  private start(saved: SavedMatch): Open {
    const session = new LocalSession({ ...saved, random: new Random(Date.now()), now: Date.now });
    const open = { saved, session };
    session.subscribe(() => this.save(open));
    if (saved.players.some(({ kind }) => kind === 'computer')) {
      // A failure shows on the board when the computer's turn comes.
      engine
        .get()
        .then((client) => client.prepare(transcriptOf(session.match.game)))
        .catch(() => {});
    }
    return open;
  }

  /** The new actions are stored only if they follow on from what is stored. */
  private save(open: Open): void {
    const { session, saved: before } = open;
    const actions = [...session.actions];
    const leftAt = Date.now();
    const updatedAt = actions.at(-1)?.type === 'idle' ? before.updatedAt : leftAt;
    const version = versionOf({ ...before, actions });
    const after = (open.saved = { ...before, version, updatedAt, leftAt, actions });
    savedGames.update(this.gameId, (stored) =>
      hasActions(stored, before.actions) ? after : stored,
    );
    const level = nextLevel(before, session.match);
    if (level) rememberLevel(before.settings.options.game, level);
  }

  /** Only a running clock needs to know when the game was left. */
  private readonly leave = (): void => {
    if (!this.open || deadlineOf(this.open.session.match) === null) return;
    const leftAt = this.open.session.lastRunningAt();
    savedGames.update(this.gameId, (stored) => stored && { ...stored, leftAt });
  };

  private readonly playAgain = (): void => {
    if (!this.open) return;
    const { saved, session } = this.open;
    const level = nextLevel(saved, session.match);
    openNewGame(
      level ? { ...saved, players: [saved.players[0], { kind: 'computer', level }] } : saved,
    );
  };
}

customElements.define('kokyu-play', PlayScreen);
