import { InvalidArgumentError, Option } from 'commander';
import { parseRank, RANK_RANGE } from '../engine/ranks.js';
import type { Level, Limits } from '../engine/types.js';
import { GAME_NAMES } from '../games/registry.js';
import { wholeNumber } from './flags.js';

const LONGEST_WAIT_SECONDS = 86_400;

export function parseLevel(text: string): Level {
  if (text === 'max') return text;
  if (/^([1-9]|1\d|20)$/.test(text)) return Number(text);
  throw new InvalidArgumentError('Expected a level from 1 to 20, or max.');
}

export function checkRank(text: string): string {
  try {
    parseRank(text);
    return text;
  } catch {
    throw new InvalidArgumentError(`Expected a rank ${RANK_RANGE}.`);
  }
}

export function parseSeconds(text: string): number {
  const value = Number(text);
  if (value > 0 && value <= LONGEST_WAIT_SECONDS) return value;
  throw new InvalidArgumentError(`Expected seconds, above 0 and up to ${LONGEST_WAIT_SECONDS}.`);
}

export interface PlayFlags {
  readonly game: string;
  readonly rules?: string;
  readonly time?: number;
  readonly visits?: number;
  readonly model?: string;
  readonly threads?: number;
  readonly seed?: number;
}

export function modelOption(): Option {
  return new Option('--model <file>', 'a KataGo network to use for Go instead of ours');
}

/** The flags of every command in which the computer plays. They arrive as `PlayFlags`. */
export function playOptions(): Option[] {
  return [
    new Option('--game <name>', `one of ${GAME_NAMES.join(', ')}`).default('go'),
    new Option(
      '--rules <name>',
      'Go: japanese (default), korean, chinese, aga, new-zealand or tromp-taylor; Margo: standard (default) or browne',
    ),
    new Option('--time <seconds>', 'the most time for a move').argParser(parseSeconds),
    new Option('--visits <n>', 'the most positions searched for a move').argParser(wholeNumber(1)),
    modelOption(),
    new Option('--threads <n>', 'how many workers think (default: 1)').argParser(
      wholeNumber(1, 64),
    ),
    new Option('--seed <n>', 'with --visits and one thread, repeats the same games').argParser(
      wholeNumber(0),
    ),
  ];
}

export function limitsOf({
  time,
  visits,
}: Pick<PlayFlags, 'time' | 'visits'>): Pick<Limits, 'timeMs' | 'visits'> {
  return { timeMs: time && Math.ceil(1000 * time), visits };
}
