import { readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { createGame, OptionError } from 'kokyu';
import { readRecords, recordFromGame, writeSgf } from 'kokyu/records';
import { reviewRecord } from 'kokyu/review';
import { expect, test } from 'vitest';
import { kokyu } from '../cli/run.js';
import { gameOn, margo } from './boards.js';

const fileOf = (game) => `examples/records/${game}.sgf`;
const recordOf = (game) => readRecords(readFileSync(fileOf(game)))[0];

test.each(['go', 'blockgo', 'margo'])(
  '%s: the command on three threads writes what the function gives on one',
  async (game) => {
    const original = recordOf(game);
    const before = structuredClone(original);
    const progress = [];
    const onProgress = (each) => progress.push(each);
    const { record, moves } = await reviewRecord(original, { visits: 12, onProgress });
    const { stdout, stderr } = kokyu(['review', fileOf(game), '--visits', '12', '--threads', '3']);
    expect(stdout).toBe(writeSgf(record));
    expect(original).toEqual(before);

    const played = JSON.parse(kokyu(['inspect', fileOf(game), '--json']).stdout).moves;
    const total = played.length;
    expect(
      moves.map(({ number, color, move }) => [number, `${color[0].toUpperCase()} ${move}`]),
    ).toEqual(played.map((move, index) => [index + 1, move]));
    expect(progress).toEqual(Array.from({ length: total + 1 }, (_, done) => ({ done, total })));
    expect(stderr.match(/: move \d+ of \d+\n/g)).toHaveLength(10);

    const sentences = moves.flatMap(({ sentence }) => sentence ?? []);
    expect(sentences.length).toBeGreaterThan(0);
    expect(stdout.match(/(?<=\[kokyu \S+ )[^\]]*/g)?.sort()).toEqual(sentences.sort());
    for (const { lead, loss, grade, better, sentence } of moves) {
      expect([Number.isFinite(lead), loss >= 0]).toEqual([true, true]);
      expect([better === null, sentence === null]).toEqual([grade === null, grade === null]);
    }
  },
);

test('the figures are the same on any number of threads, and the command takes every core', async () => {
  const [one, four] = await Promise.all(
    [1, 4].map((threads) => reviewRecord(recordOf('margo'), { visits: 8, threads })),
  );
  expect(four.moves).toEqual(one.moves);
  const help = kokyu(['review', '--help']).stdout.replace(/\s+/g, ' ');
  expect(help).toContain(`the same review (default: ${Math.min(16, availableParallelism())})`);
});

test('a missed capture is graded, and the lead is Black’s whoever moves', async () => {
  const after = async (move) => {
    const game = gameOn(margo(4, 'A5 C5 E1 G7', 'A1 A3 C3 C1 G1'));
    game.play(move);
    return (await reviewRecord(game, { lang: 'ja' })).moves[0];
  };
  const [missed, taken] = await Promise.all(['A7', 'E3'].map(after));
  expect(missed).toMatchObject({ better: 'E3', sentence: expect.stringContaining('玉4個') });
  expect(missed.loss).toBeGreaterThan(3);
  expect(taken).toMatchObject({ loss: 0, grade: null, better: null, sentence: null });
  expect((taken.lead - missed.lead) * (taken.color === 'black' ? 1 : -1)).toBeGreaterThan(3);
});

test('a signal stops it with its reason, before or during the work', async () => {
  const stop = new AbortController();
  const onProgress = ({ done }) => done === 2 && stop.abort('enough');
  const options = { visits: 8, threads: 2, signal: stop.signal, onProgress };
  await expect(reviewRecord(recordOf('go'), options)).rejects.toBe('enough');
  await expect(reviewRecord(recordOf('go'), options)).rejects.toBe('enough');
});

test('a record without moves comes back as it was', async () => {
  const original = recordFromGame(createGame({ game: 'blockgo' }));
  expect(await reviewRecord(original)).toEqual({ record: original, moves: [] });
});

test.each([
  { visits: 1 },
  { visits: '64' },
  { lang: 'fr' },
  { threads: 0 },
  { seed: 0.5 },
  { model: 7 },
  { model: 'missing.bin.gz' },
  { onProgress: true },
  { signal: {} },
  { level: 3 },
])('%j is an error that names the option', async (options) => {
  const error = await reviewRecord(recordOf('go'), options).catch((thrown) => thrown);
  expect([error instanceof OptionError, error.option]).toEqual([true, Object.keys(options)[0]]);
});
