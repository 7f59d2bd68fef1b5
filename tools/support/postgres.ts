import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, existsSync, mkdtempSync, readdirSync, realpathSync, rmSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import pg from 'pg';
import { findOrInstall } from './programs.js';

const DEBIAN_FOLDER = '/usr/lib/postgresql';
const NOBODY = 65534;
export const PASSWORD = 'not-for-the-log';

const initdbPath = () =>
  findOrInstall({
    names: ['initdb'],
    setting: 'KOKYU_INITDB',
    aptPackage: 'postgresql',
    folders: () =>
      (existsSync(DEBIAN_FOLDER) ? readdirSync(DEBIAN_FOLDER) : []).map((version) =>
        join(DEBIAN_FOLDER, version, 'bin'),
      ),
  });

export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

export async function queryPostgres(url: string, text: string) {
  const client = new pg.Client(url);
  await client.connect();
  return client.query(text).finally(() => client.end());
}

/** Starts a real PostgreSQL of its own, on loopback, in a temporary folder. */
export async function startPostgres() {
  const programs = dirname(realpathSync(initdbPath()));
  const folder = mkdtempSync(join(tmpdir(), 'kokyu-postgres-'));
  // PostgreSQL refuses to run as root.
  const user = process.getuid?.() === 0 ? { uid: NOBODY, gid: NOBODY } : {};
  if (user.uid) chownSync(folder, NOBODY, NOBODY);
  const options = { ...user, cwd: folder, env: { ...process.env, LC_ALL: 'C' } };
  const init = ['-D', folder, '-U', 'kokyu', '-A', 'trust', '-E', 'UTF8', '--no-sync'];
  execFileSync(join(programs, 'initdb'), init, options);
  const port = await freePort();
  const urlOf = (name: string) => `postgres://kokyu:${PASSWORD}@127.0.0.1:${port}/${name}`;
  let databases = 0;
  let halt = async () => {};

  async function start() {
    const words = ['-D', folder, '-h', '127.0.0.1', '-p', String(port), '-k', ''];
    const child = spawn(join(programs, 'postgres'), words, options);
    const closed = once(child, 'close');
    const crash = () => child.kill('SIGQUIT');
    process.once('exit', crash);
    halt = async () => {
      process.off('exit', crash);
      crash();
      await closed;
    };
    let log = '';
    await new Promise<void>((resolve, reject) => {
      child.stderr.on('data', (text) => {
        if ((log += text).includes('ready to accept connections')) resolve();
      });
      void closed.then(() => reject(new Error(`PostgreSQL ended: ${log}`)));
    });
  }

  await start();
  return {
    start,
    /** Stops at once, with no checkpoint, as in a crash. */
    halt: () => halt(),
    /** The URL of a new, empty database. */
    async newDatabase() {
      const name = `games${++databases}`;
      await queryPostgres(urlOf('postgres'), `create database ${name}`);
      return urlOf(name);
    },
    async remove() {
      await halt();
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
