// Holds what the Go lessons say of life and death against GNU Go, which shares no code with us.
import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { gameOn } from '../../src/app/learn/facts.js';
import { listOf } from '../../src/puzzles/puzzle.js';
import { gnuGoPath } from '../../tools/support/programs.js';
import { COURSES } from './teaching.js';

const STEPS = new Map(
  Object.values(COURSES).flatMap(({ name, lessons }) =>
    lessons.flatMap(({ id, steps }) =>
      steps
        .map((step, at) => [`${name}/${id}/${at + 1}`, step] as const)
        .filter(([, { board }]) => board.options.game === 'go'),
    ),
  ),
);

const TWO_WALLS = [{ alive: 'C3 D3' }];
const LAST_POSITION = [{ alive: 'C4 E4', dead: 'B3' }];
const SEKI = [{ alive: 'A1 G1 C2 E2' }, { after: 'pass', alive: 'A1 G1 C2 E2' }];
const TWO_EYED = [{ alive: 'B2 A3' }];
const MAKING_EYES = [
  { after: 'B1', alive: 'B2 A3' },
  { after: 'pass B1', alive: 'A3', dead: 'B2' },
];

/** What each step's words take for granted, whoever moves first. The rules' diagrams are these too. */
const CLAIMS = {
  'blocks-to-stones/eyes/2': [{ alive: 'A3', dead: 'B2' }],
  'blocks-to-stones/eyes/3': TWO_EYED,
  'blocks-to-stones/eyes/4': MAKING_EYES,
  'blocks-to-stones/score/1': TWO_WALLS,
  'blocks-to-stones/score/2': TWO_WALLS,
  'go/board/3': TWO_WALLS,
  'go/eyes/1': [{ alive: 'A3', dead: 'B2' }],
  'go/eyes/2': TWO_EYED,
  'go/eyes/3': MAKING_EYES,
  'go/eyes/4': [
    { after: 'B1', alive: 'A3', dead: 'B2' },
    { after: 'pass B1', alive: 'A3 B2' },
  ],
  'go/seki/1': SEKI,
  'go/seki/2': SEKI,
  'go/pass/1': [
    { after: 'D1', alive: 'C4 E4' },
    { after: 'C1', alive: 'C4 E4' },
  ],
  'go/pass/2': LAST_POSITION,
  'go/pass/3': LAST_POSITION,
  'go/counting/1': LAST_POSITION,
  'go/counting/2': LAST_POSITION,
  'go/komi/1': LAST_POSITION,
  'go/chase/1': [
    { after: 'B1', alive: 'B2 A3' },
    { after: 'G6 B1', alive: 'A3', dead: 'B2' },
  ],
};

/** Open boards, where the words are advice and say nothing of any group's fate. */
const ADVICE_ONLY = ['go/corners/1'];

function statusesOf(game, stones: string[]) {
  const setUp = ['black', 'white'].flatMap((color) =>
    game.pieces(color).map((at) => `play ${color} ${at}`),
  );
  const questions = stones.map((stone) => `dragon_status ${stone}`);
  const input = [`boardsize ${game.options.size}`, ...setUp, ...questions, ''].join('\n');
  const { stdout } = spawnSync(gnuGoPath(), ['--mode', 'gtp'], { input, encoding: 'utf8' });
  const answers = stdout.trim().split('\n\n').slice(-stones.length);
  return Object.fromEntries(stones.map((stone, at) => [stone, answers[at].split(' ')[1]]));
}

test.each(Object.entries(CLAIMS))('%s', (name, claims) => {
  for (const { after, alive, dead } of claims) {
    const game = gameOn(STEPS.get(name).board);
    for (const move of listOf(after)) game.play(move);
    const wanted = Object.fromEntries([
      ...listOf(alive).map((stone) => [stone, 'alive']),
      ...listOf(dead).map((stone) => [stone, 'dead']),
    ]);
    expect(statusesOf(game, Object.keys(wanted)), after).toEqual(wanted);
  }
});

test('every step that speaks of life, eyes or a count has its claims listed', () => {
  const speaking = [...STEPS].filter(([, { say, done }]) =>
    /\b(a?live|lives|dead|eyes?|seki|territory|wins)\b/i.test(
      `${say.en} ${done.en}`.replace('first wins', ''),
    ),
  );
  expect(speaking.map(([name]) => name).filter((name) => !CLAIMS[name])).toEqual(ADVICE_ONLY);
});

test('in the seki, the outer walls can never be captured', () => {
  const game = gameOn(STEPS.get('go/seki/1').board);
  expect(['A7', 'C7'].map((eye) => game.whyIllegal(eye))).toEqual(['suicide', 'suicide']);
  game.play('pass');
  expect(['F7', 'F5'].map((eye) => game.whyIllegal(eye))).toEqual(['suicide', 'suicide']);
});
