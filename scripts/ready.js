// Installs and builds whatever is missing or stale, so that `npm start` and `npm test` work alone.
import { execSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';

/** @type {(path: string) => string[]} */
const filesUnder = (path) =>
  statSync(path).isDirectory()
    ? readdirSync(path).flatMap((name) => filesUnder(join(path, name)))
    : [path];

/**
 * Runs `command` unless `stamp` shows that it last ran on these very inputs.
 * @param {{ doing: string, command: string, inputs: string[], stamp: string }} step
 */
function refresh({ doing, command, inputs, stamp }) {
  const hash = createHash('sha256');
  // The build itself writes the modules in built/.
  const files = inputs.flatMap(filesUnder).filter((file) => basename(dirname(file)) !== 'built');
  for (const file of files) hash.update(file).update(readFileSync(file));
  const digest = hash.digest('hex');
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === digest) return;
  console.error(`${doing}…`);
  try {
    execSync(command, { stdio: ['ignore', process.stderr, process.stderr] });
  } catch {
    console.error(`"${command}" failed; its own message is above.`);
    process.exit(1);
  }
  writeFileSync(stamp, digest);
}

/** Says so at once if this Node is outside `engines`, whose ranges are `^x.y.0` or `>=x.y.0`. */
function checkNode() {
  /** @type {string} */
  const wanted = JSON.parse(readFileSync('package.json', 'utf8')).engines.node;
  const [major, minor] = process.versions.node.split('.').map(Number);
  const fits = [...wanted.matchAll(/(\^|>=)(\d+)\.(\d+)/g)].some(([, sign, first, second]) =>
    major === Number(first) ? minor >= Number(second) : sign === '>=' && major > Number(first),
  );
  if (fits) return;
  console.error(`kokyu needs Node ${wanted}, and this is ${process.versions.node}.`);
  process.exit(1);
}

checkNode();
refresh({
  doing: 'Installing dependencies',
  command: 'npm ci --include=dev --ignore-scripts --no-audit --no-fund',
  inputs: ['package-lock.json'],
  stamp: 'node_modules/.installed',
});
refresh({
  doing: 'Building',
  command: 'node scripts/build.js',
  inputs: ['src', 'kernels', 'networks', 'config', 'scripts', 'package.json', 'package-lock.json'],
  stamp: 'dist/.built',
});
