import { execFileSync } from 'node:child_process';
import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { connectSqlite } from '../../src/server/store/sqlite.js';
import { queryPostgres, startPostgres } from '../../tools/support/postgres.js';
import { kokyu } from '../cli/run.js';
import { call, create, startGame } from './client.js';
import { serveApart, serveHere, temporaryDatabase, temporaryFolder } from './setup.js';

const PRIVATE_URL = 'http://192.168.1.5:5959';

// The tests listen on loopback alone, where a server has no address for other devices.
vi.mock('../../src/server/addresses.js', () => ({
  addressesOf: ({ port }) => ({ url: `http://127.0.0.1:${port}`, networkUrls: [PRIVATE_URL] }),
}));

const eventsOf = ({ output }) =>
  output.stderr
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line).event);

const rowsIn = (connection, table) => connection.prepare(`select * from ${table}`).all().length;

test.each([
  [{}, {}, PRIVATE_URL],
  [{}, { Origin: 'http://localhost:5959' }, PRIVATE_URL],
  [{ trustProxy: true }, {}, undefined],
  [{}, { 'X-Forwarded-For': '203.0.113.7' }, undefined],
  [{}, { Origin: 'https://go.example' }, undefined],
])('with %j and the headers %j, the address for invitations is %s', async (flags, headers, url) => {
  const { body } = await create((await serveHere(flags)).url, {}, headers);
  expect([typeof body.id, body.networkUrl]).toEqual(['string', url]);
});

test('a locked SQLite file holds up writes alone, which go through when it is free', async () => {
  const db = temporaryDatabase();
  const server = await serveApart({ db });
  const game = await startGame(server.url);
  const other = connectSqlite(db);
  other.exec('begin immediate');

  let answer;
  const moving = game.move(0, 0, 'E5').then((it) => (answer = it));
  await sleep(200);
  expect((await fetch(`${server.url}/no-such-file`)).status).toBe(404);
  expect((await call(`${server.url}/healthz`)).status).toBe(200);
  expect(answer).toBeUndefined();

  other.exec('commit');
  expect((await moving).status).toBe(200);
  expect((await game.state()).moves).toEqual(['E5']);
});

test('writes of several kinds wait for a lock together, and then all are on disk', async () => {
  const db = temporaryDatabase();
  const { url } = await serveHere({ db });
  const game = await startGame(url);
  const other = connectSqlite(db);
  other.exec('begin immediate; update kokyu_games set created_at = created_at + 1');

  const waiting = [game.move(0, 0, 'E5'), create(url)];
  await sleep(200);
  await call(`${url}/healthz`);
  other.exec('commit');

  expect((await Promise.all(waiting)).map(({ status }) => status)).toEqual([200, 201]);
  expect([rowsIn(other, 'kokyu_games'), rowsIn(other, 'kokyu_events')]).toEqual([2, 1]);
});

test('a lock that stays is answered with 503, and what is written after it is on disk', async () => {
  const db = temporaryDatabase();
  const { url } = await serveHere({ db });
  const game = await startGame(url);
  const other = connectSqlite(db);
  other.exec('begin immediate');
  expect(await game.move(0, 0, 'E5')).toMatchObject({ status: 503, code: 'unavailable' });
  other.exec('commit');

  expect((await create(url)).status).toBe(201);
  expect(rowsIn(other, 'kokyu_games')).toBe(2);
  await game.play('E5 C3');
  expect((await game.state()).moves).toEqual(['E5', 'C3']);
});

test.skipIf(process.platform === 'win32')('a backup is as private as the database', async () => {
  const [db, copy] = [temporaryDatabase(), temporaryDatabase()];
  await serveHere({ db });
  kokyu(['backup', copy, '--db', db]);
  expect([db, copy].map((file) => statSync(file).mode & 0o777)).toEqual([0o600, 0o600]);
});

test('where libsql has no binary, the server runs without games and says why', async () => {
  const preload = join(temporaryFolder(), 'platform.cjs');
  writeFileSync(preload, "Object.defineProperty(process, 'arch', { value: 'riscv64' });");
  vi.stubEnv('NODE_OPTIONS', `--require ${JSON.stringify(preload)}`);
  onTestFinished(() => void vi.unstubAllEnvs());
  const server = await serveApart();

  expect(server.output.stdout).toMatch(/Online play is off: .*libsql.*riscv64.*--db postgres/);
  expect(await create(server.url)).toMatchObject({ status: 503, code: 'no-database' });
  expect(await call(`${server.url}/healthz`)).toMatchObject({ status: 503, code: 'no-database' });
  expect(await (await fetch(server.url)).text()).toMatch(/<!doctype html>/i);
  expect(await server.stop()).toBe(0);
  expect(eventsOf(server)).toEqual(['no-database', 'started', 'stopped']);
});

describe('sslmode means what it means to psql', () => {
  async function postgresWith(tls?) {
    const postgres = await startPostgres(tls);
    onTestFinished(() => postgres.remove());
    return postgres.newDatabase();
  }

  async function isEncrypted(db, query) {
    const server = await serveApart({ db: `${db}?${query}` });
    const { rows } = await queryPostgres(
      db,
      "select distinct ssl from pg_stat_ssl join pg_stat_activity using (pid) where application_name = 'kokyu'",
    );
    await server.stop();
    expect(eventsOf(server)).toEqual(['started', 'stopped']);
    return rows.map(({ ssl }) => ssl);
  }

  test('with a certificate that the host signed itself', async () => {
    const [cert, key] = ['cert.pem', 'key.pem'].map((name) => join(temporaryFolder(), name));
    const request = 'req -x509 -newkey rsa:2048 -nodes -subj /CN=db.example'.split(' ');
    execFileSync('openssl', [...request, '-out', cert, '-keyout', key], { stdio: 'pipe' });
    const db = await postgresWith({ cert: readFileSync(cert), key: readFileSync(key) });

    const root = `sslrootcert=${encodeURIComponent(cert)}`;
    for (const query of ['sslmode=require', 'sslmode=prefer', `sslmode=verify-ca&${root}`]) {
      expect(await isEncrypted(db, query), query).toEqual([true]);
    }
    for (const [query, cause] of [
      ['sslmode=verify-full', /self.signed/],
      ['sslmode=verify-ca', /self.signed/],
      ['sslrootcert=system', /self.signed/],
      [`sslmode=verify-full&${root}`, /does not match/],
    ]) {
      await expect(serveHere({ db: `${db}?${query}` })).rejects.toThrow(cause);
    }
  });

  test('with a host that has no TLS', async () => {
    const db = await postgresWith();
    expect(await isEncrypted(db, 'sslmode=prefer')).toEqual([false]);
    await expect(serveHere({ db: `${db}?sslmode=require` })).rejects.toThrow(
      'does not support SSL',
    );
  });
});
