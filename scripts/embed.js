// Compiles the kernels, and wraps them, the networks and the detector of text encodings as modules.
// A module loads the same way in Node, in a worker, from another origin and through a user's
// bundler; a file of bytes does not.
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';

const KERNEL_BUILDS = { kernels: 'simd', 'relaxed-kernels': 'simd,relaxed-simd' };

/** @type {(...parts: string[]) => string} */
const inProject = (...parts) => join(import.meta.dirname, '..', ...parts);

/** @type {(folder: string) => string[]} */
const filesIn = (folder) => readdirSync(inProject(folder)).map((name) => inProject(folder, name));

/** @type {(path: string) => number} */
const changedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

/** @type {(folder: string, name: string, sources: string[], makeBytes: () => Buffer) => void} */
function writeModule(folder, name, sources, makeBytes) {
  const path = inProject('src', folder, 'built', `${name}.js`);
  if ([...sources, import.meta.filename].every((source) => changedAt(source) < changedAt(path)))
    return;
  writeFileSync(path, `export default '${makeBytes().toString('base64')}';\n`);
}

/** @type {(features: string) => Buffer} */
function compileKernels(features) {
  const wasm = inProject('.cache/kernels.wasm');
  const compiler = inProject('node_modules/assemblyscript/bin/asc.js');
  const flags = ['-O3', '--enable', features, '--runtime', 'stub', '--noAssert', '-o', wasm];
  execFileSync(process.execPath, [compiler, inProject('kernels/index.ts'), ...flags], {
    stdio: 'inherit',
  });
  return readFileSync(wasm);
}

/** Does nothing when the modules are up to date. */
export default function embed() {
  for (const [name, features] of Object.entries(KERNEL_BUILDS)) {
    writeModule('engine/net', name, filesIn('kernels'), () => compileKernels(features));
  }
  const lifePolicy = inProject('networks/go-life.bin');
  writeModule('engine/go', 'life', [lifePolicy], () => readFileSync(lifePolicy));
  for (const path of filesIn('networks').filter((each) => each.endsWith('.net'))) {
    const game = basename(path, '.net');
    writeModule(`engine/${game}`, game, [path], () => readFileSync(path));
  }
  const detector = inProject('node_modules/chardetng-wasm/dist/chardetng_wasm_bg.wasm');
  writeModule('records/text', 'chardetng', [detector], () => readFileSync(detector));
}
