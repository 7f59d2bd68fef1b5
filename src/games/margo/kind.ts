import { COLORS, EMPTY, sideOf } from '../../core/color.js';
import type { IllegalReason } from '../../core/errors.js';
import { badSetup } from '../../core/options.js';
import type { GameKind } from '../kind.js';
import { MARGO_DESCRIPTION } from './describe.js';
import { fillMargoOptions, type FilledMargoOptions } from './options.js';
import { MargoPosition } from './position.js';
import type { Pyramid } from './pyramid.js';

const EXPLANATIONS: Partial<Record<IllegalReason, string>> = {
  occupied: 'a ball is already there, and the column has no platform',
  unsupported: 'a ball needs four balls under it',
  suicide: 'it would leave the mover without freedom',
  ko: 'it would bring back an earlier board',
  'must-play': 'Margo has no passing',
  'game-over': 'the game has ended',
};

function describeColumns({ names, holeLimit }: Pyramid): string {
  return `a column from A1 to ${names[holeLimit - 1]} whose letter and number are both odd or both even`;
}

function start(options: FilledMargoOptions): MargoPosition {
  const position = new MargoPosition(options);
  const { pyramid, stack } = position;
  const placed = COLORS.flatMap((color) =>
    options.setup[color].map((ball) => {
      const spot = pyramid.parseBall(ball);
      if (spot === 0) {
        const accepted = `${describeColumns(pyramid)}, then "@" and a level that it has, as in C3@0`;
        throw badSetup(color, ball, `is no spot; expected ${accepted}`);
      }
      if (stack.balls[spot] !== EMPTY) throw badSetup(color, ball, 'already holds a ball');
      stack.put(spot, sideOf(color));
      return { color, ball, spot };
    }),
  );
  for (const { color, ball, spot } of placed) {
    if (stack.support[spot] < 4) throw badSetup(color, ball, 'needs four balls to rest on');
  }
  for (const { color, ball, spot } of placed) {
    if (stack.groupFinder.hasFreedom(spot)) continue;
    if (!stack.carries(spot)) throw badSetup(color, ball, 'needs a freedom, or a ball to carry');
    stack.survivors[spot] = 1;
  }
  position.turn = sideOf(options.setup.turn);
  position.rememberBoard();
  return position;
}

export const MARGO: GameKind<FilledMargoOptions, MargoPosition> = {
  ...MARGO_DESCRIPTION,
  title: 'Margo',
  fillOptions: fillMargoOptions,
  start,
  score: ({ stack }) => ({ black: stack.blackCount, white: stack.whiteCount }),
  endReason: ({ firstCaptor }) => (firstCaptor === EMPTY ? 'score' : 'first-capture'),
  explain: ({ pyramid }, reason) => EXPLANATIONS[reason] ?? `a move is ${describeColumns(pyramid)}`,
  forceable: ['ko'],
};
