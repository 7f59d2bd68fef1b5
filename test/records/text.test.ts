import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { DECLARED, UNDECLARED } from './encoded.js';
import { bytes, hex, inspected, repairsOf } from './support.js';

const nameIn = (file) => inspected(file).players.black;
const utf8 = (text) => [...Buffer.from(text)];

test.each(UNDECLARED)('%s is guessed', (name, digits) => {
  const file = bytes(`(;GC[${'late '.repeat(2000)}]PB[`, hex(digits), '];B[aa])');
  expect(inspected(file)).toMatchObject({ players: { black: name }, moves: ['B A19'] });
  expect(repairsOf(file)).toEqual(['guessed-encoding']);
});

test.each(DECLARED)('%s is read under CA[%s]', (name, label, digits) => {
  expect(nameIn(bytes('(;PB[', hex(digits), `]CA[${label}];B[aa])`))).toBe(name);
});

test('a byte-order mark decides', () => {
  const little = Buffer.from('\ufeff(;CA[GBK]PB[黒])', 'utf16le');
  expect([nameIn(little), nameIn(Buffer.from(little).swap16())]).toEqual(['黒', '黒']);
});

test('a file may end within a character', () => {
  expect(nameIn(bytes('(;PB[', utf8('é'), ']C[', utf8('黒').slice(0, 2)))).toBe('é');
  expect(nameIn(bytes('(;PB[', hex('8d9594d4'), ']C[', hex('8d')))).toBe('黒番');
});

test.each(['十分に長い名前がある', '你若有九段'])('UTF-8 survives a name cut short: %s', (name) => {
  const file = bytes('(;PB[', utf8(name), hex('e59b'), '])');
  expect([nameIn(file), repairsOf(file)]).toEqual([`${name}\ufffd`, ['damaged-text']]);
});

test('bytes may come as any view or buffer', () => {
  const { buffer } = new TextEncoder().encode('(;PB[A])(;PB[B])');
  expect([nameIn(buffer), nameIn(new DataView(buffer, 8))]).toEqual(['A', 'B']);
  expect(() => nameIn(null)).toThrow(/bytes of a file, or a string/);
});

test('Latin-1 with doubled letters is not taken for Cyrillic', () => {
  const file = readFileSync(new URL('../fixtures/reported/latin1.sgf', import.meta.url));
  expect(inspected(file).comment).toBe('Hyvää päivää');
});

test.each(['Grüße aus Köln', 'Très bien joué', 'Coração', 'Señor Muñoz', 'Ørsted på Fyn'])(
  '%s is read from Latin-1',
  (name) => expect(nameIn(bytes(`(;CA[ISO-8859-1]PB[${name}])`))).toBe(name),
);

test('a declared encoding survives a name cut short', () => {
  const file = bytes('(;CA[GBK]PB[', hex('badab7bdcea7c6e5'.repeat(3)), hex('ba20'), '];B[aa])');
  expect([nameIn(file), repairsOf(file)]).toEqual([
    `${'黑方围棋'.repeat(3)}\ufffd`,
    ['damaged-text'],
  ]);
});
