import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import {
  chownSync,
  existsSync,
  mkdtempSync,
  readdirSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import pg from 'pg';
import { findOrInstall } from './programs.js';

const NOBODY = 65534;
export const PASSWORD = 'not-for-the-log';

/** Debian, Homebrew and the Windows installer keep a folder for each version, none of them on PATH. */
function installedVersions() {
  const parents = ['/usr/lib/postgresql', '/opt/homebrew/opt', '/usr/local/opt'];
  if (process.env.ProgramFiles) parents.push(join(process.env.ProgramFiles, 'PostgreSQL'));
  return parents
    .filter(existsSync)
    .flatMap((parent) => readdirSync(parent).map((version) => join(parent, version, 'bin')));
}

export const initdbPath = () =>
  findOrInstall({
    names: ['initdb'],
    setting: 'KOKYU_INITDB',
    aptPackage: 'postgresql',
    elsewhere: {
      darwin: 'Run "brew install postgresql@17"',
      win32: 'Run "winget install PostgreSQL.PostgreSQL.17"',
    },
    folders: installedVersions,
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

/** Starts a real PostgreSQL of its own, on loopback, in a temporary folder. With `tls`, it offers TLS. */
export async function startPostgres(tls?: { cert: string; key: string }) {
  const programs = dirname(realpathSync(initdbPath()));
  const folder = mkdtempSync(join(tmpdir(), 'kokyu-postgres-'));
  // PostgreSQL refuses to run as root.
  const user = process.getuid?.() === 0 ? { uid: NOBODY, gid: NOBODY } : {};
  if (user.uid) chownSync(folder, NOBODY, NOBODY);
  const options = { ...user, cwd: folder, env: { ...process.env, LC_ALL: 'C' } };
  const init = ['-D', folder, '-U', 'kokyu', '-A', 'trust', '-E', 'UTF8', '--no-sync'];
  execFileSync(join(programs, 'initdb'), init, options);
  for (const [name, text] of tls
    ? [
        ['server.crt', tls.cert],
        ['server.key', tls.key],
      ]
    : []) {
    writeFileSync(join(folder, name), text, { mode: 0o600 });
    if (user.uid) chownSync(join(folder, name), NOBODY, NOBODY);
  }
  const port = await freePort();
  const urlOf = (name: string) => `postgres://kokyu:${PASSWORD}@127.0.0.1:${port}/${name}`;
  let databases = 0;
  let halt = async () => {};

  async function start() {
    const words = ['-D', folder, '-h', '127.0.0.1', '-p', String(port), '-k', ''];
    if (tls) words.push('-l');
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
