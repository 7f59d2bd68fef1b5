import { html, type TemplateResult } from 'lit';
import { colorOfSeat } from '../../../match/match.js';
import type { LiveGame } from '../../../play/live-game.js';
import { GUEST } from '../../../protocol/answers.js';
import { GREETINGS } from '../../../protocol/requests.js';
import { icon, ICONS } from '../../../ui/index.js';
import { gameTitle } from '../../screens/listing.js';
import { boardWords } from '../../shell/appearance.js';
import { focusBoard, GameRunner, matchView } from '../../shell/board.js';
import { dialogView } from '../../shell/dialog.js';
import { Screen } from '../../shell/screen.js';
import { words } from '../../words/words.js';
import { afterGameButtons, FRIEND_ICONS, openDialog, tabTitle } from '../board-parts.js';
import { lobbyView, troubleWords } from '../lobby.js';
import { qrCode, shareBox } from '../share.js';
import { friendWords } from '../words/words.js';
import { noticeWords } from './notice.js';
import { OpenGame } from './open-game.js';
import { joinKeys, onlineGames } from './saved.js';
import type { RemoteSession } from './session.js';

type Stage = 'opening' | 'inviting' | 'invited' | 'board';

/** A game on the server: the invitation, joining, and then playing or watching. */
export class FriendScreen extends Screen {
  private readonly game: OpenGame;
  private readonly runner = new GameRunner(this);
  private shownStage?: Stage;

  constructor(id: string, invite?: string) {
    super();
    this.game = new OpenGame(id, invite, () => this.requestUpdate());
  }

  protected get heading(): string {
    const { session } = this.game;
    if (this.stage === 'inviting') return friendWords().invite.title;
    const isPlaying = session && this.stage === 'board';
    return isPlaying ? gameTitle(session.match.game) : words().sheet.opponents.friend;
  }

  private get stage(): Stage {
    const { id, invite, session } = this.game;
    if (!session) return 'opening';
    if (session.ticket) {
      return onlineGames.get(id)?.invitation && session.link !== 'gone' ? 'inviting' : 'board';
    }
    if (session.joined === null) return 'opening';
    return invite && (!session.joined || joinKeys.get(id)) ? 'invited' : 'board';
  }

  override connectedCallback(): void {
    super.connectedCallback();
    void this.game.open();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.game.close();
  }

  protected override willUpdate(): void {
    this.game.followStorage();
    this.runner.run(this.game.session ?? undefined);
  }

  protected override render(): TemplateResult {
    const { session } = this.game;
    const { stage } = this;
    const { live } = this.runner;
    if (!session || !live || stage === 'opening') return this.openingView();
    if (stage === 'board') return this.boardView(session, live);
    const body = stage === 'inviting' ? this.invitation(session) : this.joining(session);
    return lobbyView(this.header(), session.match.settings, body);
  }

  protected override updated(): void {
    super.updated();
    const { stage, shownStage } = this;
    const { session } = this.game;
    this.shownStage = stage;
    if (stage !== 'board' || !session) return;
    document.title = tabTitle(session, document.title);
    // What had the focus is gone, and a screen reader must hear that the game has begun.
    if (shownStage === 'inviting' || shownStage === 'invited') focusBoard(this);
  }

  private openingView(): TemplateResult {
    const { failure, session, open } = this.game;
    const { opening, tryAgain } = friendWords();
    const text = failure ? troubleWords(failure) : (session && noticeWords(session)) || opening;
    return html`<div class="page narrow">
      ${this.header()}
      <div class="empty friend-opening">
        <p role="status">${text}</p>
        ${failure ? html`<button class="button" @click=${open}>${tryAgain}</button>` : ''}
      </div>
    </div>`;
  }

  private invitation(session: RemoteSession): TemplateResult {
    const { invite } = friendWords();
    const link = onlineGames.get(this.game.id)?.invitation ?? '';
    return html`<p class="lead">${invite.how}</p>
      ${shareBox(link)} ${qrCode(link)}
      <p class="waiting" role="status">${noticeWords(session) || invite.waiting}</p>`;
  }

  private joining({ match }: RemoteSession): TemplateResult {
    const { failure, join } = this.game;
    const { invited } = friendWords();
    const color = boardWords().color[colorOfSeat(match, GUEST)];
    return html`<p class="lead">${invited.title}</p>
      <p>${match.blackSeat === null ? invited.janken : invited.color(color)}</p>
      <button class="button filled" @click=${join}>${invited.join}</button>
      <p class="trouble" role="status">${failure ? troubleWords(failure) : ''}</p>`;
  }

  private boardView(session: RemoteSession, live: LiveGame): TemplateResult {
    const { greet, watching } = friendWords();
    const extra = session.ticket
      ? html`<button
          class="round"
          aria-label=${greet}
          aria-haspopup="dialog"
          @click=${() => openDialog(this)}
        >
          ${icon(FRIEND_ICONS.greet)}
        </button>`
      : html`<span class="tag">${watching}</span>`;
    const lateNotice = this.game.sawFreeSeat && !session.ticket ? friendWords().seatTaken : '';
    const startedAt = session.events[0]?.at ?? Date.now();
    const slotted = html`${this.header('#/', extra)}
      <p slot="panel" class="friend-notice" role="status">${noticeWords(session) || lateNotice}</p>
      ${this.rematchButton(session)} ${afterGameButtons(session, startedAt)}`;
    return html`${matchView(live, slotted)} ${this.greetings(session)}`;
  }

  private rematchButton(session: RemoteSession): TemplateResult | null {
    const { ticket, confirmed, outbox, link } = session;
    const { rematch } = friendWords();
    if (confirmed.next) {
      return html`<a slot="actions" class="action filled" href="#/friend/${confirmed.next}">
        ${icon(ICONS.play)}${rematch.next}
      </a>`;
    }
    if (!ticket || link === 'gone') return null;
    const asked =
      confirmed.wantsRematch[ticket.seat] || outbox.some(({ action }) => action.type === 'rematch');
    const ask = (): unknown => asked || session.act(ticket.seat, { type: 'rematch' });
    return html`<button
      slot="actions"
      class="action ${asked ? '' : 'filled'}"
      aria-disabled=${asked}
      @click=${ask}
    >
      ${icon(ICONS.turn)}${rematch.ask}
    </button>`;
  }

  private greetings(session: RemoteSession): TemplateResult | null {
    const { ticket } = session;
    const { greet, greetings } = friendWords();
    if (!ticket) return null;
    const buttons = GREETINGS.map((greeting) => {
      const send = (): void => {
        session.act(ticket.seat, { type: 'greet', greeting });
        this.querySelector('dialog')?.close();
      };
      return html`<button class="button" @click=${send}>${greetings[greeting]}</button>`;
    });
    return dialogView(greet, buttons);
  }
}

customElements.define('kokyu-friend', FriendScreen);
