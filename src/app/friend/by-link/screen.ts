import { html, type TemplateResult } from 'lit';
import { otherSeat, phaseOf, seatToMove } from '../../../match/match.js';
import { rematchSettings } from '../../../protocol/online-match.js';
import { icon, ICONS } from '../../../ui/index.js';
import { gameTitle } from '../../screens/listing.js';
import { GameRunner, matchView } from '../../shell/board.js';
import { dialogView } from '../../shell/dialog.js';
import { Screen } from '../../shell/screen.js';
import { words } from '../../words/words.js';
import { afterGameButtons, openDialog, tabTitle } from '../board-parts.js';
import { appLink, shareBox } from '../share.js';
import { friendWords } from '../words/words.js';
import { rematchId, writeLetter } from './format.js';
import { linkGames, markSent, savedLetter, startLinkGame } from './saved.js';
import { LinkSession } from './session.js';

/** Whether the friend has to hear of something before the game can go on, or to see its end. */
function mustSend({ letter: { seat }, match, actions }: LinkSession): boolean {
  if (phaseOf(match) === 'counting') return match.accepted[seat];
  if (match.takebackAskedBy !== null) return match.takebackAskedBy === seat;
  if (phaseOf(match) === 'playing') return seatToMove(match) !== seat;
  const last = actions.at(-1);
  return last !== undefined && 'seat' in last && last.seat === seat;
}

/** A game with no server: each player sends the other a link after their turn. */
export class LinkGameScreen extends Screen {
  private session?: LinkSession;
  private readonly runner = new GameRunner(this);

  constructor(private readonly gameId: string) {
    super();
  }

  protected get heading(): string {
    return this.session ? gameTitle(this.session.match.game) : words().sorry;
  }

  /** Opens the game, and again when a link opened in another tab has moved it on. */
  protected override willUpdate(): void {
    const text = linkGames.get(this.gameId)?.letter;
    if (text === this.session?.text) return;
    const letter = savedLetter(this.gameId);
    this.session = letter && text ? new LinkSession(letter, text) : undefined;
    this.runner.run(this.session);
  }

  protected override render(): TemplateResult {
    const { session } = this;
    const { live } = this.runner;
    if (!session || !live) {
      return html`<div class="page narrow">
        ${this.header()}
        <p class="empty">${words().play.missing}</p>
      </div>`;
    }
    const { letter } = session;
    const { byLink, rematch } = friendWords();
    const isDue = mustSend(session);
    const text = writeLetter({ ...letter, seat: otherSeat(letter.seat), actions: session.actions });
    const send = html`<button
      class="button ${isDue ? 'filled' : ''}"
      aria-haspopup="dialog"
      @click=${() => (markSent(letter.id), openDialog(this))}
    >
      ${byLink.send}
    </button>`;
    const again = (): void =>
      startLinkGame(rematchSettings(session.match), letter.seat, { id: rematchId(letter.id) });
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
    if (this.session) document.title = tabTitle(this.session, document.title);
  }
}

customElements.define('kokyu-link-game', LinkGameScreen);
