import { expect, test } from 'vitest';
import { ballAt } from '../../src/board/three/space.js';
import { renderDiagram } from '../../src/board/svg/diagram.js';
import { layoutOf } from '../../src/board/svg/layout.js';
import { stackingOf } from '../../src/board/svg/stacking.js';
import { placeRows } from '../../src/core/scene.js';
import { sceneOf } from '../../src/games/position-view.js';
import { createGame } from '../../src/games/registry.js';

const game = createGame({ game: 'margo', size: 4 });
// It ends with an overpass, a zombie at C3 and open platforms.
for (const move of 'A3 C3 A5 C5 E3 C1 E5 C7 B4 E7 D4 G7 A1 G5 E1'.split(' ')) game.play(move);
const SCENE = sceneOf(game);
const ZOMBIE = SCENE.pieces.find(({ zombie }) => zombie);
const kindsOf = (scene) => [...new Set(stackingOf(scene).bars.map(({ kind }) => kind))].sort();

test('a plain board has no bar and no dashed ring, and the coach adds only cuts and rings', () => {
  const [plain, coached] = ['none', 'cuts'].map((structure) => ({ ...SCENE, structure }));
  expect([plain, coached].map(kindsOf)).toEqual([[], ['cut', 'overpass']]);
  expect([plain, coached].map((it) => stackingOf(it).coverOf(ZOMBIE).ringed)).toEqual([
    false,
    true,
  ]);
});

test('a touched group has its bars on a plain board, and no other does', () => {
  const pieces = SCENE.pieces.map((it) =>
    it.color === 'white' ? { ...it, emphasis: 'chosen' } : it,
  );
  const { bars } = stackingOf({ ...SCENE, pieces, structure: 'none' });
  expect([...new Set(bars.map(({ color }) => color))]).toEqual(['white']);
});

test('a level is never printed where it could be taken for a move number', () => {
  const texts = (scene, flat) =>
    [...renderDiagram(scene, { flat, coordinates: false }).matchAll(/>([^<]+)<\/text/g)].map(
      ([, text]) => text,
    );
  const numbered = { ...SCENE, marks: [{ x: 0, y: 0, z: 0, kind: 'label', text: '7' }] };
  expect([texts(SCENE, false), texts(SCENE, true), texts(numbered, false)]).toEqual([
    ['1', '1'],
    [],
    ['7'],
  ]);
});

test('a long label keeps a size that can be read', () => {
  const marks = [{ x: 0, y: 0, z: 0, kind: 'label', text: 'the vital point of the whole corner' }];
  const svg = renderDiagram({ ...SCENE, pieces: [], marks }, { coordinates: false });
  expect(svg).toMatch(/font-size="44"[^>]*>the vital…</);
});

test.each([3, 7, 9])('spread on %i holes a side, no ball lies over another', (size) => {
  const scene = sceneOf(createGame({ game: 'margo', size }));
  const layout = layoutOf(scene, true);
  const balls = Array.from({ length: size }, (_, z) => placeRows(scene.surface, z).flat())
    .flat()
    .map((place) => ballAt(layout, place, 1).setY(0));
  const gaps = balls.flatMap((ball, index) =>
    balls.slice(0, index).map((it) => it.distanceTo(ball)),
  );
  expect(Math.min(...gaps)).toBeGreaterThan(99.9);
});
