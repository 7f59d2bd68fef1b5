import { describe, expect, test } from 'vitest';
import { stepOfFile } from '../../src/app/puzzles/sets/file-step.js';
import { isPlainlyProblem, posed } from '../../src/app/puzzles/sets/problem-file.js';
import { createEngineClient } from '../../src/engine/node/client.js';
import { transcriptOf } from '../../src/games/transcript.js';
import { ProblemTree } from '../../src/puzzles/problem-tree.js';
import { verdictOn } from '../../src/puzzles/verdict-marks.js';
import { readRecords } from '../../src/records/index.js';

const read = (sgf) => readRecords(sgf)[0];
const verdictOf = (comment) =>
  verdictOn({ properties: { B: ['aa'], C: [comment] }, children: [] }, 'black');

test.each([
  'RIGHT',
  'Well played.RIGHT',
  'A wrong-looking move. RIGHT',
  'Correct',
  'Correct!',
  'Also correct.',
  'also correct',
  'This is also correct, but slower.',
  'That’s right.',
  'Correct answer',
  'Correct. White A is wrong.',
  'White cannot make an eye. Correct.',
  'Solution',
  'Success',
  'Solved!',
  '+',
  '正解',
  '正解図',
  '正解：扳',
  '正确',
  '정해',
  '정답입니다',
])('%j marks a line as right', (comment) => expect(verdictOf(comment)).toBe('right'));

test.each([
  'Wrong',
  'Wrong. The correct move is A.',
  'Incorrect',
  'This is not correct.',
  'Not quite right.',
  'Black fails.',
  'Failure 2',
  'This move is wrong',
  '不正解',
  '失敗図',
  '失败：立',
  '실패',
  '오답',
])('%j marks a line as wrong', (comment) => expect(verdictOf(comment)).toBe('wrong'));

test.each([
  'The correct move is A.',
  'Almost correct.',
  'Right side stones are dead.',
  'White lives on the right.',
  'The solution was to descend.',
  '正解はAです',
  '变化图',
  'COPYRIGHT',
  '',
])('%j says neither', (comment) => expect(verdictOf(comment)).toBeUndefined());

/** Every line that ends right. */
function rightLines(nodes) {
  const tree = new ProblemTree(read(`(;SZ[9]AB[ii]${nodes})`));
  const linesFrom = (node, line) => {
    const next = node.children.filter((child) => tree.isRight(child));
    return next.length > 0
      ? next.flatMap((child) => linesFrom(child, [...line, child]))
      : [tree.movesOf(line).join(' ')];
  };
  return linesFrom(tree.first, []);
}

test.each([
  ['nothing marked: the main line', '(;B[aa];W[ba](;B[ca])(;B[da]))(;B[ea])', ['A9 B9 C9']],
  [
    'marks at the ends',
    '(;B[aa];W[ba])(;B[ea];W[ba](;B[ca]C[Correct])(;B[da]C[Also correct.])(;B[fa]))',
    ['E9 B9 C9', 'E9 B9 D9'],
  ],
  [
    'a mark at the start, and the opponent’s variations',
    '(;B[aa]C[失败])(;B[ea]N[正解](;W[ba](;B[ca])(;B[ga]))(;W[da];B[fa]))',
    ['E9 B9 C9', 'E9 D9 F9'],
  ],
  [
    'a later mark corrects an earlier one',
    ';B[aa]C[Correct];W[ba](;B[ca])(;B[da]C[Correct])',
    ['A9 B9 D9'],
  ],
  ['only wrong lines marked', '(;B[aa]WV[];W[ba])(;B[ca])(;B[da]BM[1])(;B[ea])', ['C9', 'E9']],
  ['tesuji and interesting', '(;B[aa]DO[])(;B[ba];W[ca]TE[1])(;B[da]IT[])', ['B9 C9', 'D9']],
  ['the opponent’s tesuji', '(;B[aa];W[ba]TE[1];B[ca])(;B[da]TE[1])', ['D9']],
  ['good for the solver', 'PL[W](;W[aa]GB[1])(;W[ba]GW[1])', ['B9']],
  ['setup in a second node', ';AW[hh](;B[aa])(;B[ba]C[RIGHT])', ['B9']],
])('%s', (_, nodes, lines) => expect(rightLines(nodes)).toEqual(lines));

test('only a marked position is taken for a problem unasked', () => {
  const files = [
    'AB[aa];B[bb]C[RIGHT]',
    'AB[aa];B[bb]',
    ';B[bb]C[RIGHT]',
    'HA[2]AB[dd][pp];W[bb]BM[1];B[cc]',
    'AB[aa]RE[B+R];B[bb]TE[1]',
  ];
  expect(files.map((nodes) => isPlainlyProblem(read(`(;${nodes})`)))).toEqual([
    true,
    false,
    false,
    false,
    false,
  ]);
});

describe('a file in the trainer', () => {
  const unasked = () => Promise.reject(new Error('The solver was asked.'));
  const stepOf = (sgf, solve = unasked) => stepOfFile(posed(read(sgf)), solve);

  test.each([
    ['Black to kill.\n\nhttps://example.org/', 'Black to kill.'],
    ['Find the tesuji.', 'Black to play. Find the tesuji.'],
    ['Black to live. B1 is the vital point.', 'Black to live.'],
    ['The answer is the hane.', 'Black to play.'],
  ])('the comment %j is posed as %j', (comment, goal) => {
    expect(stepOf(`(;SZ[9]AB[aa]C[${comment}];B[bb])`).say.en).toBe(goal);
  });

  test('a mark on the answer is left out, and one on a stone or a choice stays', () => {
    const marks = (more) =>
      stepOf(`(;SZ[9]AB[aa]TR[aa]${more};B[bb])`).marks.map(({ kind, text }) => text ?? kind);
    expect(['CR[bb]', 'LB[bb:1][cc:2]', 'LB[bb:A][cc:B]'].map(marks)).toEqual([
      ['triangle'],
      ['triangle'],
      ['triangle', 'A', 'B'],
    ]);
  });

  test('a wrong line is played out with its comment, and a right one is answered', async () => {
    const { judge } = stepOf(
      '(;SZ[9]AB[ii](;B[aa];W[ba];B[ca]C[Too slow.])(;B[ea];W[fa];B[ga]C[Good.RIGHT]))',
    ).task;
    expect(await judge.reply(['A9'])).toMatchObject({
      outcome: 'wrong',
      line: ['B9', 'C9'],
      say: { en: 'That does not work. Too slow.' },
    });
    expect(await judge.reply(['E9'])).toMatchObject({ outcome: 'right', line: ['F9'] });
    expect(await judge.reply(['E9', 'F9', 'G9'])).toMatchObject({
      outcome: 'solved',
      say: { en: 'That is right. Good.' },
    });
  });

  test('in BlockGo any block that makes the capture is right', async () => {
    const { judge } = stepOf('(;GM[4101]SZ[9]KOKYU[1]AB[A2]AW[A1];B[B1]C[RIGHT])').task;
    const outcomes = await Promise.all(['B1-D1', 'B1-C3', 'C1'].map((move) => judge.reply([move])));
    expect(outcomes.map(({ outcome }) => outcome)).toEqual(['solved', 'solved', 'wrong']);
    expect(outcomes[2].say.en).toContain('not in this problem’s answers');
  });

  test('the solver accepts or refutes a Go move that the file lacks, and admits when it cannot tell', async () => {
    const engine = await createEngineClient({ seed: 1 });
    const solve = (game, group) => engine.solve(transcriptOf(game), { group, timeMs: 3000 });
    // Black's eye is three points in a row.
    const corner = '(;SZ[9]AB[ah][bh][ch][dh][di]AW[ag][bg][cg][dg][eg][eh][ei][gc];B[bi]C[RIGHT])';
    const refuted = await stepOf(corner, solve).task.judge.reply(['A1']);
    expect([refuted.outcome, refuted.say.en]).toEqual([
      'wrong',
      expect.stringContaining('has an answer'),
    ]);

    const open =
      '(;SZ[9]AB[ah][bh][ch][dh][eh]AW[ag][bg][cg][dg][eg][fg][fh][fi][gc];B[ei]C[RIGHT])';
    const { moves } = await solve(posed(read(open)).game);
    const other = moves.find((move) => move !== 'E1');
    expect(await stepOf(open, solve).task.judge.reply([other])).toMatchObject({
      outcome: 'solved',
      say: { en: 'That works too.' },
    });

    const opening = await stepOf('(;SZ[19]AB[pd]AW[dp];B[pp]C[RIGHT])', solve).task.judge.reply([
      'D16',
    ]);
    expect(opening.say.en).toContain('not in this problem’s answers');
    await engine.close();
  });
});
