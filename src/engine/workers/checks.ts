import { EMPTY } from '../../core/color.js';
import { badOption, OptionError } from '../../core/errors.js';
import { checkKeys, checkObject, checkWholeNumber, isWholeNumber } from '../../core/options.js';
import type { GoPosition } from '../../games/go/position.js';
import { replayTranscript, type Transcript } from '../../games/transcript.js';
import { TOP_LEVEL } from '../levels.js';
import { parseRank } from '../ranks.js';
import type { EngineOptions, Level, Limits } from '../types.js';

const MOST_THREADS = 64;
export const USUAL_SOLVE_MS = 5000;

export function checkLevel(level: unknown): Level {
  if (level === 'max' || isWholeNumber(level, 1, TOP_LEVEL)) return level;
  throw badOption('level', level, `a whole number from 1 to ${TOP_LEVEL}, or "max"`);
}

export function checkEngineOptions(
  value: unknown,
): EngineOptions & { level: Level; kyu?: number; threads: number } {
  const options = checkObject('options', value);
  checkKeys('an engine', options, ['level', 'rank', 'threads', 'seed', 'model']);
  const { rank, seed, model } = options;
  if (seed !== undefined && !Number.isSafeInteger(seed))
    throw badOption('seed', seed, 'a whole number');
  const isBytes = model instanceof Uint8Array || model instanceof ArrayBuffer;
  if (model !== undefined && typeof model !== 'string' && !isBytes) {
    throw badOption('model', model, 'the bytes of a KataGo network, or in Node its path');
  }
  return {
    level: checkLevel(options.level ?? 'max'),
    kyu: rank === undefined ? undefined : parseRank(rank),
    threads: checkWholeNumber('threads', options.threads ?? 1, 1, MOST_THREADS),
    seed: seed as number | undefined,
    model,
  };
}

export function checkLimits({ timeMs, visits, signal }: Limits): void {
  if (timeMs !== undefined && !(Number.isFinite(timeMs) && timeMs >= 0)) {
    throw badOption('timeMs', timeMs, 'a finite number of milliseconds, 0 or more');
  }
  if (visits !== undefined && !isWholeNumber(visits, 1, Infinity)) {
    throw badOption('visits', visits, 'a whole number, 1 or more');
  }
  if (signal !== undefined && typeof signal?.addEventListener !== 'function') {
    throw badOption('signal', signal, 'an AbortSignal');
  }
}

/** The point of the stone that a life-and-death question names, if it names one. */
export function checkGroup(transcript: Transcript, group: unknown): number | undefined {
  const { game } = transcript.options;
  if (game !== 'go') throw new OptionError('game', `only Go can be solved, and this is ${game}`);
  if (group === undefined) return undefined;
  const { grid, board } = replayTranscript(transcript) as GoPosition;
  const point = typeof group === 'string' ? grid.parsePoint(group) : null;
  if (typeof point !== 'number') throw badOption('group', group, `a point from ${grid.extent}`);
  if (board.cells[point] !== EMPTY) return point;
  throw new OptionError('group', `there is no stone at ${grid.names[point]}`);
}
