import { html, type TemplateResult } from 'lit-html';
import type { GameName } from '../../games/registry.js';
import type { Words } from '../words/en.js';
import type { Ruby } from '../words/game-words.js';

/** A screen reader says the kanji itself, so the reading is hidden from it. */
export function ruby(parts: readonly Ruby[]): (string | TemplateResult)[] {
  return parts.map((part) =>
    typeof part === 'string'
      ? part
      : html`<ruby>${part[0]}<rt aria-hidden="true">${part[1]}</rt></ruby>`,
  );
}

/** A sentence for the screen, with furigana where the game is one for children. */
export function say(
  { words, view }: { readonly words: Words; readonly view: { readonly game: GameName } },
  text: string,
): (string | TemplateResult)[] {
  return words.games[view.game].hasFurigana ? ruby(words.furigana(text)) : [text];
}

export function numberWithUnit(value: number, unit: string): TemplateResult {
  return html`<span class="number"
    ><b>${String(value).replace('-', '−')}</b> <small>${unit}</small></span
  >`;
}

/** The names whose condition holds, for a `class` attribute. */
export function classesOf(conditions: Readonly<Record<string, unknown>>): string {
  return Object.keys(conditions)
    .filter((name) => conditions[name])
    .join(' ');
}
