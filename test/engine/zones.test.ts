import { expect, test } from 'vitest';
import { STRICT, Zones } from '../../src/engine/zones.js';
import { positionOf } from './go-net/diagram.js';

/** A letter for each zone, in the order met from the lower left. */
function zonesOf(diagram, zones?) {
  const position = positionOf(diagram);
  const { grid } = position;
  zones ??= new Zones(grid);
  zones.find(position.board);
  const letters = Array.from(grid.points, (point) => 'abcdefghijklmnop'[zones.numbers[point]]);
  return letters
    .join('')
    .match(new RegExp(`.{${grid.width}}`, 'g'))
    .reverse();
}

test('a stone claims two steps, and what both sides reach at once is a border', () => {
  const diagram = `
    . . . . . . . . . .
    X . . . O . . . . .`;
  expect(zonesOf(diagram)).toEqual(['aaecccdddd', 'aabccccddd']);
});

test('a group is one zone with its eyes, however far apart they are', () => {
  const diagram = `
    O O O O . O O O O
    X X X X X X X X X
    . X X X X X X X .`;
  expect(zonesOf(diagram)).toEqual(['bbbbcdddd', 'aaaaaaaaa', 'aaaaaaaaa']);
});

test('a diagonal holds between two borders, but not past a cutting stone', () => {
  const [, upper, lower] = zonesOf(`
    O . . . . . .
    . X . . . X O
    X . O . O . X`);
  expect(upper[1]).toBe(lower[0]);
  expect(upper[5]).not.toBe(lower[6]);
});

test('nothing is left of the board before', () => {
  const [first, second] = ['X . O\n. . .', '. . .\n. . .'];
  const zones = new Zones(positionOf(first).grid);
  zonesOf(first, zones);
  expect(zonesOf(second, zones)).toEqual(['aaa', 'aaa']);
});

test('strict zones are the groups, and the stretches of empty points between them', () => {
  const diagram = `
    . X . O O
    X . . O .`;
  expect(zonesOf(diagram, new Zones(positionOf(diagram).grid, STRICT))).toEqual(['efbcc', 'abbcd']);
});
