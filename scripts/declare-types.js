// Writes dist/types: the declarations of the package's entries, and those that they lead to.
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { join, resolve } from 'node:path';

/** @type {(...words: string[]) => string} */
const tsc = (...words) =>
  execFileSync(process.execPath, ['node_modules/typescript/bin/tsc', ...words], {
    encoding: 'utf8',
  });

export default function declareTypes() {
  tsc('-p', 'config/tsconfig.types.json');
  const { exports } = JSON.parse(readFileSync('package.json', 'utf8'));
  const entries = Object.values(exports).flatMap((entry) => entry.types ?? []);
  // tsc declares every module that the entries' code imports. Their types need one in seven.
  const listed = tsc('--ignoreConfig', '--listFilesOnly', '--module', 'nodenext', ...entries);
  const needed = new Set(listed.split(/\r?\n/).map((path) => resolve(path)));
  for (const name of readdirSync('dist/types', { recursive: true, encoding: 'utf8' })) {
    const path = resolve(join('dist/types', name));
    if (name.endsWith('.d.ts') && !needed.has(path)) rmSync(path);
  }
}
