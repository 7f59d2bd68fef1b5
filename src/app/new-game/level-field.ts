import { html, type TemplateResult } from 'lit';
import { words } from '../words/words.js';
import { HIGHEST_LEVEL } from './choices.js';

export function levelField(level: number, change: (level: number) => void): TemplateResult {
  const slide = ({ target }: Event): void => change((target as HTMLInputElement).valueAsNumber);
  return html`<label class="field row level">
    <span>${words().sheet.level}</span>
    <input type="range" min="1" max=${HIGHEST_LEVEL} .value=${String(level)} @input=${slide} />
    <b aria-hidden="true">${level}</b>
  </label>`;
}
