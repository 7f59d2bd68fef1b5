// Builds dist/. With names (`node scripts/build.js node app`), rebuilds only those parts.
import { execFileSync } from 'node:child_process';
import { copyFileSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { build } from 'vite';
import embed from './embed.js';

/** On a busy machine the bundler would warn that it is slow. */
const QUIET = { rolldownOptions: { checks: { bundlerTimings: false } } };

/** @type {(name: string, mode?: string) => Promise<unknown>} */
const bundle = (name, mode) =>
  build({ configFile: `config/vite.${name}.ts`, mode, logLevel: 'warn', build: QUIET });

/** @type {Record<string, () => unknown>} */
const PARTS = {
  node: () => bundle('node'),
  element: () => bundle('element', 'element'),
  engine: () => bundle('element', 'engine'),
  app: () => bundle('app'),
  types: () =>
    execFileSync(
      process.execPath,
      ['node_modules/typescript/bin/tsc', '-p', 'config/tsconfig.types.json'],
      { stdio: 'inherit' },
    ),
};

/** @type {(folder: string, text: string) => string[]} */
const modulesHolding = (folder, text) =>
  readdirSync(folder).filter(
    (name) => name.endsWith('.js') && readFileSync(`${folder}/${name}`, 'utf8').includes(text),
  );

/** Node takes the weights from the element's modules, which spares the package a third copy. */
function shareNetworks() {
  for (const file of readdirSync('networks').filter((name) => name.endsWith('.net'))) {
    const weights = readFileSync(`networks/${file}`).toString('base64');
    const [shared] = modulesHolding('dist/web', weights);
    if (!shared) throw new Error(`dist/web has no module of ${file}.`);
    for (const name of modulesHolding('dist', weights)) {
      writeFileSync(`dist/${name}`, `export { default } from './web/${shared}';\n`);
    }
  }
}

embed();
const wanted = process.argv.slice(2);
if (wanted.length === 0) rmSync('dist', { recursive: true, force: true });
for (const [name, buildPart] of Object.entries(PARTS)) {
  if (wanted.length === 0 || wanted.includes(name)) await buildPart();
}
if (wanted.length === 0) shareNetworks();
// The bundler lists the licences of what it bundles, but the detector is embedded before that.
copyFileSync('node_modules/chardetng-wasm/LICENSE', 'dist/license-chardetng.txt');
