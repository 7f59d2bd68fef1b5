import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';

const PAGES = [
  'README.md',
  ...readdirSync('docs')
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
];
// Git on Windows checks files out with CR LF.
const textOf = (page) => readFileSync(page, 'utf8').replaceAll('\r\n', '\n');

const samples = PAGES.flatMap((page) =>
  Array.from(textOf(page).matchAll(/^```js\n(.*?)^```/gms), ([, code], index) => ({
    page,
    index,
    code,
  })),
);

test('every sample is found', () => {
  const fences = PAGES.flatMap((page) => readFileSync(page, 'utf8').match(/```js\b/g) ?? []);
  expect(samples.length).toBeGreaterThan(0);
  expect(samples).toHaveLength(fences.length);
});

// A comment after console.log is what it prints.
test.each(samples)('sample $index of $page runs', ({ code }) => {
  const { status, stdout, stderr } = spawnSync(process.execPath, ['--input-type=module'], {
    input: code,
    encoding: 'utf8',
  });
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  for (const [, printed] of code.matchAll(/console\.log\(.*\); \/\/ (.*)/g)) {
    expect(stdout.split('\n')).toContain(printed);
  }
});

const anchorsOf = (page) =>
  Array.from(textOf(page).matchAll(/^#+ (.*)/gm), ([, title]) =>
    title
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );

test.each(PAGES)('the links of %s lead somewhere', (page) => {
  const broken = Array.from(textOf(page).matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g)).filter(
    ([, path, anchor]) => {
      const target = path ? join(dirname(page), path) : page;
      return !existsSync(target) || (anchor && !anchorsOf(target).includes(anchor));
    },
  );
  expect(broken.map(([link]) => link)).toEqual([]);
});
