import { otherColor, type Color } from '../../core/color.js';
import { effectBeforeLast, type Effect } from '../../games/effect.js';
import type { Game } from '../../games/registry.js';
import { transcriptOf } from '../../games/transcript.js';
import { canSwap, colorOfSeat, resultOf, seatOf, SEATS, seatToMove } from '../../match/match.js';
import type { LiveGame } from '../../play/live-game.js';
import type { BoardState } from '../position/board-state.js';
import type { InteractiveBoard } from '../position/interactive-board.js';
import { announceLastMove, announceMove } from '../speech/moves.js';
import type { Words } from '../words/en.js';
import type { PageParts } from './page-parts.js';

function isNotable({ captured, lost, cutInto, newZombies }: Effect): boolean {
  return captured.length + lost.length + cutInto + newZombies.length > 0;
}

function latestNews(live: LiveGame, words: Words, page?: PageParts): string {
  const { match, news } = live;
  if (news) return words.status[news];
  if (match.swapped && match.game.moves.length === 1) return words.status.swapped;
  return announceLastMove(words, match.game) || (page?.jankenOutcome(live, words) ?? '');
}

/** What the other player's reply would otherwise wipe out before it can have been read. */
function earlierNews(live: LiveGame, words: Words, page?: PageParts): string {
  const { game } = live;
  if (game.moves.length === 1) return page?.jankenOutcome(live, words) ?? '';
  const effect = game.moves.length > 1 && effectBeforeLast(game);
  return effect && isNotable(effect) ? announceMove(words, effect) : '';
}

/**
 * The first half of the status line, in two parts. Where one person plays here, the first tells
 * of their own move, and the second of the reply.
 */
export function whatHappened(live: LiveGame, words: Words, page?: PageParts): [string, string] {
  const { match, soleSeat } = live;
  if (match.forfeit) return ['', ''];
  const latest = latestNews(live, words, page);
  const isReply = seatToMove(match) === soleSeat && match.game.moves.length > 0 && !live.news;
  return isReply ? [earlierNews(live, words, page), latest] : [latest, ''];
}

function duringPlay(
  { match, session, soleSeat }: LiveGame,
  { words, mustPass }: BoardState,
): string {
  const { status } = words;
  const { turn, moves } = match.game;
  const { kind } = session.players[seatToMove(match)];
  const asker = match.takebackAskedBy;
  if (asker !== null) {
    return asker === soleSeat
      ? status.takebackWaiting
      : status.takebackAsked(colorOfSeat(match, asker));
  }
  if (kind === 'computer') return status.thinking(turn);
  if (kind === 'remote') return soleSeat === null ? status.turn(turn) : status.waiting(turn);
  const whose = soleSeat === null ? status.turn(turn) : status.yourTurn;
  if (mustPass) return words.sentences([soleSeat === null ? whose : '', status.mustPass]);
  if (canSwap(match)) return words.sentences([whose, status.maySwap]);
  const mayEnd = moves.at(-1) === 'pass' && passWouldEnd(match.game);
  return mayEnd ? status.passToo : whose;
}

function passWouldEnd(game: Game): boolean {
  if (game.whyIllegal('pass') !== null) return false;
  const after = game.clone();
  after.play('pass');
  return after.phase !== 'playing';
}

function duringCount({ match, canMarkDead, seatsHere }: LiveGame, { words }: BoardState): string {
  const accepted = SEATS.find((seat) => match.accepted[seat]);
  if (accepted !== undefined) return words.status.accepted(colorOfSeat(match, accepted));
  if (seatsHere.length === 0) return words.status.counting;
  if (!canMarkDead) return words.status.checkCount;
  return match.dead === null ? words.status.findingDead : words.status.markDead;
}

/** Pieces that `owner` had at the start or has put down since, and that are gone. */
function piecesTakenFrom(game: Game, owner: Color): number {
  const { kind, options } = game;
  const atStart = kind.pieces(kind.start(options)).filter(({ color }) => color === owner);
  const placed = transcriptOf(game).steps.filter(
    (step) => step.color === owner && 'move' in step && step.move !== 'pass',
  );
  return atStart.length + placed.length - game.pieces(owner).length;
}

/** For the one person here, after a loss: something that went well. */
function consolation({ match, soleSeat }: LiveGame, { words, view }: BoardState): string {
  const winner = resultOf(match)?.winner;
  if (!winner || soleSeat === null || seatOf(match, winner) === soleSeat) return '';
  const loser = otherColor(winner);
  const captured = piecesTakenFrom(match.game, winner);
  if (captured > 0) return words.games[view.game].captures(captured);
  const sizes = view.groups
    .filter(({ color, pieces }) => color === loser && !match.dead?.includes(pieces[0].name))
    .map(({ pieces }) => pieces.length);
  const largest = Math.max(0, ...sizes);
  return largest > 1 ? words.result.largestGroup(largest) : '';
}

function outcome({ match }: LiveGame, { words, view }: BoardState): string {
  if (match.forfeit) return words.result.forfeit(match.forfeit);
  const { result, turn } = match.game;
  if (!result) return '';
  const { winner, reason, score } = result;
  if (winner && reason === 'empty-case') return words.result.emptyCase(winner);
  if (winner && reason === 'first-capture') return words.result.firstCapture(winner);
  const stuck = match.game.moves.at(-1) === 'pass' ? '' : words.result.cannotMove(turn);
  return words.sentences([
    stuck,
    winner ? words.games[view.game].won(winner, score) : words.result.draw,
  ]);
}

/** The second half of the status line. */
export function whatIsNext(live: LiveGame, state: BoardState, page?: PageParts): string {
  const { words, interaction } = state;
  if (interaction.question) return words.ask[interaction.question];
  if (live.session.isResigning) return words.status.resigning;
  if (live.hasComputerFailed) return words.status.computerFailed;
  if (live.phase === 'janken') return page?.duringJanken(live, words) ?? '';
  return { playing: duringPlay, counting: duringCount, finished: outcome }[live.phase](live, state);
}

/** The smaller print under the status line: how the count came about. */
export function explanation(live: LiveGame, { state, presenter }: InteractiveBoard): string {
  if (live.phase !== 'counting' && live.phase !== 'finished') return '';
  const count = live.match.forfeit ? '' : presenter.explainCount(state);
  return state.words.sentences([count, consolation(live, state)]);
}
