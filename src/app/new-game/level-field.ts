import { html, type TemplateResult } from 'lit';
import type { Level } from '../../engine/types.js';
import { words } from '../words/words.js';
import { HIGHEST_LEVEL } from './choices.js';

/** `max` comes after the highest level. */
export function levelField(level: Level, change: (level: Level) => void): TemplateResult {
  const { sheet } = words();
  const slide = ({ target }: Event): void => {
    const step = (target as HTMLInputElement).valueAsNumber;
    change(step > HIGHEST_LEVEL ? 'max' : step);
  };
  const [step, text] = level === 'max' ? [HIGHEST_LEVEL + 1, sheet.max] : [level, level];
  return html`<label class="field row level">
    <span>${sheet.level}</span>
    <input
      type="range"
      min="1"
      max=${HIGHEST_LEVEL + 1}
      aria-valuetext=${text}
      .value=${String(step)}
      @input=${slide}
    />
    <b aria-hidden="true">${text}</b>
  </label>`;
}
