import { expect, test } from 'vitest';
import { readRecords, writeSgf } from '../../src/records/index.js';
import { EXPECTED, inspected, sample } from './support.js';

const readable = Object.entries(EXPECTED).filter(([, { error }]) => !error);
const refused = Object.entries(EXPECTED).filter(([, { error }]) => error);

test.each(readable)('%s reads as expected', (name, { warning, ...expected }) => {
  const report = inspected(sample(name));
  expect(report).toMatchObject(expected);
  if (warning) expect(report.warnings).not.toEqual([]);
});

test.each(readable)('%s reads the same once converted, with no repair', (name) => {
  const converted = Buffer.from(writeSgf(readRecords(sample(name))));
  expect(inspected(converted)).toEqual({ ...inspected(sample(name)), warnings: [] });
});

test.each(refused)('%s is refused', (name, { error }) => {
  expect(() => readRecords(sample(name))).toThrow(new RegExp(String(error), 'i'));
});
