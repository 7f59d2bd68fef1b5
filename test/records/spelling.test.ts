import { describe, expect, test } from 'vitest';
import { readRecords, writeSgf } from '../../src/records/index.js';
import { inspected, sample } from './support.js';

/** One field of a record, which must be the same after converting, and then need no repair. */
function fieldOf(text, key) {
  const converted = inspected(writeSgf(readRecords(text)));
  expect(converted).toEqual({ ...inspected(text), warnings: [] });
  return converted[key];
}

test.each([
  ['6.50', 6.5],
  ['7.500000', 7.5],
  ['-1.5', -1.5],
  ['0', 0],
  ['150', 150],
  ['6,5', 6.5],
  ['375', 7.5],
  ['750', 7.5],
  ['325', 6.5],
  ['650', 6.5],
  ['275', 5.5],
  ['550', 5.5],
  ['350', 7],
  ['700', 7],
  ['3.75', 7.5],
  ['3.5', 3.5],
  ['６目半', 6.5],
  ['99999', undefined],
])('KM[%s] is %s', (written, komi) => {
  expect(fieldOf(`(;KM[${written}])`, 'komi')).toBe(komi);
});

test.each(
  Object.entries({
    'B+R': ['B+R', 'b+resign', 'B+Resignation', '黑中盘胜', '231手完, 黒中押し勝ち', '흑 불계승'],
    'W+R': ['White wins by  resign!', 'Black loses by resignation', 'Black resigns'],
    'W+T': ['W+Time', 'w+t', 'Black loses on time', '白时间胜', '백 시간승', '黑超时负'],
    'B+F': ['B+F', 'B+Forfeit'],
    'W+3.5': ['W+3.50', '白3目半勝ち', '백 3집반 승', '250手完, 白3目半勝ち >> 黒12'],
    'W+2': ['W+2.0', 'White wins by 2!', 'White wins, Black loses by 2'],
    'B+0.5': ['黒半目勝ち', '흑 반집승', 'B+0.5'],
    'B+': ['B+', 'B', 'B+AW', '黑胜', 'Black wins'],
    0: ['0', 'Draw', 'jigo'],
    Void: ['Void', 'VOID'],
    '?': ['?'],
  }).flatMap(([result, spellings]) => spellings.map((written) => [written, result])),
)('RE[%s] is %s', (written, result) => {
  expect(fieldOf(`(;RE[${written}])`, 'result')).toBe(result);
});

test.each(
  Object.entries({
    'W+2.5': ['W+2.5 after time penalty', 'W+2.5 (Black would not resign)', 'White wins by 2 1/2'],
    'B+R': ['B+R (on time?)', '白投了', '黒勝ち、白投了', '白认输', 'Black by resignation'],
    'B+F': ['White forfeits', 'Black wins by forfeit', '白反則負け', '黒反則勝ち', '흑 반칙승'],
    'B+T': ['白超时，黑胜', '白時間切れ負け', 'B+Timeout'],
    'W+0.5': [
      '白胜1/4子',
      'W+1/4子',
      '白胜四分之一子',
      '黑贴3又3/4子，白胜¼子',
      'White wins by half a point',
    ],
    'B+5.5': ['黑胜2又3/4子', '黑胜2¾子', '黑胜2.75子', '黒五目半勝ち', '白负2 3/4子'],
    'B+3': ['黑胜1子半', 'Black (9 dan) wins by 3 points after 250 moves'],
    'W+12': ['白十二目勝', 'White 12'],
    'B+': ['Black wins after 200 moves', 'Winner: Black'],
    0: ['0 (jigo)', 'Draw by agreement'],
  }).flatMap(([result, spellings]) => spellings.map((written) => [written, result])),
)('RE[%s] is %s, and the words stay', (written, result) => {
  const text = `(;GC[A note.]RE[${written}])`;
  expect(fieldOf(text, 'result')).toBe(result);
  expect(writeSgf(readRecords(text))).toContain(`GC[A note.\nResult: ${written}]RE[${result}]`);
});

test.each([
  'Black to play',
  'Unfinished, White leads by 5',
  'White did not win',
  'Black probably wins',
  'Black wins, White wins the rematch',
  'Black ran out of time',
  'Black wins by 3 or 4',
  '黑185子胜',
  '黒時間切れ',
  '白番、打ち掛け',
  '흑 무승부',
])('RE[%s] is in doubt, so it is no result and stays as it is', (written) => {
  expect(fieldOf(`(;RE[${written}])`, 'result')).toBeUndefined();
  expect(writeSgf(readRecords(`(;RE[${written}])`))).toContain(`RE[${written}])`);
});

test('a time of day stays in the record, and a mere spelling does not', () => {
  expect(writeSgf(readRecords('(;DT[2019/4/6 21:15]RE[b+resign])'))).toContain(
    'DT[2019-04-06]RE[B+R]GC[Date: 2019/4/6 21:15])',
  );
});

test.each([
  ['tygem.gib', 'Result: 백 3집반 승\nDate: 2024-03-09 10:30'],
  ['wbaduk.ngf', 'Result: White loses on time\nDate: 2024-03-09 10:30'],
  ['pandanet.ugf', 'Date: 2024-03-09 10:30'],
])('%s keeps its own words and its time of day', (name, words) => {
  expect(readRecords(sample(name))[0].root.properties.GC[0]).toContain(words);
});

test('a result or date that cannot be read is absent, but stays in the file', () => {
  const text = '(;RE[unfinished]DT[Edo period])';
  expect([fieldOf(text, 'result'), fieldOf(text, 'date')]).toEqual([undefined, undefined]);
  expect(writeSgf(readRecords(text))).toContain('RE[unfinished]DT[Edo period]');
});

test.each([
  ['2019.04.06', '2019-04-06'],
  ['2019/4/6', '2019-04-06'],
  ['20190406', '2019-04-06'],
  ['2019年4月6日', '2019-04-06'],
  ['2019-04-06,07', '2019-04-06'],
  ['2019-04-06T21:15:00Z', '2019-04-06'],
  ['Published 2019-04-06', '2019-04-06'],
  ['2019-04', '2019-04'],
  ['2019-04,2019-05-02', '2019-04'],
  ['2019-04-00', '2019-04'],
  ['2019', '2019'],
  ['2019-13-01', undefined],
  ['06/04/2019', undefined],
])('DT[%s] is %s', (written, date) => {
  expect(fieldOf(`(;DT[${written}])`, 'date')).toBe(date);
});

test.each([
  ['Japanese Rules', 'japanese'],
  ['jp', 'japanese'],
  ['CN', 'chinese'],
  ['KR', 'korean'],
  ['French', 'aga'],
  ['new_zealand rules', 'new-zealand'],
  ['Tromp Taylor', 'tromp-taylor'],
  ['GOE', 'ing'],
  ['Old Chinese', 'Old Chinese'],
])('RU[%s] is %s', (written, rules) => {
  expect(fieldOf(`(;RU[${written}])`, 'rules')).toBe(rules);
});

describe('handicap', () => {
  test.each([
    ['HA[3];W[aa]', ['D16', 'D4', 'Q16']],
    ['SZ[9]HA[2];C[hello];W[aa]', ['C3', 'G7']],
    ['HA[3];B[aa]', ['A19']],
    ['HA[1];W[aa]', []],
    ['HA[3]', []],
    ['SZ[6]HA[2];W[aa]', []],
    ['HA[3];AB[bb][cc];W[aa]', ['B18', 'C17']],
    [';B[bb];B[cc];W[aa]', ['B18', 'C17']],
  ])('%s leaves Black on %j', (text, stones) => {
    expect(fieldOf(`(;${text})`, 'black')).toEqual(stones);
  });

  test.each([
    ['HA[2];B[bb];B[cc];W[aa]', ['W A19']],
    ['HA[2]PL[B];B[bb];W[];B[cc];W[aa]', ['W A19']],
    ['HA[2];B[bb];W[tt];B[cc];W[];B[]', ['W pass', 'B pass']],
  ])('%s opens with its handicap', (text, moves) => {
    const written = writeSgf(readRecords(`(;${text})`));
    expect(written).toContain('HA[2]AB[bb][cc]\n;W');
    expect(fieldOf(`(;${text})`, 'moves')).toEqual(moves);
  });

  test.each(['HA[3];B[bb];B[cc];W[aa]', 'HA[2];B[bb];W[aa];B[cc]'])('%s does not', (text) => {
    expect(fieldOf(`(;${text})`, 'moves')).toHaveLength(3);
  });

  test('a variation keeps the board that it left', () => {
    const text = '(;HA[2];B[bb](;B[cc];W[aa])(;W[cc]))';
    expect(fieldOf(text, 'moves')).toEqual(['W A19']);
    expect(writeSgf(readRecords(text))).toContain('AB[bb]\n;\n(;AB[cc];W[aa])\n(;W[cc]))');
  });

  test('the stones are written in the root, beside HA', () => {
    expect(writeSgf(readRecords('(;HA[2];AB[pd][dp];W[dd])'))).toBe(
      '(;GM[1]FF[4]CA[UTF-8]SZ[19]HA[2]AB[pd][dp]\n;W[dd])\n',
    );
  });
});

describe('Fox', () => {
  const fox = (rest) => `(;AP[GNU Go:3.8]AP[foxwq]${rest})`;

  test.each([
    ['KM[0]HA[0]RU[Chinese];B[aa]', 7.5],
    ['KM[0]HA[0]RU[Japanese];B[aa]', 6.5],
    ['KM[0]HA[1]RU[Chinese];B[aa]', 0],
    ['KM[375]HA[1];B[aa]', 0],
    ['KM[0]HA[0];AB[dd][pp];W[aa]', 0],
    ['KM[0]HA[0];B[dd];B[pp];W[aa]', 0],
  ])('%s has komi %s', (rest, komi) => {
    expect(fieldOf(fox(rest), 'komi')).toBe(komi);
  });

  test('komi 0 stays in a file from elsewhere', () => {
    expect(fieldOf('(;KM[0]HA[0];B[aa])', 'komi')).toBe(0);
  });

  test.each([';B[dd];B[pp]C[kept];B[dp];W[pd]', '(;B[dd](;B[pp]C[kept](;B[dp](;W[pd]))))'])(
    'black moves in a row are the handicap: %s',
    (moves) => {
      const text = fox(`HA[9]${moves}`);
      expect(fieldOf(text, 'handicap')).toBe(3);
      expect(inspected(text)).toMatchObject({ moves: ['W Q16'], black: ['D16', 'D4', 'Q4'] });
      expect(writeSgf(readRecords(text))).toContain('AB[dd][pp][dp]\n;C[kept];W[pd])');
    },
  );
});
