import { otherColor, type Color } from '../../core/color.js';
import { PositionView } from '../../games/position-view.js';
import type { Game } from '../../games/registry.js';
import { transcriptOf } from '../../games/transcript.js';
import { canSwap, colorOfSeat, resultOf, seatOf, seatToMove, SEATS } from '../../match/match.js';
import type { Table } from '../table.js';
import { announceMove, lastEffect } from './moves.js';

/** The first half of the status line. */
export function whatHappened(table: Table): string {
  const { match, words } = table;
  if (match.forfeit) return '';
  if (table.turnedBack) return words.status[table.turnedBack];
  if (match.swapped && match.game.moves.length === 1) return words.status.swapped;
  const effect = lastEffect(match.game);
  return effect ? announceMove(words, effect) : (table.host.page?.jankenOutcome(table) ?? '');
}

function duringPlay(table: Table): string {
  const { match, words, soleSeat } = table;
  const { status } = words;
  const { turn, moves } = match.game;
  const { kind } = table.session.players[seatToMove(match)];
  const asker = match.takebackAskedBy;
  if (asker !== null) {
    return asker === soleSeat
      ? status.takebackWaiting
      : status.takebackAsked(colorOfSeat(match, asker));
  }
  if (kind === 'computer') return status.thinking(turn);
  if (kind === 'remote') return soleSeat === null ? status.turn(turn) : status.waiting(turn);
  const whose = soleSeat === null ? status.turn(turn) : status.yourTurn;
  if (table.mustPass) return words.sentences([soleSeat === null ? whose : '', status.mustPass]);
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

function duringCount({ match, words, canMarkDead }: Table): string {
  const accepted = SEATS.find((seat) => match.accepted[seat]);
  if (accepted !== undefined) return words.status.accepted(colorOfSeat(match, accepted));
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
function consolation({ match, words, gameWords, soleSeat }: Table): string {
  const winner = resultOf(match)?.winner;
  if (!winner || soleSeat === null || seatOf(match, winner) === soleSeat) return '';
  const loser = otherColor(winner);
  const captured = piecesTakenFrom(match.game, winner);
  if (captured > 0) return gameWords.captures(captured);
  const sizes = PositionView.of(match.game.position)
    .groups.filter(({ color, pieces }) => color === loser && !match.dead?.includes(pieces[0].name))
    .map(({ pieces }) => pieces.length);
  const largest = Math.max(0, ...sizes);
  return largest > 1 ? words.result.largestGroup(largest) : '';
}

function outcome(table: Table): string {
  const { match, words, gameWords } = table;
  if (match.forfeit) return words.result.forfeit(match.forfeit);
  const { result, turn } = match.game;
  if (!result) return '';
  const { winner, reason, score } = result;
  if (winner && reason === 'empty-case') return words.result.emptyCase(winner);
  if (winner && reason === 'first-capture') return words.result.firstCapture(winner);
  const stuck = match.game.moves.at(-1) === 'pass' ? '' : words.result.cannotMove(turn);
  return words.sentences([stuck, winner ? gameWords.won(winner, score) : words.result.draw]);
}

/** The second half of the status line. */
export function whatIsNext(table: Table): string {
  if (table.question) return table.words.ask[table.question];
  if (table.computer.failed) return table.words.status.computerFailed;
  if (table.phase === 'janken') return table.host.page?.duringJanken(table) ?? '';
  return { playing: duringPlay, counting: duringCount, finished: outcome }[table.phase](table);
}

/** The smaller print under the status line: how the count came about. */
export function explanation(table: Table): string {
  if (table.phase !== 'counting' && table.phase !== 'finished') return '';
  const count = table.match.forfeit ? '' : table.presenter.explainCount(table);
  return table.words.sentences([count, consolation(table)]);
}
