import { describe, expect, test } from 'vitest';
import { renderDiagram } from '../../src/board/svg/diagram.js';
import type { Mark, MarkKind, Scene } from '../../src/core/scene.js';
import { MARGO_CUT, randomScene, sceneAfter } from './scenes.js';

const GO = sceneAfter({ game: 'go', size: 9 }, 'C3 G7 A9');
const BLOCKGO = sceneAfter({ game: 'blockgo' }, 'A1 B1-C3 D1-F2');
const MARGO = sceneAfter({ game: 'margo', size: 4 }, MARGO_CUT);
const SCENES = Object.entries({ GO, BLOCKGO, MARGO });

const MARK_KINDS = `liberty platform coverable ko boo dead-end territory seki lit warning candidate
  circle square triangle cross selected label arrow line`.split(/\s+/) as MarkKind[];

const matches = (svg: string, pattern: RegExp) => [...svg.matchAll(pattern)].map(([, it]) => it);
const texts = (svg: string) => matches(svg, /<text[^>]*>([^<]*)</g);
/** Where each thing on the board is, at 100 units a cell, with y pointing down. */
const origins = (svg: string) => matches(svg, /translate\(([^)]*)\)/g);
const marked = (scene: Scene, mark: Partial<Mark>): Scene => ({
  ...scene,
  marks: [{ kind: 'label', x: 4, y: 4, z: 0, ...mark }],
});

describe.each(SCENES)('%s', (_, scene) => {
  test('is a standalone picture whose every reference is its own', () => {
    const svg = renderDiagram(scene, { idPrefix: 'figure 2-' });
    const ids = matches(svg, / id="([^"]*)"/g);
    expect(svg).toMatch(/^<svg xmlns="http:\/\/www.w3.org\/2000\/svg" .*<\/svg>$/);
    expect(svg).not.toMatch(/NaN|undefined|Infinity|var\(|style/);
    expect(ids).toEqual(expect.arrayContaining(matches(svg, /url\(#([^)]*)\)/g)));
    expect(ids.filter((id) => !/^figure[\w-]+$/.test(id))).toEqual([]);
  });

  test('prints in black and white alone', () => {
    const colors = matches(renderDiagram(scene, { flat: true }), /(?:fill|stroke)="([^"]*)"/g);
    expect(new Set(colors)).toEqual(new Set(['#000', '#FFF', 'none']));
  });

  test('shows each state of a piece differently', () => {
    const flags = ['last', 'dead', 'zombie', 'atari', 'doomed'].map((flag) => ({ [flag]: true }));
    const emphases = ['chosen', 'cause', 'dimmed'].map((emphasis) => ({ emphasis }));
    const drawings = [{}, ...flags, ...emphases].map((state) =>
      renderDiagram({ ...scene, pieces: [{ ...scene.pieces[0], last: false, ...state }] }),
    );
    expect(new Set(drawings).size).toBe(9);
  });
});

test('stones lie on their points, with row 1 at the bottom', () => {
  expect(origins(renderDiagram(GO))).toEqual(['0 -800', '600 -600', '200 -200']);
});

test('a block is one object, about its middle', () => {
  expect(origins(renderDiagram(BLOCKGO))).toEqual(['0 0', '150 -100', '400 -50']);
});

test('stacked balls are drawn after those they rest on, and carry their level', () => {
  const svg = renderDiagram({ ...MARGO, links: [], marks: [] }, { coordinates: false });
  expect(origins(svg).slice(-2)).toEqual(['50 -150', '150 -150']);
  expect(texts(svg)).toEqual(['1', '1']);
});

test('every kind of mark and of bar has a look of its own, in print too', () => {
  const to = { x: 6, y: 5, z: 0 };
  const marks = MARK_KINDS.map((kind) => marked(GO, { kind, text: 'A', to }));
  const bars = ['joined', 'overpass', 'cut'].flatMap((kind) =>
    [false, true].map((preview) => ({
      ...MARGO,
      pieces: [],
      links: [
        { from: { x: 0, y: 0, z: 0 }, to: { x: 2, y: 0, z: 0 }, color: 'white', kind, preview },
      ],
    })),
  );
  const scenes = [GO, ...marks, ...bars];
  for (const flat of [false, true]) {
    expect(new Set(scenes.map((scene) => renderDiagram(scene, { flat }))).size).toBe(scenes.length);
  }
});

test('a label is white on a black stone and black on a white one', () => {
  const inkAt = (x: number) =>
    renderDiagram(marked(GO, { x, y: x, text: '42' }), { flat: true }).match(/fill="(\S+)">42/)![1];
  expect([inkAt(2), inkAt(6)]).toEqual(['#FFF', '#000']);
});

test('text stays text', () => {
  const svg = renderDiagram(marked(GO, { text: '<b>&\u0000' }), { title: '"</title>黒\ud800' });
  expect(svg).toContain('<title>&#34;&#60;/title&#62;黒</title>');
  expect(texts(svg)).toContain('&#60;b&#62;&#38;');
});

test('a crop shows only its own stones and coordinates', () => {
  const svg = renderDiagram({ ...GO, crop: { left: 0, bottom: 0, right: 3, top: 2 } });
  expect(origins(svg)).toEqual(['200 -200']);
  expect(texts(svg)).toEqual(['A', 'B', 'C', 'D', '1', '2', '3']);
});

test('a crop cuts short a block that crosses its edge', () => {
  const svg = renderDiagram({ ...BLOCKGO, crop: { left: 2, bottom: 1, right: 2, top: 8 } });
  expect(origins(svg)).toEqual(['200 -150']);
});

test.each([
  [2, 2],
  [13, 5],
  [52, 52],
])('a board of %i by %i has that shape and those coordinates', (width, height) => {
  const names = (count: number, sign: string) => Array.from({ length: count }, (_, n) => sign + n);
  const surface = {
    ...GO.surface,
    columns: names(width, 'x'),
    rows: names(height, '十'),
    stars: [],
  };
  const svg = renderDiagram({ surface, pieces: [], links: [], marks: [] });
  const [, , across, down] = matches(svg, /viewBox="([^"]*)"/g)[0]
    .split(' ')
    .map(Number);
  // The front edge adds a little to the height.
  expect(Math.abs((across - down) / 100 - (width - height))).toBeLessThan(0.8);
  expect(new Set(texts(svg))).toEqual(new Set([...surface.columns, ...surface.rows]));
});

test('the same scene always gives the same file', () => {
  const draw = () => renderDiagram(randomScene({ game: 'go' }, 80));
  expect(draw()).toBe(draw());
});
