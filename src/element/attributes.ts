import { COLORS } from '../core/color.js';
import { parseCrop } from '../core/crop.js';
import { badOption } from '../core/errors.js';
import { checkChoice, checkMoveNumber, isWholeNumber } from '../core/options.js';
import type { Crop } from '../core/scene.js';
import { levelForRank, parseRank } from '../engine/ranks.js';
import type { Level } from '../engine/types.js';
import { createGame, type FilledOptions, type Game, type GameOptions } from '../games/registry.js';
import type { BySeat } from '../match/match.js';
import type { Player } from '../play/session.js';

/** Reads an attribute; an empty one counts as absent. */
export type Attributes = (name: string) => string | undefined;

export function attributesOf(element: HTMLElement): Attributes {
  return (name) => element.getAttribute(name)?.trim().toLowerCase() || undefined;
}

/** Changing one of these starts a new game. */
export const GAME_ATTRIBUTES = ['game', 'size', 'rules', 'komi', 'handicap'] as const;

const DEFAULT_LEVEL = 5;
const HIGHEST_LEVEL = 20;

/** Text that is no number stays text, so that the error can quote it. */
function asNumber(text: string | undefined): unknown {
  return text !== undefined && /^[-+]?\d*\.?\d+$/.test(text) ? Number(text) : text;
}

export function gameFrom(read: Attributes): Game {
  const sides = read('size')
    ?.split(/\s*[x×:,]\s*/)
    .map(asNumber);
  const options = {
    game: read('game') ?? 'go',
    size: sides?.length === 1 ? sides[0] : sides,
    rules: read('rules'),
    komi: asNumber(read('komi')),
    handicap: asNumber(read('handicap')),
  };
  return createGame(options as GameOptions);
}

function levelFrom(read: Attributes, options: FilledOptions): Level {
  const level = asNumber(read('level')) ?? DEFAULT_LEVEL;
  if (level !== 'max' && !isWholeNumber(level, 1, HIGHEST_LEVEL)) {
    throw badOption('level', level, `a whole number from 1 to ${HIGHEST_LEVEL}, or max`);
  }
  const rank = read('rank');
  return levelForRank(rank === undefined ? undefined : parseRank(rank), options) ?? level;
}

/** Black is seat 0. */
export function playersFrom(read: Attributes, options: FilledOptions): BySeat<Player> {
  const opponent = checkChoice('opponent', read('opponent') ?? 'human', ['human', 'computer']);
  const color = checkChoice('color', read('color') ?? options.setup.turn, COLORS);
  const level = levelFrom(read, options);
  const person: Player = { kind: 'here' };
  const other: Player = opponent === 'human' ? person : { kind: 'computer', level };
  return color === 'black' ? [person, other] : [other, person];
}

export function cropFrom(read: Attributes, { kind, position }: Game): Crop | 'auto' | undefined {
  const text = read('crop')?.toUpperCase();
  return text ? parseCrop(text, kind.surface(position)) : undefined;
}

export function moveFrom(read: Attributes): number | undefined {
  return checkMoveNumber(asNumber(read('move')));
}

export function viewFrom(read: Attributes): '2d' | '3d' {
  return checkChoice('view', read('view') ?? '2d', ['2d', '3d']);
}
