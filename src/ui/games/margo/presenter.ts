import { html, type TemplateResult } from 'lit-html';
import type { Color } from '../../../core/color.js';
import type { BoardState } from '../../position/board-state.js';
import { numberWithUnit } from '../../screen/parts.js';
import type { Presenter } from '../presenter.js';

function ballsOn({ view }: BoardState, color: Color, level?: number): number {
  const { pieces } = view.scene;
  return pieces.filter((ball) => ball.color === color && ball.z === (level ?? ball.z)).length;
}

function levelSlider(state: BoardState): TemplateResult {
  const { words } = state;
  const { lift, is3d } = state.interaction;
  const top = state.view.highestLevel;
  const steps = is3d ? 20 : Math.max(1, top);
  // In 2D the slider counts the levels left in sight, so it rests at its far end.
  const turned = (fraction: number): number => (is3d ? fraction : 1 - fraction);
  const value = Math.round(turned(lift) * steps);
  const slide = ({ target }: Event): void =>
    state.set({ lift: turned((target as HTMLInputElement).valueAsNumber / steps) });
  return html`<label class="slider">
    <span>${is3d ? words.figures.spread : words.figures.levels}</span>
    <input
      type="range"
      min="0"
      max=${steps}
      .value=${String(value)}
      ?disabled=${top === 0}
      @input=${slide}
    />
    <b aria-hidden="true">${is3d ? '' : top > 0 && value > 0 ? `0–${value}` : 0}</b>
  </label>`;
}

export const MARGO_PRESENTER: Presenter = {
  hasPass: false,
  tools: levelSlider,

  decorate: ({ shown, canMove }, scene) => ({
    ...scene,
    structure: shown.coach ? 'cuts' : 'none',
    hidesPlatforms: !canMove,
  }),

  figure(state, color) {
    const balls = ballsOn(state, color);
    return numberWithUnit(balls, state.words.figures.balls(balls));
  },

  explainCount(state) {
    const levels = Array.from({ length: state.view.highestLevel + 1 }, (_, level) =>
      state.words.result.level(level, {
        black: ballsOn(state, 'black', level),
        white: ballsOn(state, 'white', level),
      }),
    );
    return state.words.sentences(levels);
  },
};
