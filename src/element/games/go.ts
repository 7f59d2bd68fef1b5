import { html, type TemplateResult } from 'lit-html';
import { COLORS, otherColor, type Color } from '../../core/color.js';
import type { Mark, Place, Scene } from '../../core/scene.js';
import type { Count, Tally } from '../../games/go/count.js';
import type { GoGame } from '../../games/go/game.js';
import { marksAt } from '../focus.js';
import { listPieces } from '../speech/questions.js';
import type { Table } from '../table.js';
import { numberWithUnit } from '../views/parts.js';
import type { Words } from '../words/en.js';
import styles from './go.css?inline';
import type { Presenter } from './presenter.js';

interface Term {
  readonly name: Exclude<keyof Tally, 'total'>;
  readonly value: number;
  /** What lights up when the term is touched. */
  readonly points: readonly string[];
}

const goOf = (table: Table): GoGame => table.game as GoGame;

function isCounted({ game, match }: Table): boolean {
  return game.phase !== 'playing' && !match.forfeit;
}

function countOf(table: Table): Count {
  return goOf(table).count({ dead: table.match.dead ?? [], counting: table.counting });
}

function placesNamed(table: Table, names: readonly string[]): Place[] {
  const { grid } = goOf(table).position;
  return names.map((name) => grid.placeOf(grid.parsePoint(name) as number));
}

function deadStones({ reading, match }: Table) {
  return reading.scene.pieces.filter(({ name }) => match.dead?.includes(name));
}

function termsOf(table: Table, count: Count, color: Color): Term[] {
  const { territory, stones, prisoners, komi, compensation } = count[color];
  const taken = deadStones(table).filter((stone) => stone.color === otherColor(color));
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
  return name === 'prisoners' ? words.figures.prisoners(value) : words.count[name];
}

function sum(table: Table, color: Color): TemplateResult {
  const { words } = table;
  const count = countOf(table);
  const term = ({ name, value, points }: Term, index: number): TemplateResult => {
    const text = words.count.term(value, termName(words, name, value));
    const light = (): void =>
      table.set({ focus: { text, marks: marksAt('lit', placesNamed(table, points)) } });
    return html`${index > 0 ? ' + ' : ''}<button class="term" @click=${light}>
        ${numberWithUnit(value, termName(words, name, value))}
      </button>`;
  };
  return html`<div class="sum">
    ${termsOf(table, count, color).map(term)} = <b class="total">${count[color].total}</b>
  </div>`;
}

function withCount(table: Table, scene: Scene): Scene {
  const count = countOf(table);
  const territory = COLORS.flatMap((color) =>
    marksAt('territory', placesNamed(table, count[color].territory)).map((mark): Mark => ({
      ...mark,
      color,
    })),
  );
  const owned = new Set([...count.black.territory, ...count.white.territory]);
  const seki = placesNamed(
    table,
    count.seki.filter((name) => !owned.has(name)),
  ).filter((place) => !table.reading.pieceAt(place));
  const dead = new Set(table.match.dead);
  return {
    ...scene,
    pieces: scene.pieces.map((stone) => ({ ...stone, dead: dead.has(stone.name) })),
    marks: [...territory, ...marksAt('seki', seki)],
  };
}

export const GO_PRESENTER: Presenter = {
  styles,
  hasPass: true,
  cue: () => ({ kind: 'stone' }),
  decorate: (table, scene) => (isCounted(table) ? withCount(table, scene) : scene),

  figure(table, color) {
    if (isCounted(table)) return sum(table, color);
    const prisoners = goOf(table).prisoners[color];
    return numberWithUnit(prisoners, table.words.figures.prisoners(prisoners));
  },

  tools(table) {
    if (!isCounted(table) || table.host.bare) return null;
    const usual = goOf(table).position.rules.counting;
    const other = (table.counting ?? usual) === 'area' ? 'territory' : 'area';
    const counting = other === usual ? undefined : other;
    return html`<button class="link" @click=${() => table.set({ counting, focus: null })}>
      ${table.words.count.switchTo(other)}
    </button>`;
  },

  explainCount(table) {
    const { sentences, count } = table.words;
    const hasSeki = countOf(table).seki.length > 0;
    return sentences([hasSeki ? count.seki : '', table.counting ? count.comparing : '']);
  },

  speakCount(table) {
    if (!isCounted(table) || (table.canMarkDead && table.match.dead === null)) return '';
    const { words, reading } = table;
    const count = countOf(table);
    const sums = COLORS.map((color) => {
      const terms = termsOf(table, count, color);
      const spoken = terms.map(({ name, value }) =>
        words.count.term(value, termName(words, name, value)),
      );
      return words.count.sum(color, spoken, count[color].total);
    });
    return words.sentences([
      words.count.dead(listPieces(words, reading, deadStones(table))),
      ...sums,
    ]);
  },
};
