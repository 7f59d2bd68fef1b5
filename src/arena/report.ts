import type { Color } from '../core/color.js';
import { MOVE_NAMES } from '../records/tree.js';
import { printable } from '../core/errors.js';
import { eloDifference, scoreShare, type Standing } from './elo.js';

export interface GameSummary {
  /** The colour of the first player. */
  readonly color: Color;
  readonly result: string;
  readonly moves: number;
  readonly note?: string;
}

export function standingOf(games: readonly GameSummary[]): Standing {
  const draws = games.filter(({ result }) => result === '0').length;
  const wins = games.filter(({ color, result }) => result.startsWith(MOVE_NAMES[color])).length;
  return { wins, draws, losses: games.length - wins - draws };
}

function formatStanding({ wins, draws, losses }: Standing): string {
  return `${wins} won, ${draws} drawn, ${losses} lost`;
}

function formatElo(points: number): string {
  const size = Number.isFinite(points) ? Math.abs(Math.round(points)) : '∞';
  return size === 0 ? '0' : `${points < 0 ? '-' : '+'}${size}`;
}

/** A line about the last of `games`. */
export function progressLine(games: readonly GameSummary[], total: number): string {
  const { color, result, moves, note } = games[games.length - 1];
  const game = `Game ${games.length}/${total} as ${color}: ${result} after ${moves} moves`;
  return printable(`${game}${note ? `; ${note}` : ''}. ${formatStanding(standingOf(games))}.`);
}

export function textReport(players: readonly string[], games: readonly GameSummary[]): string {
  const standing = standingOf(games);
  const { difference, low, high } = eloDifference(standing);
  return [
    printable(players.join(' against ')),
    `Score  ${formatStanding(standing)} (${(100 * scoreShare(standing)).toFixed(1)}%)`,
    `Elo    ${formatElo(difference)}, 95% interval ${formatElo(low)} to ${formatElo(high)}`,
  ].join('\n');
}

/** An infinite figure becomes `null`. */
export function jsonReport(players: readonly string[], games: readonly GameSummary[]): string {
  const standing = standingOf(games);
  const { difference, low, high } = eloDifference(standing);
  const [elo, ...interval] = [difference, low, high].map(Math.round);
  return JSON.stringify({
    players,
    ...standing,
    score: scoreShare(standing),
    elo,
    interval,
    games,
  });
}
