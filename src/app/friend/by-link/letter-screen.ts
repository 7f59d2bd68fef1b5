import { html, type TemplateResult } from 'lit';
import { go } from '../../shell/router.js';
import { Screen } from '../../shell/screen.js';
import { words } from '../../words/words.js';
import { lobbyView } from '../lobby.js';
import { friendWords } from '../words/words.js';
import { continues, type Letter } from './format.js';
import { savedLetter, saveLetter } from './saved.js';

/** Takes in a friend's link. It shows only when the link and this device disagree. */
export class LetterScreen extends Screen {
  private readonly known: Letter | null;
  private readonly isNews: boolean;
  private readonly disagrees: boolean;

  constructor(private readonly letter: Letter) {
    super();
    const known = (this.known = savedLetter(letter.id));
    this.isNews = !known || !continues(letter, known);
    this.disagrees = known !== null && this.isNews && !continues(known, letter);
  }

  protected get heading(): string {
    return words().sheet.opponents.friend;
  }

  protected override firstUpdated(): void {
    if (!this.disagrees) this.open(this.isNews);
  }

  protected override render(): TemplateResult | null {
    if (!this.disagrees) return null;
    const { byLink } = friendWords();
    const body = html`<p class="lead">${byLink.disagrees}</p>
      <div class="buttons">
        <button class="button filled" @click=${() => this.open(false)}>${byLink.keepMine}</button>
        <button class="button" @click=${() => this.open(true)}>${byLink.takeTheirs}</button>
      </div>`;
    return lobbyView(this.header(), this.letter.settings, body);
  }

  /** Opening one's own link changes no seat. */
  private open(takeLetter: boolean): void {
    const { letter, known } = this;
    if (takeLetter) saveLetter({ ...letter, seat: (known ?? letter).seat });
    go(`/link-game/${letter.id}`, { replace: true });
  }
}

customElements.define('kokyu-letter', LetterScreen);
