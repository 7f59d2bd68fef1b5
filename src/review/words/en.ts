import type { Phrases, FactParts } from './types.js';

const some = (count: number, one: string, many = `${one}s`): string =>
  `${count} ${count === 1 ? one : many}`;

/** "the stone at D4", "the 4 stones at R3". */
const those =
  (noun: string) =>
  ({ count, at }: FactParts): string =>
    count === 1 ? `the ${noun} at ${at}` : `the ${count} ${noun}s at ${at}`;

const [stones, blocks, balls] = ['stone', 'block', 'ball'].map(those);

function everyGame(pieces: (parts: FactParts) => string, liberties: string) {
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
  color: { black: 'Black', white: 'White' },
  facts: {
    go: {
      ...everyGame(stones, 'liberties'),
      'self-atari': (it) =>
        `It is self-atari: ${it.enemy} can capture ${stones(it)} by playing ${it.move}.`,
      'left-in-atari': (it) =>
        `It leaves ${stones(it)} in atari: ${it.enemy} can capture at ${it.move}.`,
      dies: (it) => `The computer now expects ${stones(it)} to die.`,
      'cut-allowed': ({ enemy, move }) => `It lets ${enemy} cut at ${move}.`,
      'corner-missed': ({ move }) => `The corner at ${move} was still empty.`,
      rescues: (it) => `It gets ${stones(it)} out of atari.`,
      lives: () => 'It gives the group two eyes.',
      atari: (it) => `It puts ${stones(it)} in atari.`,
      cuts: ({ enemy }) => `It takes the point where two of ${enemy}’s groups could join.`,
      corner: () => 'It takes an empty corner.',
      side: () => 'The corners are taken, and this side is still open.',
      'small-capture': ({ move, count }) =>
        `Capturing at ${move} wins only ${some(count, 'stone')}.`,
      'rash-atari': ({ move }) => `An atari at ${move} would be in atari itself.`,
    },
    blockgo: {
      ...everyGame(blocks, 'breathing points'),
      'eye-filled': ({ enemy }) => `It fills a square that was boo for ${enemy}.`,
      'no-longer-fits': ({ move, own, count }) =>
        `After ${move}, ${own}’s ${count}-square block no longer fits anywhere.`,
      'larger-block': ({ move, count }) => `A ${count}-square block still fitted at ${move}.`,
      lives: ({ enemy }) =>
        `It makes a square that is boo for ${enemy}, which keeps these blocks safe.`,
      'last-block': () => 'It empties the case and wins.',
      'shuts-out': ({ enemy, count }) => `It leaves no room for ${enemy}’s ${count}-square block.`,
      'largest-block': ({ count }) => `A ${count}-square block is the largest that fits.`,
    },
    margo: {
      ...everyGame(balls, 'freedoms'),
      'eye-filled': ({ own }) => `It fills a hole that ${own} had surrounded.`,
      'overpass-allowed': ({ enemy, own, move, at }) =>
        `It lets ${enemy} build an overpass at ${move}, which cuts ${own} at ${at}.`,
      'overpass-missed': ({ enemy, move, at }) =>
        `An overpass at ${move} would have cut ${enemy} at ${at}.`,
      overpass: ({ enemy, at }) => `It builds an overpass that cuts ${enemy} at ${at}.`,
    },
  },
  tips: {
    corners: 'Take corners, then sides, then the centre.',
    thickness: 'Thickness comes before early fights.',
    chase: 'Do not chase every capture.',
    liberties: 'Count liberties before you give atari.',
  },
  lostPoints: (_, points, number) => `${subject(number)} lost about ${some(points, 'point')}.`,
  lostChances: (color, from, to, number) =>
    `${subject(number)} took ${color}’s chance of winning from about ${from}% to about ${to}%.`,
  better: (move) => `${move} was better.`,
  betterToPass: 'Passing was better.',
  expects: (_, color, points) =>
    `The computer expects ${color} to lead by about ${some(points, 'point')}.`,
  expectsClose: 'The computer expects a close game.',
  sentences: (sentences) => sentences.join(' '),
};
