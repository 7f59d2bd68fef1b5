import { spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { subset } from 'semver';
import { afterEach, expect, test, vi } from 'vitest';
import { initdbPath } from '../tools/support/postgres.js';
import { chromiumPath, gnuGoPath } from '../tools/support/programs.js';
import { temporaryFolder } from './support/folder.js';

// Only what a test puts in its own folders counts as installed.
vi.mock('node:fs', async (original) => {
  const fs: typeof import('node:fs') = await original();
  return { ...fs, existsSync: (path) => path.includes('kokyu-test-') && fs.existsSync(path) };
});

afterEach(() => {
  vi.unstubAllEnvs();
  vi.restoreAllMocks();
});

function pretend(platform) {
  vi.spyOn(process, 'platform', 'get').mockReturnValue(platform);
  for (const name of ['CHROMIUM', 'GNUGO', 'INITDB']) vi.stubEnv(`KOKYU_${name}`, '');
}

test.each([
  ['darwin', chromiumPath, /brew install --cask google-chrome.*KOKYU_CHROMIUM/],
  ['darwin', gnuGoPath, /brew install gnu-go.*KOKYU_GNUGO/],
  ['darwin', initdbPath, /brew install postgresql.*KOKYU_INITDB/],
  ['win32', chromiumPath, /winget install Google.Chrome.*KOKYU_CHROMIUM/],
  ['win32', gnuGoPath, /gnugo.exe.*PATH.*KOKYU_GNUGO/],
  ['win32', initdbPath, /winget install PostgreSQL.*KOKYU_INITDB/],
])('on %s a missing program comes with its advice', (platform, find, advice) => {
  pretend(platform);
  expect(find).toThrow(advice);
});

test('on Windows programs are found where their installers put them', () => {
  pretend('win32');
  const folder = temporaryFolder();
  vi.stubEnv('ProgramFiles', folder);
  const files = ['Google/Chrome/Application/chrome.exe', 'PostgreSQL/17/bin/initdb.exe'].map(
    (name) => join(folder, name),
  );
  for (const file of files) {
    mkdirSync(join(file, '..'), { recursive: true });
    writeFileSync(file, '');
  }
  expect([chromiumPath(), initdbPath()]).toEqual(files);
});

test('every package accepts every Node that we admit', () => {
  const { packages } = JSON.parse(readFileSync('package-lock.json', 'utf8'));
  const ours = JSON.parse(readFileSync('package.json', 'utf8')).engines.node;
  const refusing = Object.keys(packages).filter(
    (name) => !subset(ours, packages[name].engines?.node ?? '*'),
  );
  expect(refusing).toEqual([]);
});

test.each(['20.18.3', '21.7.3', '22.12.0', '23.11.0'])(
  'Node %s is told so before any work',
  (version) => {
    const script = `Object.defineProperty(process.versions, 'node', { value: '${version}' });
    import('./scripts/ready.js');`;
    const { status, stderr } = spawnSync(process.execPath, ['-e', script], { encoding: 'utf8' });
    expect(status).toBe(1);
    expect(stderr).toMatch(new RegExp(`^kokyu needs Node .*, and this is ${version}.\n$`));
  },
);
