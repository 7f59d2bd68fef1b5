import { html, type TemplateResult } from 'lit';
import { replayMatch } from '../../../match/reduce.js';
import { announceLastMove } from '../../../ui/index.js';
import { boardWords } from '../../shell/appearance.js';
import { gamePicture } from '../../shell/picture.js';
import { go } from '../../shell/router.js';
import { Screen } from '../../shell/screen.js';
import { words } from '../../words/words.js';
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
    if (!this.disagrees || !this.known) return null;
    const { byLink } = friendWords();
    return html`<div class="page narrow friend-page">
      ${this.header()}
      <p class="lead">${byLink.disagrees}</p>
      <div class="versions">
        ${this.version(this.known, byLink.mine, byLink.keepMine)}
        ${this.version(this.letter, byLink.theirs, byLink.takeTheirs)}
      </div>
    </div>`;
  }

  private version(letter: Letter, title: string, label: string): TemplateResult {
    const { game } = replayMatch(letter.settings, letter.actions);
    const isMine = letter === this.known;
    return html`<section class="card" aria-label=${title}>
      <h2>${title}</h2>
      ${gamePicture(game, { isCaptioned: true })}
      <p>${words().list.moves(game.moves.length)} · ${announceLastMove(boardWords(), game)}</p>
      <button class="button ${isMine ? 'filled' : ''}" @click=${() => this.open(!isMine)}>
        ${label}
      </button>
    </section>`;
  }

  /** Opening one's own link changes no seat. */
  private open(takeLetter: boolean): void {
    const { letter, known } = this;
    if (takeLetter) saveLetter({ ...letter, seat: (known ?? letter).seat });
    go(`/link-game/${letter.id}`, { replace: true });
  }
}

customElements.define('kokyu-letter', LetterScreen);
