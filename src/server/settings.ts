import { randomInt } from 'node:crypto';
import { badOption } from '../core/errors.js';
import { createGame, type FilledOptions, type GameOptions } from '../games/registry.js';
import type { MatchSettings, Seat } from '../match/match.js';
import { GUEST, HOST } from '../protocol/answers.js';
import type { CreateRequest } from '../protocol/requests.js';
import type { Limits } from './limits.js';

function checkSize(options: FilledOptions, { maxBoard, maxBlocks }: Limits): void {
  if (Math.max(...[options.size].flat()) > maxBoard) {
    throw badOption('size', options.size, `at most ${maxBoard} on this server`);
  }
  const blocks =
    'blocks' in options ? options.blocks.reduce((sum, { count }) => sum + count, 0) : 0;
  if (blocks > maxBlocks) throw badOption('blocks', blocks, `at most ${maxBlocks} on this server`);
}

export function settingsFor(request: CreateRequest, limits: Limits): MatchSettings {
  const { color, clock, swap, strict } = request;
  const { options } = createGame(request.options as GameOptions);
  checkSize(options, limits);
  const seats = {
    black: HOST,
    white: GUEST,
    random: randomInt(2) as Seat,
    janken: 'janken',
  } as const;
  return { options, blackSeat: seats[color], clock, swap, strict };
}
