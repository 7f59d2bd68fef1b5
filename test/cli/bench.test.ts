import { expect, test } from 'vitest';
import { kokyu } from './run.js';

test('bench --json gives a rate for each measure, and its progress on standard error', () => {
  const { status, stdout, stderr } = kokyu(['bench', '--json', '--ms', '20']);
  expect(status).toBe(0);
  const figures = JSON.parse(stdout);
  expect(Object.keys(figures)).toHaveLength(8);
  for (const { perSecond } of Object.values(figures)) expect(perSecond).toBeGreaterThan(0);
  expect(stderr).toContain('searching Margo');
});
