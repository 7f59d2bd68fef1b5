import { html, nothing, svg, type TemplateResult } from 'lit-html';
import { COLORS, sideOf, type Color } from '../../../core/color.js';
import type { Mark, Scene } from '../../../core/scene.js';
import { booSquares } from '../../../games/blockgo/game.js';
import { BLOCKGO } from '../../../games/blockgo/kind.js';
import type { Pile } from '../../../games/blockgo/options.js';
import type { BlockGoPosition } from '../../../games/blockgo/position.js';
import { placesOf } from '../../../games/contact.js';
import { pilesOf, placementsOf } from '../../../games/piles.js';
import type { BoardState } from '../../position/board-state.js';
import { sidesOfBlock } from '../../position/held-block.js';
import { marksAt } from '../../position/highlight.js';
import type { Input } from '../../position/input.js';
import { say } from '../../screen/parts.js';
import type { Presenter } from '../presenter.js';
import styles from './blockgo.css?inline';

/** A dragged block rides this far above a finger, where it can be seen. */
const FINGER_CLEARANCE_PX = 56;
const DRAG_AFTER_PX = 12;
/** A larger pile shows only its number. */
const MOST_SLOTS = 8;

const blockGoOf = ({ shown }: BoardState): BlockGoPosition => shown.position as BlockGoPosition;

function pointsLeft({ view }: BoardState, color: Color): number {
  return pilesOf(view, color).reduce((points, pile) => points + pile.count * pile.squares, 0);
}

function squaresCovered({ view }: BoardState, color: Color): number {
  return view.scene.pieces.filter((block) => block.color === color).flatMap(placesOf).length;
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
function pileGestures(state: BoardState, input: Input, index: number) {
  return (press: PointerEvent): void => {
    const pile = press.currentTarget as HTMLElement;
    const dragging = new AbortController();
    const { signal } = dragging;
    let carried = false;
    const follow = ({ clientX, clientY, pointerType }: PointerEvent): void => {
      carried ||= Math.hypot(clientX - press.clientX, clientY - press.clientY) > DRAG_AFTER_PX;
      if (!carried) return;
      if (state.interaction.held?.pile !== index) input.pickPile(index);
      const clearance = pointerType === 'touch' ? FINGER_CLEARANCE_PX : 0;
      if (state.interaction.held?.pile === index) input.carryTo(clientX, clientY - clearance);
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

function pileView(state: BoardState, color: Color, input: Input, index: number): TemplateResult {
  const { view } = state;
  const position = blockGoOf(state);
  const pile = pilesOf(view, color)[index];
  const { count: full } = position.options.blocks[index];
  const isMovers = state.canMove && view.turn === color;
  const isHeld = isMovers && state.interaction.held?.pile === index;
  const isDim = isMovers ? placementsOf(view, pile).length === 0 : pile.count === 0;
  const slots = Array.from(
    { length: full > MOST_SLOTS ? 0 : full },
    (_, slot) => slot < pile.count,
  );
  const name = state.words.figures.pile(pile.squares, pile.count);
  const product = `${pile.count} × ${pile.squares}`;
  const tally = position.isOver()
    ? html`<span class="points">${product}</span>`
    : html`<span class="slots">${slots.map((is) => html`<i class=${is ? 'filled' : ''}></i>`)}</span
        ><b>${pile.count}</b>`;
  return html`<button
    class="pile ${isDim ? 'dim' : ''}"
    aria-label=${position.isOver() ? `${name}, ${product}` : name}
    aria-pressed=${isHeld}
    data-squares=${pile.squares}
    ?disabled=${!isMovers}
    @pointerdown=${isMovers ? pileGestures(state, input, index) : nothing}
    @click=${() => input.pickPile(index)}
  >
    ${blockPicture(pile, isHeld && Boolean(state.interaction.held?.turned))}<span class="tally"
      >${tally}</span
    >
  </button>`;
}

function coachMarks(state: BoardState): Mark[] {
  const position = blockGoOf(state);
  const boo = COLORS.map((color) => booSquares(position.layout, sideOf(color)));
  return [...new Set(boo.flat())].map((square) => {
    const place = position.placements.grid.placeOf(square);
    const barred = COLORS.filter((_, index) => boo[index].includes(square));
    return barred.length > 1
      ? { ...place, kind: 'dead-end' }
      : { ...place, kind: 'boo', color: barred[0] };
  });
}

function decorate(state: BoardState, scene: Scene): Scene {
  const { view, shown, interaction } = state;
  const pile = interaction.held && pilesOf(view, view.turn)[interaction.held.pile];
  const reachable = pile ? placementsOf(view, pile).flatMap(placesOf) : [];
  const coverable = new Map(reachable.map((place) => [`${place.x},${place.y}`, place]));
  const coached = shown.coach && !state.isOver ? coachMarks(state) : [];
  return { ...scene, marks: [...coached, ...marksAt('coverable', [...coverable.values()])] };
}

export const BLOCKGO_PRESENTER: Presenter = {
  styles,
  hasPass: true,
  decorate,

  figure: (state, color, input) =>
    html`<div class="case" role="group" aria-label=${state.words.figures.case(color)}>
      ${blockGoOf(state).options.blocks.map((_, index) => pileView(state, color, input, index))}
    </div>`,

  subtitle(state, color) {
    const position = blockGoOf(state);
    const left = pointsLeft(state, color);
    const komi = color === 'black' ? position.options.komi : 0;
    const signed = `${komi < 0 ? '−' : '+'}${Math.abs(komi)}`;
    if (!position.isOver()) {
      const tag = komi ? html` <span class="tag">${signed}</span>` : '';
      return html`<b>${say(state, state.words.figures.left(left))}</b>${tag}`;
    }
    const added = komi ? `${left} ${signed[0]} ${Math.abs(komi)} = ` : '';
    return html`<span class="reckoning"
      >${added}<b class="total">${BLOCKGO.score(position)[color]}</b></span
    >`;
  },

  matchTools: (state) =>
    state.isOver ? null : html`<p class="caption">${say(state, state.words.figures.caption)}</p>`,

  explainCount(state) {
    const position = blockGoOf(state);
    const { options } = position;
    if (BLOCKGO.endReason(position) !== 'score') return '';
    const { words } = state;
    const covered = {
      black: squaresCovered(state, 'black'),
      white: squaresCovered(state, 'white'),
    };
    const handicapDecided = position.winner() === 'white' && covered.black > covered.white;
    return words.sentences([
      words.result.cases(pointsLeft(state, 'black'), options.komi, BLOCKGO.score(position)),
      handicapDecided
        ? words.result.handicapDecided(covered, options.komi)
        : words.result.covered(covered),
    ]);
  },
};
