import { html, type TemplateResult } from 'lit';
import { Random } from '../../../core/random.js';
import { otherSeat, phaseOf, seatToMove } from '../../../match/match.js';
import { LocalSession } from '../../../play/local-session.js';
import { playersFrom } from '../../../play/session.js';
import { rematchSettings } from '../../../protocol/online-match.js';
import { icon, ICONS } from '../../../ui/index.js';
import { gameTitle } from '../../screens/listing.js';
import { GameRunner, matchView } from '../../shell/board.js';
import { Screen } from '../../shell/screen.js';
import { words } from '../../words/words.js';
import { afterGameButtons, dialogView, openDialog, tabTitle } from '../board-parts.js';
import { appLink, shareBox } from '../share.js';
import { friendWords } from '../words/words.js';
import { writeLetter, type Letter } from './format.js';
import { linkGames, savedLetter, saveLetter, startLinkGame } from './saved.js';

interface Open {
  readonly letter: Letter;
  readonly session: LocalSession;
  /** As it was last stored. */
  text?: string;
}

/** Whether the friend has to hear of something before the game can go on, or to see its end. */
function mustSend({ letter: { seat }, session: { match, actions } }: Open): boolean {
  if (phaseOf(match) === 'counting') return match.accepted[seat];
  if (match.takebackAskedBy !== null) return match.takebackAskedBy === seat;
  if (phaseOf(match) === 'playing') return seatToMove(match) !== seat;
  const last = actions.at(-1);
  return last !== undefined && 'seat' in last && last.seat === seat;
}

/** A game with no server: each player sends the other a link after their turn. */
export class LinkGameScreen extends Screen {
  private open: Open | null = null;
  private readonly runner = new GameRunner(this);

  constructor(private readonly gameId: string) {
    super();
  }

  protected get heading(): string {
    return this.open ? gameTitle(this.open.session.match.game) : words().sorry;
  }

  /** Opens the game, and again when a link opened in another tab has moved it on. */
  protected override willUpdate(): void {
    const text = linkGames.get(this.gameId)?.letter;
    const letter = text !== this.open?.text && savedLetter(this.gameId);
    if (!letter) return;
    const players = playersFrom(letter.seat);
    const session = new LocalSession({ ...letter, players, random: new Random(0), now: () => 0 });
    const open = (this.open = { letter, session, text });
    session.subscribe(() => {
      saveLetter({ ...letter, actions: session.actions });
      open.text = linkGames.get(this.gameId)?.letter;
    });
    this.runner.run(session);
  }

  protected override render(): TemplateResult {
    const { live } = this.runner;
    if (!this.open || !live) {
      return html`<div class="page narrow">
        ${this.header()}
        <p class="empty">${words().play.missing}</p>
      </div>`;
    }
    const { letter, session } = this.open;
    const { byLink, rematch } = friendWords();
    const isDue = mustSend(this.open);
    const text = writeLetter({ ...letter, seat: otherSeat(letter.seat), actions: session.actions });
    const send = html`<button
      class="button ${isDue ? 'filled' : ''}"
      aria-haspopup="dialog"
      @click=${() => openDialog(this)}
    >
      ${byLink.send}
    </button>`;
    const again = (): void => startLinkGame(rematchSettings(session.match), letter.seat);
    const slotted = html`${this.header('#/', send)}
      <p slot="panel" class="friend-notice" role="status">${isDue ? byLink.due : ''}</p>
      <button slot="actions" class="action" @click=${again}>
        ${icon(ICONS.turn)}${rematch.ask}
      </button>
      ${afterGameButtons(session, linkGames.get(this.gameId)?.createdAt ?? Date.now())}`;
    const sharing = html`<p>${byLink.how}</p>
      ${shareBox(appLink(`/link/${text}`))}`;
    return html`${matchView(live, slotted)} ${dialogView(byLink.send, sharing)}`;
  }

  protected override updated(): void {
    super.updated();
    if (this.open) document.title = tabTitle(this.open.session, document.title);
  }
}

customElements.define('kokyu-link-game', LinkGameScreen);
