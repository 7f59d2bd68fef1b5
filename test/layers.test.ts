import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';

test('the layer check finds an import against the layers, and only that', () => {
  const root = mkdtempSync(join(tmpdir(), 'kokyu-layers-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  const files = {
    'src/games/rules.ts': 'export type Rules = number;',
    'src/match/fine.ts': "export type { Rules } from '../games/rules.js';",
    'src/board/planted.ts': "export type { Rules } from '../games/rules.js';",
  };
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text);
  }
  const words = ['--config', resolve('config/layers.js'), 'src'];
  const { status, stdout } = spawnSync(resolve('node_modules/.bin/depcruise'), words, {
    cwd: root,
    encoding: 'utf8',
  });
  expect(status).toBe(1);
  expect(stdout).toMatch(/layer-board.*planted\.ts/);
});
