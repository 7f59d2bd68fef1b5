import { COLORS, type Color } from '../core/color.js';
import { badOption } from '../core/errors.js';
import { checkChoice, isWholeNumber } from '../core/options.js';
import type { Crop } from '../core/scene.js';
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

export function optionsFrom(read: Attributes): FilledOptions {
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
  return createGame(options as GameOptions).options;
}

/** Black is seat 0. */
export function playersFrom(read: Attributes, firstToMove: Color): BySeat<Player> {
  const opponent = checkChoice('opponent', read('opponent') ?? 'human', ['human', 'computer']);
  const color = checkChoice('color', read('color') ?? firstToMove, COLORS);
  const level = asNumber(read('level')) ?? DEFAULT_LEVEL;
  if (level !== 'max' && !isWholeNumber(level, 1, HIGHEST_LEVEL)) {
    throw badOption('level', level, `a whole number from 1 to ${HIGHEST_LEVEL}, or max`);
  }
  const person: Player = { kind: 'here' };
  const other: Player = opponent === 'human' ? person : { kind: 'computer', level };
  return color === 'black' ? [person, other] : [other, person];
}

/** Two opposite corners, such as `A1-G7`. */
export function cropFrom(read: Attributes, { kind, position }: Game): Crop | undefined {
  const text = read('crop')?.toUpperCase();
  if (!text) return undefined;
  const { columns, rows } = kind.surface(position);
  const [, ...names] = /^(\D)(\d+)[-:](\D)(\d+)$/.exec(text) ?? [];
  const between = (all: readonly string[], first: number): number[] =>
    [all.indexOf(names[first]), all.indexOf(names[first + 2])].sort((a, b) => a - b);
  const [[left, right], [bottom, top]] = [between(columns, 0), between(rows, 1)];
  if (left < 0 || bottom < 0) throw badOption('crop', text, 'two points of the board, as A1-C3');
  return { left, bottom, right, top };
}

export function viewFrom(read: Attributes): '2d' | '3d' {
  return checkChoice('view', read('view') ?? '2d', ['2d', '3d']);
}
