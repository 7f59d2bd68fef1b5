import { html, type TemplateResult } from 'lit-html';
import { otherColor, type Color } from '../../core/color.js';
import type { InteractiveBoard } from '../position/interactive-board.js';
import { icon, ICONS } from './icons.js';
import { classesOf, say } from './parts.js';

/** What a strip says of its player, besides the colour and the game's own figure. */
export interface StripPlayer {
  readonly toMove: boolean;
  readonly hasWon: boolean;
  readonly name?: string;
  /** For a strip that has no room for the name. */
  readonly shortName?: string;
  readonly clock?: unknown;
  readonly hasAccepted?: boolean;
  /** Janken has yet to tell the colour. */
  readonly isUndecided?: boolean;
  /** Turned for someone who sits opposite. */
  readonly isFlipped?: boolean;
}

function stripView(
  { state, input, presenter }: InteractiveBoard,
  end: 'near' | 'far',
  color: Color,
  player: StripPlayer,
): TemplateResult {
  const { words } = state;
  const { toMove, hasWon, isUndecided, shortName } = player;
  const classes = { lit: toMove || hasWon, undecided: isUndecided, flipped: player.isFlipped };
  const subtitle = isUndecided ? null : presenter.subtitle?.(state, color);
  return html`<div class="strip ${end} ${color} ${classesOf(classes)}" part="strip">
    <span class="chip">${player.hasAccepted ? icon(ICONS.check) : ''}</span>
    <span class="who">
      <span class="name">
        ${isUndecided ? '' : html`<b>${say(state, words.color[color])}</b>`}
        <span class="player ${shortName ? 'full' : ''}">${say(state, player.name ?? '')}</span>
        ${shortName && html`<span class="player short" aria-hidden="true">${shortName}</span>`}
        ${toMove ? html`<span class="unseen">${words.toMove}</span>` : ''}
      </span>
      <span class="subtitle">${subtitle} ${player.clock}</span>
    </span>
    <div class="figure" data-case=${color}>${presenter.figure(state, color, input)}</div>
  </div>`;
}

/** The two players' strips, `near`'s under the board. The mover's is lit. */
export function stripsView(
  board: InteractiveBoard,
  near: Color,
  playerOf: (color: Color) => StripPlayer,
): TemplateResult {
  const far = otherColor(near);
  return html`${stripView(board, 'far', far, playerOf(far))}
  ${stripView(board, 'near', near, playerOf(near))}`;
}
