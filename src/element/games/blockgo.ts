import { html, nothing, svg, type TemplateResult } from 'lit-html';
import { COLORS, type Color } from '../../core/color.js';
import type { Mark, Scene } from '../../core/scene.js';
import type { BlockGoGame } from '../../games/blockgo/game.js';
import type { Pile } from '../../games/blockgo/options.js';
import { pilesOfMover, sidesOfBlock } from '../blocks.js';
import { placesOf } from '../../games/contact.js';
import { marksAt } from '../focus.js';
import type { Input } from '../input.js';
import type { Table } from '../table.js';
import { say } from '../views/parts.js';
import styles from './blockgo.css?inline';
import type { Presenter } from './presenter.js';

/** A dragged block rides this far above a finger, where it can be seen. */
const FINGER_CLEARANCE_PX = 56;
const DRAG_AFTER_PX = 12;
/** A larger pile shows only its number. */
const MOST_SLOTS = 8;

const blockGoOf = (table: Table): BlockGoGame => table.game as BlockGoGame;
const squaresOf = ({ shape }: Pile): number => shape[0] * shape[1];

function pointsLeft(table: Table, color: Color): number {
  const piles = blockGoOf(table).blocksLeft(color);
  return piles.reduce((points, pile) => points + pile.count * squaresOf(pile), 0);
}

function squaresCovered({ reading }: Table, color: Color): number {
  return reading.scene.pieces.filter((block) => block.color === color).flatMap(placesOf).length;
}

function blockPicture(pile: Pile, turned: boolean): TemplateResult {
  const [width, height] = sidesOfBlock(pile.shape, turned);
  const [across, down] = [Math.max(3, width), Math.max(2, height)];
  const engraved = Array.from({ length: width * height }, (_, index) => {
    const [x, y] = [index % width, Math.floor(index / width)];
    return `M${x + 0.22} ${y + 0.22}h.56v.56h-.56z`;
  });
  const box = [(width - across) / 2 - 0.1, (height - down) / 2 - 0.1, across + 0.2, down + 0.2];
  return html`<svg viewBox=${box.join(' ')} aria-hidden="true">
    ${svg`<rect width=${width} height=${height} rx=".2" /><path d=${engraved.join('')} />`}
  </svg>`;
}

/** A tap picks or turns the block; a drag carries it to the board. */
function pileGestures(table: Table, input: Input, index: number) {
  return (press: PointerEvent): void => {
    const pile = press.currentTarget as HTMLElement;
    const dragging = new AbortController();
    const { signal } = dragging;
    let carried = false;
    const follow = ({ clientX, clientY, pointerType }: PointerEvent): void => {
      carried ||= Math.hypot(clientX - press.clientX, clientY - press.clientY) > DRAG_AFTER_PX;
      if (!carried) return;
      if (table.held?.pile !== index) input.pickPile(index);
      const clearance = pointerType === 'touch' ? FINGER_CLEARANCE_PX : 0;
      if (table.held?.pile === index) input.carryTo(clientX, clientY - clearance);
    };
    const swallowClick = (click: Event): void => void (carried && click.stopImmediatePropagation());
    if (press.isTrusted) pile.setPointerCapture(press.pointerId);
    pile.addEventListener('pointermove', follow, { signal });
    pile.addEventListener('click', swallowClick, { signal, capture: true });
    // The click comes after the pointer is released, in the same task.
    pile.addEventListener('lostpointercapture', () => setTimeout(() => dragging.abort()), {
      signal,
    });
  };
}

function pileView(table: Table, color: Color, input: Input, index: number): TemplateResult {
  const game = blockGoOf(table);
  const pile = game.blocksLeft(color)[index];
  const { count: full } = game.options.blocks[index];
  const isMovers = table.canMove && game.turn === color;
  const isHeld = isMovers && table.held?.pile === index;
  const isDim = isMovers ? pilesOfMover(table)[index].placements.length === 0 : pile.count === 0;
  const slots = Array.from(
    { length: full > MOST_SLOTS ? 0 : full },
    (_, slot) => slot < pile.count,
  );
  const name = table.words.figures.pile(squaresOf(pile), pile.count);
  const product = `${pile.count} × ${squaresOf(pile)}`;
  const tally = game.result
    ? html`<span class="points">${product}</span>`
    : html`<span class="slots">${slots.map((is) => html`<i class=${is ? 'filled' : ''}></i>`)}</span
        ><b>${pile.count}</b>`;
  return html`<button
    class="pile ${isDim ? 'dim' : ''}"
    aria-label=${game.result ? `${name}, ${product}` : name}
    aria-pressed=${isHeld}
    data-squares=${squaresOf(pile)}
    ?disabled=${!isMovers}
    @pointerdown=${isMovers ? pileGestures(table, input, index) : nothing}
    @click=${() => input.pickPile(index)}
  >
    ${blockPicture(pile, isHeld && Boolean(table.held?.turned))}<span class="tally">${tally}</span>
  </button>`;
}

function coachMarks(table: Table): Mark[] {
  const game = blockGoOf(table);
  const { grid } = game.position.placements;
  const boo = COLORS.map((color) => game.boo(color));
  return [...new Set(boo.flat())].map((square) => {
    const place = grid.placeOf(grid.parsePoint(square) as number);
    const barred = COLORS.filter((_, index) => boo[index].includes(square));
    return barred.length > 1
      ? { ...place, kind: 'dead-end' }
      : { ...place, kind: 'boo', color: barred[0] };
  });
}

function decorate(table: Table, scene: Scene): Scene {
  const { held } = table;
  const reachable = held ? pilesOfMover(table)[held.pile].placements.flatMap(placesOf) : [];
  const coverable = new Map(reachable.map((place) => [`${place.x},${place.y}`, place]));
  const coached = table.coaching && table.phase === 'playing' ? coachMarks(table) : [];
  return { ...scene, marks: [...coached, ...marksAt('coverable', [...coverable.values()])] };
}

export const BLOCKGO_PRESENTER: Presenter = {
  styles,
  hasPass: true,
  cue: ({ width, height }) => ({ kind: 'block', squares: width * height }),
  decorate,

  figure: (table, color, input) =>
    html`<div class="case" role="group" aria-label=${table.words.figures.case(color)}>
      ${blockGoOf(table).options.blocks.map((_, index) => pileView(table, color, input, index))}
    </div>`,

  subtitle(table, color) {
    const { options, result } = blockGoOf(table);
    const left = pointsLeft(table, color);
    const komi = color === 'black' ? options.komi : 0;
    const signed = `${komi < 0 ? '−' : '+'}${Math.abs(komi)}`;
    if (!result) {
      const tag = komi ? html` <span class="tag">${signed}</span>` : '';
      return html`<b>${say(table, table.words.figures.left(left))}</b>${tag}`;
    }
    const added = komi ? `${left} ${signed[0]} ${Math.abs(komi)} = ` : '';
    return html`<span class="reckoning">${added}<b class="total">${result.score[color]}</b></span>`;
  },

  tools: (table) =>
    table.phase === 'finished' || table.host.bare
      ? null
      : html`<p class="caption">${say(table, table.words.figures.caption)}</p>`,

  explainCount(table) {
    const { options, result } = blockGoOf(table);
    if (result?.reason !== 'score') return '';
    const { words } = table;
    const covered = {
      black: squaresCovered(table, 'black'),
      white: squaresCovered(table, 'white'),
    };
    const handicapDecided = result.winner === 'white' && covered.black > covered.white;
    return words.sentences([
      words.result.cases(pointsLeft(table, 'black'), options.komi, result.score),
      handicapDecided
        ? words.result.handicapDecided(covered, options.komi)
        : words.result.covered(covered),
    ]);
  },
};
