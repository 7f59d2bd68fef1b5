import type { Phrases, FactParts } from './types.js';

export const some = (count: number, one: string, many = `${one}s`): string =>
  `${count} ${count === 1 ? one : many}`;

/** "the stone at D4", "the 4 stones at R3". */
export const those =
  (noun: string) =>
  ({ count, at }: FactParts): string =>
    count === 1 ? `the ${noun} at ${at}` : `the ${count} ${noun}s at ${at}`;

/** The sentences that differ between games only in their nouns. */
export function everyGame(pieces: (parts: FactParts) => string, liberties: string) {
  return {
    'self-atari': (it: FactParts) =>
      `${it.enemy} can now capture ${pieces(it)} by playing ${it.move}.`,
    'left-in-atari': (it: FactParts) =>
      `It leaves ${pieces(it)} in danger: ${it.enemy} can capture at ${it.move}.`,
    'capture-missed': (it: FactParts) => `${it.move} would have captured ${pieces(it)}.`,
    captured: (it: FactParts) =>
      `In the expected play, starting at ${it.move}, ${it.enemy} captures ${pieces(it)}.`,
    'eye-filled': ({ own }: FactParts) => `It fills one of ${own}’s own eyes.`,
    captures: (it: FactParts) => `It captures ${pieces(it)}.`,
    rescues: (it: FactParts) => `It stops ${it.enemy} from capturing ${pieces(it)} next.`,
    atari: (it: FactParts) => `It threatens to capture ${pieces(it)}.`,
    connects: ({ count }: FactParts) => `It joins ${count} groups into one.`,
    strengthens: ({ at, count }: FactParts) => `It gives the group at ${at} ${count} ${liberties}.`,
  };
}

const subject = (number?: number): string => (number ? `Move ${number}` : 'That move');

export const en: Phrases = {
  language: 'en',
  color: { black: 'Black', white: 'White' },
  tips: {
    corners: 'Take corners, then sides, then the centre.',
    thickness: 'Thickness comes before early fights.',
    chase: 'Do not chase every capture.',
    liberties: 'Count liberties before you give atari.',
  },
  lostPoints: ({ lost, point }, points, number) =>
    `${subject(number)} ${lost} about ${some(points, point)}.`,
  lostChances: (color, from, to, number) =>
    `${subject(number)} took ${color}’s chance of winning from about ${from}% to about ${to}%.`,
  better: (move) => `${move} was better.`,
  betterToPass: 'Passing was better.',
  expects: ({ point }, color, points) =>
    `The computer expects ${color} to lead by about ${some(points, point)}.`,
  expectsClose: 'The computer expects a close game.',
  sentences: (sentences) => sentences.join(' '),
};
