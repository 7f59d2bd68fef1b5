import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';

const importing = (path: string) => `export type { Rules } from '${path}.js';`;

test('the layer check finds each kind of wrong import, even of a type, and only those', () => {
  const root = mkdtempSync(join(tmpdir(), 'kokyu-layers-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  const files = {
    'src/games/rules.ts': 'export type Rules = number;',
    'src/match/fine.ts': importing('../games/rules'),
    'src/board/upward.ts': importing('../games/rules'),
    'src/play/first.ts': importing('./second'),
    'src/play/second.ts': importing('./first'),
    'src/ui/inner.ts': importing('../games/rules'),
    'src/ui/index.ts': importing('./inner'),
    'src/element/fine.ts': importing('../ui/index'),
    'src/app/past-the-index.ts': importing('../ui/inner'),
    'src/app/into-the-element.ts': importing('../element/fine'),
    'bench/into-the-app.ts': importing('../src/app/past-the-index'),
  };
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text);
  }
  const words = ['--config', resolve('config/layers.js'), '--output-type', 'json', 'src', 'bench'];
  const { stdout } = spawnSync(resolve('node_modules/.bin/depcruise'), words, {
    cwd: root,
    encoding: 'utf8',
  });
  const { violations } = JSON.parse(stdout).summary;
  expect(
    violations.map(({ rule, from }) => `${rule.severity} ${rule.name} ${from}`).sort(),
  ).toEqual([
    'error layer-app src/app/into-the-element.ts',
    'error layer-board src/board/upward.ts',
    'error no-cycle src/play/first.ts',
    'error tools-use-no-front-end bench/into-the-app.ts',
    'error ui-through-its-index src/app/past-the-index.ts',
  ]);
});
