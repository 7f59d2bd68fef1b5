import { describe, expect, test } from 'vitest';
import { sceneOfPosition } from '../../src/games/position-view.js';
import { replayTranscript } from '../../src/games/transcript.js';
import { gameInfo, writeSgf } from '../../src/records/index.js';
import { setGameInfo } from '../../src/records/info.js';
import { positionAt, turnAt } from '../../src/records/replay.js';
import { sceneAt } from '../../src/records/scene.js';
import { transcriptAt } from '../../src/records/transcript.js';
import { copyTree, pathToMove, setProperties } from '../../src/records/tree.js';
import { inspected, readOne, refusal } from './support.js';

const BOARDS = [
  ['a stone replaces another', 'B[aa];W[aa]', [], ['A3']],
  ['suicide removes the group', 'AB[ba][bb][ac]AW[aa];W[ab]', ['A1', 'B2', 'B3'], []],
  ['a capture comes before suicide', 'AB[ba][ab]AW[ca][bb];W[aa]', ['A2'], ['A3', 'B2', 'C3']],
  ['setup never captures', 'AW[aa]AB[ba][ab]', ['A2', 'B3'], ['A3']],
  ['setup overwrites, and may split a group', 'AB[aa:ca];AW[ba];W[ab]', ['C3'], ['A2', 'B3']],
  ['setup comes before the move of its node', 'B[ab]AW[aa]AB[ba]', ['A2', 'B3'], []],
  ['AE empties a point', 'B[aa];W[bb];AE[aa:bb];B[cc]', ['C1'], []],
];

test.each(BOARDS)('%s', (_, nodes, black, white) => {
  expect(inspected(`(;SZ[3]${nodes})`)).toMatchObject({ black, white });
});

test.each(BOARDS)('the transcript gives the same board where %s', (_, nodes) => {
  const record = readOne(`(;SZ[3]${nodes})`);
  const replayed = replayTranscript(transcriptAt(record));
  expect(sceneOfPosition(replayed)).toEqual(sceneOfPosition(positionAt(record)));
  expect(replayed.turn).toBe(positionAt(record).turn);
});

test('a board that can only be shown has no transcript', () => {
  expect(refusal(() => transcriptAt(readOne('(;SZ[30];B[aa])')))).toBe('bad-options');
});

test.each([
  ['', 0, 'black'],
  ['AB[aa]', 0, 'black'],
  ['HA[2]AB[aa][bb]', 0, 'white'],
  ['AB[aa];C[think];W[bb]', 0, 'white'],
  ['PL[W];B[aa]', 0, 'white'],
  ['PL[B]B[aa]', 1, 'white'],
  [';B[aa];B[bb]', 1, 'black'],
  [';B[aa];PL[B];C[still]', 1, 'black'],
  ['PL[W];W[aa]', 1, 'black'],
  ['GM[4102]', 0, 'white'],
])('in (;%s) after %i moves it is the turn of %s', (nodes, count, turn) => {
  const record = readOne(`(;${nodes})`);
  expect(turnAt(record, pathToMove(record.root, count))).toBe(turn);
});

describe('a scene', () => {
  const names = (record, count) =>
    sceneAt(record, pathToMove(record.root, count)).pieces.map(({ name }) => name);

  test('before a move has the setup of that same node', () => {
    const record = readOne('(;SZ[3]AB[aa]W[bb];AB[ca]B[cc])');
    expect([names(record, 0), names(record, 1)]).toEqual([['A3'], ['B2', 'A3', 'C3']]);
  });

  test("has the node's marks, and the view and dimming of earlier nodes", () => {
    const scene = sceneAt(
      readOne('(;SZ[5]VW[aa:cb]DD[aa]CR[ee];B[aa]TR[aa][zz]LB[ba:a\\:b]AR[aa:cb]TW[ca])'),
    );
    expect(scene.marks).toEqual([
      { kind: 'triangle', x: 0, y: 4, z: 0 },
      { kind: 'territory', color: 'white', x: 2, y: 4, z: 0 },
      { kind: 'label', text: 'a:b', x: 1, y: 4, z: 0 },
      { kind: 'arrow', x: 0, y: 4, z: 0, to: { x: 2, y: 3, z: 0 } },
    ]);
    expect(scene.crop).toEqual({ left: 0, right: 2, bottom: 3, top: 4 });
    expect(scene.pieces).toMatchObject([{ name: 'A5', last: true, emphasis: 'dimmed' }]);
  });

  test('marks a Margo column on its own level', () => {
    const { marks } = sceneAt(readOne('(;GM[4102]SZ[3];W[A1]TR[ae][bd][be])'));
    expect(marks.filter(({ kind }) => kind === 'triangle')).toMatchObject([
      { x: 0, y: 0, z: 0 },
      { x: 1, y: 1, z: 1 },
    ]);
  });
});

test('editing a copy changes neither the original nor a node with the same move', () => {
  const record = readOne('(;PB[Ann];B[aa];B[aa])');
  const copy = { root: copyTree(record.root) };
  setProperties(copy.root.children[0], { C: ['new'] });
  setGameInfo(copy, { players: { black: '', white: 'Bob' } });
  expect(writeSgf(copy)).toContain('PW[Bob]\n;B[aa]C[new];B[aa])');
  expect(gameInfo(copy).players).toEqual({ white: 'Bob' });
  expect(writeSgf(record)).toContain('PB[Ann]\n;B[aa];B[aa])');
});
