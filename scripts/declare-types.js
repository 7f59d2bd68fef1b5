// Writes dist/types: the declarations of the package's entries, and those that they lead to.
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { resolve } from 'node:path';

const TSC = 'node_modules/typescript/bin/tsc';
const LIST_FILES = [TSC, '--ignoreConfig', '--listFilesOnly', '--module', 'nodenext'];

export default function declareTypes() {
  execFileSync(process.execPath, [TSC, '-p', 'config/tsconfig.types.json'], { stdio: 'inherit' });
  const { exports } = JSON.parse(readFileSync('package.json', 'utf8'));
  const entries = Object.values(exports).flatMap((entry) => entry.types ?? []);
  // tsc declares every module that the entries' code imports. Their types need one in seven.
  const listed = execFileSync(process.execPath, [...LIST_FILES, ...entries], { encoding: 'utf8' });
  const needed = new Set(listed.split(/\r?\n/).map((path) => resolve(path)));
  for (const name of readdirSync('dist/types', { recursive: true, encoding: 'utf8' })) {
    const path = resolve('dist/types', name);
    if (name.endsWith('.d.ts') && !needed.has(path)) rmSync(path);
  }
}
