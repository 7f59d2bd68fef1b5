import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { eloDifference } from '../../src/arena/elo.js';
import { splitCommand } from '../../src/arena/gtp-process.js';
import { gameFromRecord, gameInfo, readRecords } from '../../src/records/index.js';
import { CLI, kokyu } from './run.js';

const folder = mkdtempSync(join(tmpdir(), 'kokyu-match-'));
afterAll(() => rmSync(folder, { recursive: true }));

const scripted = (words) => `"${process.execPath}" test/fixtures/gtp/engine.js ${words}`;

function match(first, second, flags) {
  const { status, stdout, stderr } = kokyu(['match', first, second, '--json', ...flags.split(' ')]);
  expect(status, stderr).toBe(0);
  return JSON.parse(stdout);
}

test('alternates colours, plays each opening from both sides, and saves every game', () => {
  const file = join(folder, 'games.sgf');
  const engine = `"${process.execPath}" "${CLI}" gtp --game margo --visits 5`;
  const flags = `--game margo --size 4 --games 4 --visits 5 --seed 1 --output ${file}`;
  const { games, wins, draws, losses } = match('1', engine, flags);
  expect(wins + draws + losses).toBe(4);
  expect(games.map(({ color }) => color)).toEqual(['white', 'black', 'white', 'black']);
  expect(games.filter(({ note }) => note)).toEqual([]);

  const records = readRecords(readFileSync(file));
  const openings = records.map((record) => gameFromRecord(record).moves.slice(0, 2).join());
  expect(openings).toEqual([openings[0], openings[0], openings[2], openings[2]]);
  expect(openings[0]).not.toBe(openings[2]);
  expect(records.map((record) => gameInfo(record).result)).toEqual(games.map((at) => at.result));
  expect(gameInfo(records[1]).players.black).toBe('kokyu level 1');
});

test.each([
  ['die', 'F', /stopped with status 3/],
  ['E5,E5', 'F', /illegal move "E5" \(occupied\)/],
  ['nonsense', 'F', /illegal move "nonsense"/],
  ['hang', 'T', /did not answer "genmove/],
])('an engine that answers "%s" loses each game, and the match goes on', (script, how, note) => {
  const timeout = script === 'hang' ? 4 : 60;
  const flags = `--size 9 --games 2 --opening 0 --timeout ${timeout}`;
  const { games, losses } = match(scripted(script), scripted('A1'), flags);
  expect(losses).toBe(2);
  expect(games.map(({ result }) => result)).toEqual([`W+${how}`, `B+${how}`]);
  for (const game of games) expect(game.note).toMatch(note);
});

test('dead stones stand as agreed, and the referee rules on a dispute', () => {
  const [black, white] = ['D1,D2,D3,D4,D5,D6,D7,B3,B4,B5', 'E1,E2,E3,E4,E5,E6,E7,A4'];
  const flags = '--size 7 --games 1 --opening 0 --rules chinese --komi 0';
  const [agreed] = match(scripted(black), scripted(white), flags).games;
  expect(agreed).toEqual({ color: 'black', result: 'W+12', moves: 21 });
  const [disputed] = match(scripted(`${black} a4`), scripted(white), flags).games;
  expect(disputed).toMatchObject({ result: 'B+7', note: expect.stringContaining('A4') });
});

test('prints progress to standard error and the score to standard output', () => {
  const { stdout, stderr } = kokyu(['match', scripted('E5'), scripted('resign'), '--opening', '0']);
  expect(stderr).toContain('Game 10/10 as white: W+R after 0 moves. 10 won, 0 drawn, 0 lost.');
  expect(stdout).toBe(
    'scripted against scripted\nScore  10 won, 0 drawn, 0 lost (100.0%)\nElo    +∞, 95% interval +166 to +∞\n',
  );
});

test.each([
  [['1', 'no-such-engine --gtp'], 1, 'no-such-engine --gtp could not be started'],
  [['1', '2', '--output', folder], 1, 'is a directory'],
  [['1', '21'], 2, 'no level 21'],
  [['1', ''], 2, 'not empty'],
  [['1', '2', '--game', 'margo', '--komi', '1'], 2, 'komi'],
])('%j is refused before any game', (words, status, message) => {
  const stderr = expect.stringContaining(message);
  expect(kokyu(['match', ...words])).toEqual({ status, stdout: '', stderr });
});

test('the Elo interval is that of Wilson', () => {
  // Wilson's 95% interval for 81 of 263 is 0.2553 to 0.3662.
  const { difference, low, high } = eloDifference({ wins: 80, draws: 2, losses: 181 });
  expect([difference, low, high].map(Math.round)).toEqual([-141, -186, -95]);
});

test('a command is split at spaces outside quotes', () => {
  expect(splitCommand(`"C:\\Go engines\\a.exe" --name='b c'  d`)).toEqual([
    'C:\\Go engines\\a.exe',
    '--name=b c',
    'd',
  ]);
});
