import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { readRecords, writeSgf } from '../../src/records/index.js';
import { DECLARED, UNDECLARED } from '../records/encoded.js';
import { bytes, EXPECTED, hex, sample } from '../records/support.js';
import { usePages } from '../../tools/support/chromium.js';

const openPage = usePages();

test('the browser reads every sample and encoding as Node does', async () => {
  const files = [
    ...Object.keys(EXPECTED)
      .filter((name) => !EXPECTED[name].error)
      .map(sample),
    ...UNDECLARED.map(([, digits]) => bytes('(;PB[', hex(digits), '])')),
    ...DECLARED.map(([, label, digits]) => bytes(`(;CA[${label}]PB[`, hex(digits), '])')),
    // Bytes that Node's decoders let through.
    ...['Big5', 'GBK', 'EUC-JP', 'EUC-KR'].flatMap((label) =>
      ['ff41', '8141', 'c9a1'].map((digits) => bytes(`(;CA[${label}]PB[`, hex(digits), '])')),
    ),
  ];
  const page = await openPage();
  await page.route('**/*', (route) => {
    const { pathname } = new URL(route.request().url());
    if (!pathname.endsWith('.js')) return route.fulfill({ contentType: 'text/html', body: '' });
    return route.fulfill({
      path: fileURLToPath(new URL(`../../dist${pathname}`, import.meta.url)),
    });
  });
  await page.goto('http://localhost/');
  const library = await page.evaluateHandle("import('/records.js')");
  const written = await library.evaluate(
    (records, all) =>
      all.map((file) => records.writeSgf(records.readRecords(Uint8Array.from(file)))),
    files.map((file) => [...file]),
  );
  expect(written).toEqual(files.map((file) => writeSgf(readRecords(file))));
});
