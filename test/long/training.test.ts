import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';

test("the trainer's layers, symmetries and files pass their tests in Python", () => {
  const { status, stderr } = spawnSync('training/run', ['test'], { encoding: 'utf8' });
  expect(stderr).toMatch(/Ran [1-9]/);
  expect(status, stderr).toBe(0);
});
