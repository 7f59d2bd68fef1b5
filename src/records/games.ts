import type { Color } from '../core/color.js';
import { IllegalMoveError } from '../core/errors.js';
import type { Score } from '../core/position.js';
import { countPosition } from '../games/go/count.js';
import { sidesOf } from '../games/go/options.js';
import { GoPosition } from '../games/go/position.js';
import { Grid } from '../games/grid/grid.js';
import { createGame, type Game } from '../games/registry.js';
import { playAll } from '../games/restore.js';
import { replayTranscript, transcriptOf, type Step, type Transcript } from '../games/transcript.js';
import { goMove } from './go-board.js';
import { setGameInfo, sizeOf, type GameDetails } from './info.js';
import { checkingOptions, rootOf, sgfPoint } from './options.js';
import { RecordError } from './errors.js';
import { transcriptAt } from './transcript.js';
import {
  addChild,
  mainLine,
  MOVE_NAMES,
  setProperties,
  type GameRecord,
  type GameTree,
  type Path,
  type Properties,
  type RecordNode,
} from './tree.js';

/** How a game or a match ended. */
export interface Ending {
  readonly winner: Color | null;
  readonly reason: string;
  readonly score?: Score;
}

/** An ending as SGF spells it. A win by an empty case or a first capture has no margin. */
export function formatResult({ winner, reason, score }: Ending): string {
  if (!winner) return '0';
  const win = `${MOVE_NAMES[winner]}+`;
  if (reason.startsWith('resign')) return `${win}R`;
  if (reason.startsWith('time')) return `${win}T`;
  if (!score) return `${win}F`;
  return reason === 'score' ? win + Number(Math.abs(score.black - score.white).toFixed(6)) : win;
}

/** What a record needs of a game. A game from another copy of the library has it too. */
export type Recordable = Pick<Game, 'options' | 'moves' | 'turn' | 'result' | 'toJSON'>;

/** Gives the function that writes a move, in the game's notation, as the value of `B` or `W`. */
function moveWriter(options: Game['options']): (move: string) => string {
  return (move) => {
    if (move === 'pass') return '';
    return options.game === 'go' ? sgfPoint(move, sidesOf(options.size)) : move;
  };
}

/** `TB` and `TW`, from which other programs learn the count and the dead stones. */
function territoryOf(game: Recordable, dead: readonly string[]): Properties {
  const position = replayTranscript(transcriptOf(game));
  if (!(position instanceof GoPosition)) return {};
  const points = new Set(dead.map((stone) => Number(position.parseMove(stone))));
  const { black, white } = countPosition(position, points, position.rules.counting);
  const write = moveWriter(game.options);
  return { TB: black.territory.map(write), TW: white.territory.map(write) };
}

/** Two passes do not tell whether Go's count was agreed, or play resumed. */
function noteCount(last: RecordNode, game: Recordable): void {
  const { phase, dead, moves } = game.toJSON();
  if (dead) {
    const DEAD = dead.length > 0 ? dead.map(moveWriter(game.options)) : [''];
    setProperties(last, { DEAD, ...territoryOf(game, dead) });
  } else if (phase === 'playing' && moves.at(-1) === 'pass' && moves.at(-2) === 'pass') {
    setProperties(last, { RESUMED: ['1'] });
  }
}

/** A game's time limits, as `POST /api/games` takes them. */
export type TimeLimits =
  | { readonly kind: 'fischer'; readonly mainMs: number; readonly incrementMs: number }
  | {
      readonly kind: 'byoyomi';
      readonly mainMs: number;
      readonly periodMs: number;
      readonly periods: number;
    };

/** `OT` is free text; these are the spellings that servers write and editors read. */
function timeProperties(clock: TimeLimits): Properties {
  const overtime =
    clock.kind === 'fischer'
      ? `${clock.incrementMs / 1000} fischer`
      : `${clock.periods}x${clock.periodMs / 1000} byo-yomi`;
  return { TM: [String(clock.mainMs / 1000)], OT: [overtime] };
}

/** A record of a game with all its options, its moves and its result. `details` and `clock` add to it. */
export function recordFromGame(
  game: Recordable,
  details: GameDetails = {},
  clock?: TimeLimits | null,
): GameRecord {
  const record = { root: rootOf(game.options), warnings: [], repairs: [] };
  const result = details.result ?? (game.result ? formatResult(game.result) : undefined);
  setGameInfo(record, { ...details, result });
  if (clock) setProperties(record.root, timeProperties(clock));
  const writeMove = moveWriter(game.options);
  let last = record.root;
  for (const step of transcriptOf(game).steps) {
    if ('move' in step) last = addChild(last, { [MOVE_NAMES[step.color]]: [writeMove(step.move)] });
  }
  noteCount(last, game);
  return record;
}

function playStep(game: Game, step: Step, number: number): void {
  if ('put' in step) throw new RecordError('late-setup', number - 1);
  const label = `${number}, ${MOVE_NAMES[step.color]} ${step.move}`;
  try {
    // Servers leave passes out, so one colour twice means that the other passed.
    playAll(game, step.color === game.turn ? [step.move] : ['pass', step.move]);
  } catch (error) {
    if (!(error instanceof IllegalMoveError)) throw error;
    throw new RecordError('illegal-move', label, { cause: error });
  }
}

function restoreCount(game: Game, path: Path): void {
  const { DEAD, RESUMED } = path[path.length - 1].properties;
  if (game.phase !== 'counting') return;
  if (RESUMED) game.resume();
  else if (DEAD) {
    const grid = Grid.of(...sizeOf(path[0]));
    const dead = DEAD.filter(Boolean).map((value) => grid.names[goMove(grid, value) ?? 0]);
    checkingOptions(() => game.finish({ dead }));
  }
}

/** The game as it stands at the end of `path`, which starts at the record's root. */
export function gameAt(record: GameTree, path: Path): Game {
  const { options, steps } = transcriptAt(record, path);
  const game = checkingOptions(() => createGame(options));
  steps.forEach((step, index) => playStep(game, step, index + 1));
  restoreCount(game, path);
  return game;
}

/**
 * The game at the end of a record's main line, ready to be played on. A game obeys its rules, so
 * this throws a `RecordError` for an illegal move, or for setup after the start.
 */
export function gameFromRecord(record: GameTree): Game {
  return gameAt(record, mainLine(record.root));
}

const setupName = (color: Color | null): string => `A${color ? MOVE_NAMES[color] : 'E'}`;

/** A record with nothing but a line of play: no comment or mark that could give an answer away. */
export function recordOf({ options, steps, turn }: Transcript): GameRecord {
  const root = rootOf(options);
  const write = moveWriter(options);
  let last = root;
  for (const step of steps) {
    last =
      'put' in step
        ? addChild(last, { [setupName(step.color)]: [write(step.put)] })
        : addChild(last, { [MOVE_NAMES[step.color]]: [write(step.move)] });
  }
  if (steps.length > 0) addChild(last, { PL: [MOVE_NAMES[turn]] });
  return { root, warnings: [], repairs: [] };
}
