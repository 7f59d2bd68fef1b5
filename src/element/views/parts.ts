import { html, type TemplateResult } from 'lit-html';
import type { Table } from '../table.js';
import type { Ruby } from '../words/types.js';

/** A screen reader says the kanji itself, so the reading is hidden from it. */
export function ruby(parts: readonly Ruby[]): (string | TemplateResult)[] {
  return parts.map((part) =>
    typeof part === 'string'
      ? part
      : html`<ruby>${part[0]}<rt aria-hidden="true">${part[1]}</rt></ruby>`,
  );
}

/** A sentence for the screen. BlockGo is for children, so there it carries furigana. */
export function say({ game, words }: Table, text: string): (string | TemplateResult)[] {
  return game.options.game === 'blockgo' ? ruby(words.furigana(text)) : [text];
}

export function numberWithUnit(value: number, unit: string): TemplateResult {
  return html`<span class="number"><b>${value}</b> <small>${unit}</small></span>`;
}

/** The names whose condition holds, for a `class` attribute. */
export function classesOf(conditions: Readonly<Record<string, unknown>>): string {
  return Object.keys(conditions)
    .filter((name) => conditions[name])
    .join(' ');
}
