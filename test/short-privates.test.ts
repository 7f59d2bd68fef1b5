import { expect, test } from 'vitest';
import { shortenPrivates } from '../config/short-privates.js';

test('a private member is renamed where it is declared and used', () => {
  const code = 'class A { private count = 0; open = 1; private add() { this.count += this.open } }';
  expect(shortenPrivates('a.ts', code)).toBe(
    'class A { private $0 = 0; open = 1; private $1() { this.$0 += this.open } }',
  );
});

test.each([
  ['on another instance', 'class A { private n = 0; same(a: A) { return a.n === this.n } }'],
  ['by destructuring', 'class A { private n = 0; get() { const { n } = this; return n } }'],
  ['by a string', 'class A { private n = 0; get() { return this["n"] } }'],
  ['in a subclass', 'class A extends B { private n = 0; get() { return this.n } }'],
])('one that is reached %s keeps its name', (_, code) => {
  expect(shortenPrivates('a.ts', code)).toBe(code);
});
