import { html, nothing, type TemplateResult } from 'lit-html';
import type { Cursor } from '../../records/edit/cursor.js';
import { icon } from '../screen/icons.js';
import type { Words } from '../words/en.js';
import { RECORD_WORDS } from './words.js';

const STEPS = {
  first: { by: -Infinity, icon: 'M6 5v14M18 5l-7 7 7 7' },
  back: { by: -1, icon: 'm15 5-7 7 7 7' },
  next: { by: 1, icon: 'm9 5 7 7-7 7' },
  last: { by: Infinity, icon: 'M18 5v14M6 5l7 7-7 7' },
};

export type StepName = keyof typeof STEPS;

export interface StepButtons {
  step(by: number): void;
  readonly names?: readonly StepName[];
  readonly slot?: string;
}

export function stepButtons(words: Words, cursor: Cursor, buttons: StepButtons): TemplateResult[] {
  const { step, names = Object.keys(STEPS) as StepName[], slot } = buttons;
  return names.map((name) => {
    const { by, icon: path } = STEPS[name];
    const isAtEnd = by < 0 ? cursor.path.length === 1 : cursor.node.children.length === 0;
    return html`<button
      class="action"
      part="button"
      data-repeatable
      slot=${slot ?? nothing}
      aria-disabled=${isAtEnd}
      @click=${() => isAtEnd || step(by)}
    >
      ${icon(path)}<span>${RECORD_WORDS[words.language][name]}</span>
    </button>`;
  });
}

/** The keys that step while the board has the focus, where the arrows move its cursor. */
export const STEP_KEYS = new Map([
  [',', -1],
  ['.', 1],
  ['<', -10],
  ['>', 10],
]);
