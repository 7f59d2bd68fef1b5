import { html, type TemplateResult } from 'lit';
import type { GameName } from '../../games/registry.js';
import { icon } from '../../ui/index.js';
import type { KeyLine } from '../games/app-game.js';
import { APP_GAMES } from '../games/index.js';
import { words } from '../words/words.js';
import { language } from './appearance.js';
import { DialogElement, dialogView } from './dialog.js';
import { APP_ICONS } from './icons.js';
import { picture } from './picture.js';

class MarksKey extends DialogElement {
  constructor(private readonly lines: readonly KeyLine[]) {
    super();
  }

  protected override render(): TemplateResult {
    const line = ({ scene, text }: KeyLine): TemplateResult =>
      html`<li>
        <span aria-hidden="true">${picture({ scene, label: '' })}</span>${text[language()]}
      </li>`;
    return dialogView(
      words().play.key,
      html`<ul class="marks-key" tabindex="0">
        ${this.lines.map(line)}
      </ul>`,
    );
  }
}

customElements.define('kokyu-marks-key', MarksKey);

/** For the menu of a game whose board needs a key. */
export function keyItem(game: GameName): TemplateResult | null {
  const { key } = APP_GAMES[game];
  if (!key) return null;
  return html`<button slot="menu" class="menu-item" @click=${() => new MarksKey(key()).open()}>
    ${icon(APP_ICONS.key)}${words().play.key}
  </button>`;
}
