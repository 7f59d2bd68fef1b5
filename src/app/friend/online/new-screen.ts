import { html, type TemplateResult } from 'lit';
import { createGame, type GameName } from '../../../games/registry.js';
import type { MatchSettings } from '../../../match/match.js';
import { GUEST, HOST, type Created } from '../../../protocol/answers.js';
import { choicesFor, type Choices } from '../../new-game/choices.js';
import { go } from '../../shell/router.js';
import { Screen } from '../../shell/screen.js';
import { words } from '../../words/words.js';
import { startLinkGame } from '../by-link/saved.js';
import { lobbyView, troubleWords } from '../lobby.js';
import { appLink } from '../share.js';
import { friendWords } from '../words/words.js';
import { api, Refused } from './api.js';
import { saveSeat } from './saved.js';

/** Asks the server for a game with the last choices, and offers links where there is no server. */
export class NewFriendScreen extends Screen {
  private readonly choices: Choices;
  private failure: Error | null = null;

  constructor(game: GameName) {
    super();
    this.choices = choicesFor(game);
  }

  protected get heading(): string {
    return words().sheet.opponents.friend;
  }

  protected override firstUpdated(): void {
    void this.create();
  }

  protected override render(): TemplateResult {
    const { failure } = this;
    const { making, noServer, byLink, tryAgain } = friendWords();
    const trouble = failure instanceof Refused ? troubleWords(failure) : noServer;
    const ways = html`<p>${byLink.offer}</p>
      <div class="buttons">
        <button class="button filled" @click=${this.playByLink}>${byLink.start}</button>
        <button class="button" @click=${this.create}>${tryAgain}</button>
      </div>`;
    const body = html`<p class="lead" role="status">${failure ? trouble : making}</p>
      ${failure ? ways : ''}`;
    return lobbyView(this.header(), this.settings(HOST), body);
  }

  private settings(blackSeat: MatchSettings['blackSeat']): MatchSettings {
    const { options, clock, swap, strict } = this.choices;
    return { options: createGame(options).options, blackSeat, clock, swap, strict };
  }

  private open({ id, color, token, invite, networkUrl }: Created): void {
    const blackSeat = color === null ? 'janken' : color === 'black' ? HOST : GUEST;
    const invitation = appLink(`/friend/${id}/${invite}`, networkUrl);
    saveSeat(id, { seat: HOST, token }, this.settings(blackSeat), invitation);
    go(`/friend/${id}`, { replace: true });
  }

  private readonly create = async (): Promise<void> => {
    const { options, color, clock, swap, strict } = this.choices;
    try {
      const created = await api.create({ options, color, clock, swap, strict });
      if (this.isConnected) this.open(created);
    } catch (error) {
      this.failure = error as Error;
      this.requestUpdate();
    }
  };

  /** A link can neither keep a clock nor hide a hand, so janken becomes a lot. */
  private readonly playByLink = (): void => {
    const { color } = this.choices;
    const isBlack = color === 'black' || (color !== 'white' && Math.random() < 0.5);
    startLinkGame({ ...this.settings(isBlack ? HOST : GUEST), clock: null }, HOST, {
      replace: true,
    });
  };
}

customElements.define('kokyu-new-friend', NewFriendScreen);
