import { html, type TemplateResult } from 'lit-html';
import { COLORS, otherColor, type Color } from '../../../core/color.js';
import type { Mark, Piece, Place, Scene } from '../../../core/scene.js';
import { countPosition, type Count, type Tally } from '../../../games/go/count.js';
import type { GoPosition } from '../../../games/go/position.js';
import type { BoardState } from '../../position/board-state.js';
import { marksAt } from '../../position/highlight.js';
import { numberWithUnit } from '../../screen/parts.js';
import { listPieces } from '../../speech/questions.js';
import type { Words } from '../../words/en.js';
import type { Presenter } from '../presenter.js';
import styles from './go.css?inline';

interface Term {
  readonly name: Exclude<keyof Tally, 'total'>;
  readonly value: number;
  /** What lights up when the term is touched. */
  readonly points: readonly string[];
}

const goOf = ({ shown }: BoardState): GoPosition => shown.position as GoPosition;

function isCounted({ shown }: BoardState): boolean {
  return shown.position.isOver() && shown.dead !== undefined;
}

/** Naming one stone of a group names them all. */
function deadPoints(state: BoardState): Set<number> {
  const { board, grid, rules } = goOf(state);
  const named = rules.deadStones ? (state.shown.dead ?? []) : [];
  return new Set(named.flatMap((name) => board.stonesOf(grid.parsePoint(name) as number)));
}

function countOf(state: BoardState): Count {
  const position = goOf(state);
  const counting = state.interaction.counting ?? position.rules.counting;
  return countPosition(position, deadPoints(state), counting);
}

function placesNamed(state: BoardState, names: readonly string[]): Place[] {
  const { grid } = goOf(state);
  return names.map((name) => grid.placeOf(grid.parsePoint(name) as number));
}

function deadStones(state: BoardState): Piece[] {
  const [dead, { grid }] = [deadPoints(state), goOf(state)];
  return state.view.scene.pieces.filter(({ x, y }) => dead.has(grid.pointAt(x, y)));
}

function termsOf(state: BoardState, count: Count, color: Color): Term[] {
  const { territory, stones, prisoners, komi, compensation } = count[color];
  const taken = deadStones(state).filter((stone) => stone.color === otherColor(color));
  const surrounded: Term = { name: 'territory', value: territory.length, points: territory };
  const main: Term[] =
    count.counting === 'area'
      ? [{ name: 'stones', value: stones.length, points: stones }, surrounded]
      : [
          surrounded,
          { name: 'prisoners', value: prisoners, points: taken.map(({ name }) => name) },
        ];
  const extra: Term[] = [
    { name: 'komi', value: komi, points: [] },
    { name: 'compensation', value: compensation, points: [] },
  ];
  return [...main, ...extra.filter(({ value }) => value !== 0)];
}

function termName(words: Words, name: Term['name'], value: number): string {
  if (name === 'prisoners' || name === 'stones') return words.figures[name](value);
  return words.count[name];
}

function sum(state: BoardState, color: Color): TemplateResult {
  const { words } = state;
  const count = countOf(state);
  const term = ({ name, value, points }: Term, index: number): TemplateResult => {
    const text = words.count.term(value, termName(words, name, value));
    const light = (): void =>
      state.set({ highlight: { text, marks: marksAt('lit', placesNamed(state, points)) } });
    return html`${index > 0 ? ` ${value < 0 ? '−' : '+'} ` : ''}<button
        class="term"
        @click=${light}
      >
        ${numberWithUnit(Math.abs(value), termName(words, name, value))}
      </button>`;
  };
  return html`<div class="sum">
    ${termsOf(state, count, color).map(term)} = <b class="total">${count[color].total}</b>
  </div>`;
}

function withCount(state: BoardState, scene: Scene): Scene {
  const count = countOf(state);
  const territory = COLORS.flatMap((color) =>
    marksAt('territory', placesNamed(state, count[color].territory)).map((mark): Mark => ({
      ...mark,
      color,
    })),
  );
  const owned = new Set([...count.black.territory, ...count.white.territory]);
  const seki = placesNamed(
    state,
    count.seki.filter((name) => !owned.has(name)),
  ).filter((place) => !state.view.pieceAt(place));
  const dead = new Set(deadStones(state).map(({ name }) => name));
  return {
    ...scene,
    pieces: scene.pieces.map((stone) => ({ ...stone, dead: dead.has(stone.name) })),
    marks: [...territory, ...marksAt('seki', seki)],
  };
}

export const GO_PRESENTER: Presenter = {
  styles,
  hasPass: true,
  decorate: (state, scene) => (isCounted(state) ? withCount(state, scene) : scene),

  figure(state, color) {
    if (isCounted(state)) return sum(state, color);
    const prisoners = goOf(state)[`${color}Prisoners`];
    const { komi } = goOf(state);
    const { count, figures } = state.words;
    return html`${color === 'white' && komi !== 0 ? numberWithUnit(komi, count.komi) : ''}
    ${numberWithUnit(prisoners, figures.prisoners(prisoners))}`;
  },

  matchTools(state) {
    if (!isCounted(state)) return null;
    const usual = goOf(state).rules.counting;
    const other = (state.interaction.counting ?? usual) === 'area' ? 'territory' : 'area';
    const counting = other === usual ? null : other;
    return html`<button class="link" @click=${() => state.set({ counting, highlight: null })}>
      ${state.words.count.switchTo(other)}
    </button>`;
  },

  explainCount(state) {
    const { sentences, count } = state.words;
    const hasSeki = countOf(state).seki.length > 0;
    return sentences([
      hasSeki ? count.seki : '',
      state.interaction.counting ? count.comparing(goOf(state).rules.counting) : '',
    ]);
  },

  speakCount(state) {
    if (!isCounted(state)) return '';
    const { words, view } = state;
    const count = countOf(state);
    const sums = COLORS.map((color) => {
      const terms = termsOf(state, count, color);
      const spoken = terms.flatMap(({ name, value }, index) => [
        ...(index > 0 ? [words.count.sign(value)] : []),
        words.count.term(Math.abs(value), termName(words, name, value)),
      ]);
      return words.count.sum(color, spoken, count[color].total);
    });
    return words.sentences([words.count.dead(listPieces(words, view, deadStones(state))), ...sums]);
  },
};
