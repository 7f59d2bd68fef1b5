import { html, type TemplateResult } from 'lit-html';
import { colorOfSeat, resultOf, seatToMove, type Seat } from '../../match/match.js';
import type { Input } from '../input.js';
import type { Table } from '../table.js';
import { icon, ICONS } from './icons.js';
import { classesOf, say } from './parts.js';

function playerName(table: Table, seat: Seat): string {
  const { session, words, soleSeat } = table;
  const player = session.players[seat];
  if (player.kind === 'computer') return words.computer(player.level);
  if (soleSeat !== null) return seat === soleSeat ? words.you : words.friend;
  return table.host.page?.jankenName(table, seat) ?? '';
}

/** One player's colour, name, clock and the game's figure. The mover's strip is lit. */
export function stripView(
  table: Table,
  input: Input,
  seat: Seat,
  end: 'near' | 'far',
): TemplateResult {
  const { match, words, phase, presenter, host } = table;
  const color = colorOfSeat(match, seat);
  const isKnown = phase !== 'janken';
  const toMove = phase === 'playing' && seatToMove(match) === seat;
  const classes = {
    lit: toMove || resultOf(match)?.winner === color,
    undecided: !isKnown,
    flipped: end === 'far' && host.preferences.faceToFace && table.seatsHere.length > 1,
  };
  const name = host.bare ? '' : playerName(table, seat);
  const subtitle = isKnown ? presenter.subtitle?.(table, color) : null;
  return html`<div class="strip ${end} ${color} ${classesOf(classes)}" part="strip">
    <span class="chip"
      >${phase === 'counting' && match.accepted[seat] ? icon(ICONS.check) : ''}</span
    >
    <span class="who">
      <span class="name">
        ${isKnown ? html`<b>${say(table, words.color[color])}</b>` : ''}
        <span class="player">${say(table, name)}</span>
        ${toMove ? html`<span class="unseen">${words.toMove}</span>` : ''}
      </span>
      <span class="subtitle">${subtitle} ${host.page?.clock(table, seat)}</span>
    </span>
    <div class="figure" data-case=${color}>${presenter.figure(table, color, input)}</div>
  </div>`;
}
