import { html } from 'lit-html';
import { guard } from 'lit-html/directives/guard.js';
import type { Color } from '../../core/color.js';
import { colorOfSeat, resultOf, seatOf, type Seat } from '../../match/match.js';
import type { LiveGame } from '../../play/live-game.js';
import { nameOf } from '../../play/session.js';
import type { InteractiveBoard } from '../position/interactive-board.js';
import type { Shown, Tap } from '../position/shown.js';
import type { Content, Frame, Settings } from '../screen/content.js';
import { say } from '../screen/parts.js';
import { stripsView, type StripPlayer } from '../screen/strips.js';
import { answerAboutMoves } from '../speech/moves.js';
import type { Words } from '../words/en.js';
import { matchActions, menuActions } from './actions.js';
import type { PageParts } from './page-parts.js';
import { explanation, whatHappened, whatIsNext } from './status.js';

export interface MatchExtras {
  /** What only the app's matches have. It brings them, so that the element need not load them. */
  readonly page?: PageParts;
  /** The default of the `actions` slot, which shows once the game is over. */
  readonly afterGame?: unknown;
}

function tapIn(live: LiveGame): Tap {
  const { phase } = live;
  if (live.canMove) return { kind: 'play', onMove: (move) => live.play(move) };
  if (phase === 'finished') return { kind: 'refuse', why: 'game-over' };
  if (phase === 'counting' && live.canMarkDead) {
    return { kind: 'look', onPiece: (place) => live.toggleDead(place) };
  }
  const isOnlooker = phase === 'counting' || live.seatsHere.length === 0;
  return isOnlooker ? { kind: 'look' } : { kind: 'refuse', why: 'not-your-turn' };
}

function playerName({ session, soleSeat }: LiveGame, words: Words, seat: Seat): string | undefined {
  const player = session.players[seat];
  if (player.kind === 'computer') return words.computer(player.level);
  if (soleSeat === null || nameOf(player)) return nameOf(player);
  return seat === soleSeat ? words.you : words.friend;
}

function matchStrips(live: LiveGame, board: InteractiveBoard, page?: PageParts): unknown {
  const { match, game, phase, soleSeat, seatsHere } = live;
  const { words, preferences } = board.state;
  const firstSeat =
    match.settings.blackSeat === 'janken' ? 0 : seatOf(match, game.options.setup.turn);
  const near = colorOfSeat(match, soleSeat ?? firstSeat);
  return stripsView(board, near, (color: Color): StripPlayer => {
    const seat = seatOf(match, color);
    const player = live.session.players[seat];
    return {
      toMove: phase === 'playing' && game.turn === color,
      hasWon: resultOf(match)?.winner === color,
      name: playerName(live, words, seat) ?? page?.jankenName(live, words, seat),
      shortName: player.kind === 'computer' ? words.level(player.level) : undefined,
      clock: page?.clock(live, words, seat),
      hasAccepted: phase === 'counting' && match.accepted[seat],
      isUndecided: phase === 'janken',
      isFlipped: color !== near && preferences.faceToFace && seatsHere.length > 1,
    };
  });
}

/** Drawn again only when it would read otherwise, so that a screen reader says each move once. */
function statusView(live: LiveGame, board: InteractiveBoard, page?: PageParts): unknown {
  const { state, presenter } = board;
  const { words, interaction } = state;
  const isSeekingDead = live.canMarkDead && live.match.dead === null;
  const changes = [
    live.match,
    live.soleSeat,
    live.canMove,
    live.hasComputerFailed,
    live.session.isResigning,
    words,
    presenter,
  ];
  return guard(
    [...changes, interaction.question, interaction.counting],
    () =>
      html`<p class="headline ${live.phase === 'finished' ? 'result' : ''}">
          ${whatHappened(live, words, page).map((part) => html`<span class="happened">${say(state, part)}</span> `)}
          <b>${say(state, whatIsNext(live, state, page))}</b>
        </p>
        <p class="explanation">${say(state, explanation(live, board))}</p>
        <p class="unseen">${isSeekingDead ? '' : presenter.speakCount?.(state)}</p>`,
  );
}

function matchFrame(
  live: LiveGame,
  board: InteractiveBoard,
  { page, afterGame = null }: MatchExtras,
): Frame {
  const { state, presenter } = board;
  return {
    className: 'match',
    strips: matchStrips(live, board, page),
    overlay: page?.janken(live, state),
    status: statusView(live, board, page),
    warning: page?.clockWarning(live, state.words),
    tools: presenter.matchTools?.(state),
    moveList: page?.moveList(live, state),
    actions: matchActions(live, board),
    barPurpose: `${live.phase} ${live.match.takebackAskedBy === live.soleSeat ? null : live.match.takebackAskedBy}`,
    slottedActions: live.phase === 'finished' ? afterGame : undefined,
    switches: [
      'view',
      'sound',
      ...(live.mayHelp ? ['coach' as const] : []),
      ...(live.seatsHere.length > 1 ? ['faceToFace' as const] : []),
    ],
    menu: menuActions(live, board),
  };
}

/** A game in progress as the screen shows it just now. */
export function matchContent(live: LiveGame, settings: Settings, extras: MatchExtras): Content {
  const { match, game, session } = live;
  const { words } = settings;
  const shown: Shown = {
    position: game.position,
    moveNumber: game.moves.length,
    tap: tapIn(live),
    coach: live.mayHelp && settings.preferences.coach,
    dead: match.forfeit ? undefined : (match.dead ?? (live.offersCount ? [] : undefined)),
    isUnconfirmed: session.unconfirmed,
    answer: ({ command }) =>
      (command === 'clock' && extras.page?.readClocks(live, words)) ||
      answerAboutMoves(words, game, command),
  };
  return { subject: live, shown, frame: (board) => matchFrame(live, board, extras) };
}
