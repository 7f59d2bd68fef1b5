import { copyFileSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, test, vi } from 'vitest';
import { usualDatabaseFile } from '../../src/server/store/usual-file.js';
import { kokyu } from '../cli/run.js';
import { freePort } from '../../tools/support/postgres.js';
import { create, startGame } from './client.js';
import { serveApart, serveHere, temporaryDatabase, temporaryFolder } from './setup.js';

afterEach(() => void vi.unstubAllEnvs());

test('SIGTERM ends the streams and leaves the whole database in its file', async () => {
  const db = temporaryDatabase();
  const server = await serveApart({ db, flags: ['--max-board', '9'] });
  expect((await create(server.url, { options: { game: 'go' } })).status).toBe(400);
  const game = await startGame(server.url);
  const stream = await game.watch();
  await game.play('E5');

  expect(await server.stop()).toBe(0);
  expect(await stream.ended).toBe('ended');
  const logged = server.output.stderr.trim().split('\n');
  expect(logged.map((line) => JSON.parse(line).event)).toEqual(['started', 'stopped']);
  const copy = temporaryDatabase();
  copyFileSync(db, copy);
  expect((await game.via((await serveHere({ db: copy })).url).state()).moves).toEqual(['E5']);
});

test('a backup of a running server can be served, and replaces no file', async () => {
  const [db, copy] = [temporaryDatabase(), temporaryDatabase()];
  const game = await startGame((await serveHere({ db })).url);
  await game.play('E5');
  expect(kokyu(['backup', copy, '--db', db])).toMatchObject({ status: 0, stderr: '' });
  await game.play('C3');
  expect(kokyu(['backup', copy, '--db', db]).stderr).toContain('exists already');

  const restored = game.via((await serveHere({ db: copy })).url);
  await restored.play('G7');
  expect((await restored.state()).moves).toEqual(['E5', 'G7']);
});

test('a port in use is named, and avoided when none was asked for', async () => {
  const [first, second] = [
    await serveHere({ port: undefined }),
    await serveHere({ port: undefined }),
  ];
  expect(second.url).not.toBe(first.url);
  const { port } = new URL(first.url);
  const { status, stderr } = kokyu(['serve', '--port', port, '--db', temporaryDatabase()]);
  expect(status).toBe(1);
  expect(stderr).toMatch(new RegExp(`^kokyu: Port ${port} is already in use.*\n$`));
});

test('a database that cannot be used is named with the cause, and left as it was', async () => {
  const folder = temporaryFolder();
  const notes = join(folder, 'notes.txt');
  writeFileSync(notes, 'not a database, but long enough to be mistaken for one');
  await expect(serveHere({ db: notes })).rejects.toThrow(/notes.txt: file is not a database/);
  expect(readFileSync(notes, 'utf8')).toMatch(/^not a database/);
  expect(readdirSync(folder)).toEqual(['notes.txt']);
  await expect(serveHere({ db: folder })).rejects.toThrow('it is a folder');
  await expect(serveHere({ db: 'mysql://127.0.0.1/games' })).rejects.toThrow('postgres://');

  const address = `127.0.0.1:${await freePort()}`;
  await expect(
    serveHere({ db: `postgres://me:secret@${address}/games?password=secret` }),
  ).rejects.toThrow(`Cannot use the database postgres://${address}/games: connect ECONNREFUSED`);
});

test("without --db, games go to the user's data folder, or else to a temporary one", () => {
  const [data, temporary] = [temporaryFolder(), temporaryFolder()];
  const log = vi.fn();
  vi.stubEnv('TMPDIR', temporary);
  vi.stubEnv('XDG_DATA_HOME', data);
  expect(usualDatabaseFile(log)).toBe(join(data, 'kokyu', 'games.db'));
  expect(log).not.toHaveBeenCalled();

  writeFileSync(join(data, 'file'), '');
  vi.stubEnv('XDG_DATA_HOME', join(data, 'file'));
  expect(usualDatabaseFile(log)).toContain(temporary);
  expect(log).toHaveBeenCalledWith('warn', 'no-data-folder', expect.anything());
});
