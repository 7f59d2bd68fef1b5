// Builds dist/. With names (`node scripts/build.js node app`), rebuilds only those parts.
import { copyFileSync, rmSync } from 'node:fs';
import { build } from 'vite';
import declareTypes from './declare-types.js';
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
  types: declareTypes,
};

embed();
const wanted = process.argv.slice(2);
if (wanted.length === 0) rmSync('dist', { recursive: true, force: true });
for (const [name, buildPart] of Object.entries(PARTS)) {
  if (wanted.length === 0 || wanted.includes(name)) await buildPart();
}
// The bundler lists the licences of what it bundles, but the detector is embedded before that.
copyFileSync('node_modules/chardetng-wasm/LICENSE', 'dist/license-chardetng.txt');
