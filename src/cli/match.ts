import { randomInt } from 'node:crypto';
import { otherColor, type Color } from '../core/color.js';
import { Random } from '../core/random.js';
import { createEngineClient } from '../engine/node/client.js';
import type { EngineClient } from '../engine/engine-client.js';
import { createGame, type FilledOptions, type GameOptions } from '../games/registry.js';
import { recordFromGame } from '../records/games.js';
import { writeSgf } from '../records/sgf/write.js';
import { setProperties } from '../records/tree.js';
import { limitsOf, parseLevel, type PlayFlags } from './engine-flags.js';
import { UsageError } from './failure.js';
import { appendOutput, writeOutput } from './files.js';
import { EngineFault, splitCommand } from '../arena/gtp-process.js';
import { randomOpening } from '../arena/opening.js';
import { GtpPlayer, levelPlayer, type Player } from '../arena/players.js';
import { Referee, type Outcome } from '../arena/referee.js';
import { jsonReport, progressLine, textReport, type GameSummary } from '../arena/report.js';

interface Flags extends PlayFlags {
  readonly games: number;
  readonly size?: number;
  readonly komi?: number;
  readonly handicap?: number;
  readonly opening: number;
  readonly timeout: number;
  readonly output?: string;
  readonly json?: boolean;
}

type Seats = Record<Color, Player>;

const CLEAR_LINE = '\r\u001B[K';

async function createPlayer(text: string, flags: Flags, random: Random): Promise<Player> {
  if (!splitCommand(text)[0]) throw new UsageError('a player is a level or a command, not empty');
  const { model, threads, time, timeout } = flags;
  if (!/^(\d+|max)$/.test(text)) return new GtpPlayer(text, 1000 * (timeout + (time ?? 0)), time);
  const level = levelOf(text);
  const engineClient = await createEngineClient({ model, threads, seed: random.below(2 ** 31) });
  return levelPlayer(level, engineClient, limitsOf(flags));
}

function levelOf(text: string): ReturnType<typeof parseLevel> {
  try {
    return parseLevel(text);
  } catch (error) {
    throw new UsageError(`There is no level ${text}. ${(error as Error).message}`);
  }
}

/** An engine that cannot even set up the board is a mistake in the command, not a lost match. */
async function checkReady(player: Player, options: FilledOptions): Promise<void> {
  await player.begin(createGame(options)).catch((error: unknown) => {
    throw error instanceof EngineFault ? new Error(`${player.name} ${error.message}`) : error;
  });
}

function sgfOf({ game, result, note }: Outcome, { black, white }: Seats, round: number): string {
  const players = { black: black.name, white: white.name };
  const record = recordFromGame(game, { players, result, round: String(round) });
  setProperties(record.root, { GC: note ? [note] : undefined });
  return writeSgf([record]);
}

/** A line that the next one replaces, on a terminal only. */
function showStatus(text: string): void {
  if (process.stderr.isTTY) process.stderr.write(CLEAR_LINE + text);
}

async function playGames(
  [first, second]: readonly Player[],
  setting: { options: FilledOptions; engineClient: EngineClient; random: Random },
  flags: Flags,
): Promise<GameSummary[]> {
  const { options, engineClient, random } = setting;
  const games: GameSummary[] = [];
  let opening: string[] = [];
  for (let round = 1; round <= flags.games; round++) {
    // Each opening is played from both sides, so a lopsided one favours nobody.
    const startsPair = round % 2 === 1;
    if (startsPair) opening = randomOpening(options, flags.opening, random);
    const color = startsPair ? options.setup.turn : otherColor(options.setup.turn);
    const seats = { [color]: first, [otherColor(color)]: second } as Seats;
    const onMove = (count: number): void =>
      showStatus(`Game ${round}/${flags.games}, move ${count}`);
    const outcome = await new Referee(options, seats, engineClient, onMove).run(opening);
    if (flags.output) appendOutput(sgfOf(outcome, seats, round), flags.output);
    const { game, result, note } = outcome;
    games.push({ color, result, moves: game.moves.length, note });
    showStatus('');
    console.error(progressLine(games, flags.games));
  }
  return games;
}

export async function runMatch(playerTexts: readonly string[], flags: Flags): Promise<void> {
  const { game, size, rules, komi, handicap } = flags;
  const { options } = createGame({ game, size, rules, komi, handicap } as GameOptions);
  if (flags.output === '-') throw new UsageError('--output takes a file: the score is printed');
  const random = new Random(flags.seed ?? randomInt(2 ** 31));
  const engineClient = await createEngineClient({ model: flags.model });
  const players: Player[] = [];
  try {
    for (const text of playerTexts) players.push(await createPlayer(text, flags, random));
    for (const player of players) await checkReady(player, options);
    if (flags.output) appendOutput('', flags.output);
    const games = await playGames(players, { options, engineClient, random }, flags);
    const names = players.map(({ name }) => name);
    writeOutput(`${(flags.json ? jsonReport : textReport)(names, games)}\n`);
  } finally {
    await Promise.all([engineClient, ...players].map((party) => party.close()));
  }
}
