import { html, type TemplateResult } from 'lit-html';
import type { Color } from '../../core/color.js';
import type { Table } from '../table.js';
import { numberWithUnit } from '../views/parts.js';
import type { Presenter } from './presenter.js';

function ballsOn({ reading }: Table, color: Color, level?: number): number {
  const { pieces } = reading.scene;
  return pieces.filter((ball) => ball.color === color && ball.z === (level ?? ball.z)).length;
}

function levelSlider(table: Table): TemplateResult {
  const { words, lift } = table;
  const top = table.reading.highestLevel;
  const isSolid = table.shownView === '3d';
  const steps = isSolid ? 20 : Math.max(1, top);
  // In 2D the slider counts the levels left in sight, so it rests at its far end.
  const turned = (fraction: number): number => (isSolid ? fraction : 1 - fraction);
  const value = Math.round(turned(lift) * steps);
  const slide = ({ target }: Event): void =>
    table.set({ lift: turned((target as HTMLInputElement).valueAsNumber / steps) });
  return html`<label class="slider">
    <span>${isSolid ? words.figures.spread : words.figures.levels}</span>
    <input
      type="range"
      min="0"
      max=${steps}
      .value=${String(value)}
      ?disabled=${top === 0}
      @input=${slide}
    />
    <b aria-hidden="true">${isSolid ? '' : top > 0 && value > 0 ? `0–${value}` : 0}</b>
  </label>`;
}

export const MARGO_PRESENTER: Presenter = {
  hasPass: false,
  showsGroups: true,
  cue: ({ z }) => ({ kind: 'ball', level: z }),
  tools: levelSlider,

  figure(table, color) {
    const balls = ballsOn(table, color);
    return numberWithUnit(balls, table.words.figures.balls(balls));
  },

  explainCount(table) {
    const levels = Array.from({ length: table.reading.highestLevel + 1 }, (_, level) =>
      table.words.result.level(level, {
        black: ballsOn(table, 'black', level),
        white: ballsOn(table, 'white', level),
      }),
    );
    return table.words.sentences(levels);
  },
};
