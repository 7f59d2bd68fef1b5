import { html, type TemplateResult } from 'lit';
import { hasRanks } from '../../engine/ranks.js';
import type { Level } from '../../engine/types.js';
import type { GameOptions } from '../../games/registry.js';
import { words } from '../words/words.js';
import { HIGHEST_LEVEL } from './choices.js';
import { kyuOfComputer } from './fair-game.js';

/** `max` comes after the highest level. */
export function levelField(
  level: Level,
  options: GameOptions,
  change: (level: Level) => void,
): TemplateResult {
  const { sheet } = words();
  const slide = ({ target }: Event): void => {
    const step = (target as HTMLInputElement).valueAsNumber;
    change(step > HIGHEST_LEVEL ? 'max' : step);
  };
  const [step, text] = level === 'max' ? [HIGHEST_LEVEL + 1, sheet.max] : [level, level];
  const kyu = kyuOfComputer(level, options);
  const rank = kyu === undefined ? '' : sheet.about(sheet.rank(kyu));
  return html`<label class="field row level">
    <span class=${hasRanks(options) ? 'ranked' : ''}
      >${sheet.level} <small class="help" aria-hidden="true">${rank}</small></span
    >
    <input
      type="range"
      min="1"
      max=${HIGHEST_LEVEL + 1}
      aria-valuetext=${rank ? `${text}, ${rank}` : text}
      .value=${String(step)}
      @input=${slide}
    />
    <b aria-hidden="true">${text}</b>
  </label>`;
}
