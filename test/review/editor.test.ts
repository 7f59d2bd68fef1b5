import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { createGame } from '../../src/games/registry.js';
import { gameFromRecord, readRecords, recordFromGame, writeSgf } from '../../src/records/index.js';
import { mainLine } from '../../src/records/tree.js';
import { figuresOf } from '../../src/records/figures.js';
import { packSgf, unpackSgf } from '../../src/records/link.js';
import { firstSchedule, isDue, reschedule } from '../../src/review/practice.js';
import { Editor } from '../../src/records/edit/editor.js';
import { setStone, toggleLabel, toggleShape } from '../../src/records/edit/tools.js';
import { treeWindow } from '../../src/records/edit/tree-window.js';
import { words } from './boards.js';

const open = (nodes: string) => new Editor(readRecords(`(;SZ[9]${nodes})`)[0]);
const tree = ({ record }: Editor) =>
  writeSgf([record])
    .replace(/\n/g, '')
    .replace(/^.*SZ\[9\]/, '')
    .slice(0, -1);
const at = (x: number, y: number) => ({ x, y, z: 0 });

function played(options, moves: string) {
  const game = createGame(options);
  for (const move of words(moves)) game.play(move);
  return recordFromGame(game);
}

describe('moving about', () => {
  test('stepping forward again takes the variation that was left', () => {
    const editor = open(';B[aa](;W[bb];B[cc])(;W[dd];B[ee])');
    editor.step(3);
    editor.switchVariation(1);
    expect(editor.nameMove(editor.node)).toEqual({ color: 'white', move: 'D6' });
    editor.step(-Infinity);
    editor.step(Infinity);
    expect([editor.stop.number, editor.nameMove(editor.node).move]).toEqual([3, 'E5']);
    editor.switchVariation(1);
    expect(editor.nameMove(editor.node).move).toBe('E5');
  });

  test('a tree 100,000 forks deep can be walked and promoted', () => {
    const depth = 100_000;
    const editor = open('(;W[aa])(;B[]'.repeat(depth) + ')'.repeat(depth));
    const path = [editor.record.root];
    while (path.at(-1).children[1]) path.push(path.at(-1).children[1]);
    editor.goTo(path);
    editor.promote();
    expect(mainLine(editor.record.root)).toHaveLength(depth + 1);
    editor.undo();
    expect(mainLine(editor.record.root)).toHaveLength(2);
  });
});

describe('the drawing of the tree', () => {
  test('has the moves around the cursor, a row for each variation, and the way to each', () => {
    const editor = open(';B[aa];W[ba];B[ca](;W[da];B[ea];W[fa])(;W[ii])');
    editor.step(4);
    const { cells, pathTo } = treeWindow(editor, 3);
    const places = cells.map(({ number, column, row }) => [number, column, row].join());
    expect(places).toEqual(['3,0,0', '4,1,0', '5,2,0', '4,1,1']);
    editor.goTo(pathTo(cells[3]));
    expect([editor.stop.number, editor.nameMove(editor.node).move]).toEqual([4, 'J1']);
  });

  test('stays small at a fork with thousands of branches, and holds the one taken', () => {
    const editor = open('(;B[aa])'.repeat(5000));
    editor.step(1);
    editor.chooseVariation(4321);
    const { cells } = treeWindow(editor, 7);
    expect(cells).toHaveLength(6);
    expect(cells.some(({ node }) => node === editor.node)).toBe(true);
  });
});

describe('editing', () => {
  test('a new move is a later variation, and a known one is followed', () => {
    const editor = open(';B[aa];W[bb]');
    editor.play('A9');
    editor.play('C7');
    expect(tree(editor)).toBe(';B[aa](;W[bb])(;W[cc])');
    editor.promote();
    expect(tree(editor)).toBe(';B[aa](;W[cc])(;W[bb])');
    editor.remove();
    expect([tree(editor), editor.stop.number]).toEqual([';B[aa];W[bb]', 1]);
  });

  test('typing a comment is one step to undo, and touches no other node with the same move', () => {
    const editor = open(';B[];W[];B[]');
    editor.step(1);
    for (const text of ['G', 'Go', 'Go]']) editor.comment(text);
    expect(tree(editor)).toBe(';B[]C[Go\\]];W[];B[]');
    editor.undo();
    expect([tree(editor), editor.canUndo]).toEqual([';B[];W[];B[]', false]);
  });

  test('a mark replaces another on its point, even one inside a rectangle', () => {
    const editor = open('TR[aa:ba]');
    const { surface } = editor.stop.scene;
    editor.mark(toggleShape(surface, editor.node.properties, at(0, 8), 'circle'));
    expect(editor.node.properties).toMatchObject({ TR: ['ba'], CR: ['aa'] });
    for (const x of [0, 1, 0, 2])
      editor.mark(toggleLabel(surface, editor.node.properties, at(x, 8)));
    expect(tree(editor)).toBe('LB[ba:B][ca:A]');
  });

  test('setup after a move gets a node of its own', () => {
    const editor = open(';B[aa]');
    editor.step(1);
    const { surface } = editor.stop.scene;
    editor.setUp(setStone(surface, {}, at(0, 8), { before: 'black', after: null }));
    const { properties } = editor.node;
    editor.setUp(setStone(surface, properties, at(1, 8), { before: null, after: 'white' }));
    expect(tree(editor)).toBe(';B[aa];AE[aa]AW[ba]');
  });

  test('a ball with nothing under it is refused, and nothing changes', () => {
    const editor = new Editor(played({ game: 'margo', size: 4 }, ''));
    expect(() => editor.setUp({ AB: ['B2@1'] })).toThrow(/options cannot be used/);
    expect([editor.stop.scene.pieces, editor.canUndo]).toEqual([[], false]);
  });

  test('undo and redo pass through every state, and the cursor stays in the tree', () => {
    const actions = [
      (editor, n) => editor.play(`${'ABC'[n % 3]}${1 + (n % 2)}`),
      (editor, n) => editor.step((n % 5) - 3),
      (editor, n) => editor.switchVariation(n % 2 ? 1 : -1),
      (editor, n) => editor.mark({ N: [String(n)] }),
      (editor) => editor.setUp({ AW: ['ee'] }),
      (editor) => editor.promote(),
      (editor) => editor.remove(),
      (editor) => editor.undo(),
    ];
    const steps = fc.array(fc.tuple(fc.constantFrom(...actions), fc.nat(99)), { size: 'medium' });
    const property = fc.property(steps, (chosen) => {
      const editor = open('(;B[aa];W[bb])(;B[cc])');
      const first = tree(editor);
      for (const [act, n] of chosen) act(editor, n);
      const seen = [tree(editor)];
      while (editor.canUndo) seen.push((editor.undo(), tree(editor)));
      expect(seen.pop()).toBe(first);
      for (const state of seen.reverse()) {
        editor.redo();
        expect(tree(editor)).toBe(state);
        const { path } = editor;
        expect(path.slice(1).every((node, n) => path[n].children.includes(node))).toBe(true);
      }
    });
    fc.assert(property, { seed: 1, numRuns: 60 });
  });
});

describe('moves tried after the last one', () => {
  const GAME = ';B[aa];W[bb]';
  function tried() {
    const editor = open(GAME);
    editor.step(Infinity);
    for (const move of ['C3', 'D4']) editor.addLine([move]);
    return editor;
  }

  test('leave the game as it was played, in the file too', () => {
    const editor = tried();
    expect(tree(editor)).toBe(`${GAME}(;GAMEEND[1])(;B[cg];W[df])`);
    const [again] = readRecords(writeSgf([editor.record]));
    expect([mainLine(again.root).length, again.warnings]).toEqual([3, []]);
    expect(gameFromRecord(again).moves).toEqual(['A9', 'B8']);
  });

  test('can be left for the last move, and stepping stops there', () => {
    const editor = tried();
    editor.switchVariation(-1);
    editor.step(Infinity);
    expect([editor.stop.number, editor.path.length]).toEqual([2, 3]);
  });

  test.each([
    ['deleting them', (editor) => (editor.step(-1), editor.remove()), GAME],
    ['undoing them', (editor) => (editor.undo(), editor.undo()), GAME],
    ['promoting them', (editor) => editor.promote(), `${GAME};B[cg];W[df]`],
    [
      'playing on',
      (editor) => (editor.step(-2), editor.play('E5')),
      `${GAME}(;B[ee])(;B[cg];W[df])`,
    ],
  ])('%s takes the end mark away', (_, change, expected) => {
    const editor = tried();
    change(editor);
    expect(tree(editor)).toBe(expected);
  });
});

test('a bookmark brings back the place, and the variations taken after it', () => {
  const nodes = ';B[aa](;W[bb])(;W[dd](;B[ee])(;B[ff]))';
  const [first, second] = [open(nodes), open(nodes)];
  for (const move of ['A9', 'D6', 'F4']) first.play(move);
  first.step(-2);
  second.goToBookmark(JSON.parse(JSON.stringify(first.bookmark)));
  expect(second.stop.number).toBe(1);
  expect(second.line().at(-1).properties).toEqual({ B: ['ff'] });
});

describe('figures', () => {
  const figures = (record, each = 100) => figuresOf(record, mainLine(record.root), each);
  const notes = (figure) => figure.notes.map(({ number, at }) => [number, at?.name ?? at]);
  const KO = played({ game: 'go', size: 9 }, 'D6 E6 C5 F5 D4 E4 E5 D5 H1 pass E5');

  test('a captured stone stays, and a move on its point becomes a note', () => {
    const [figure] = figures(KO);
    expect(figure.scene.pieces).toHaveLength(9);
    expect(figure.scene.marks).toContainEqual({ ...at(4, 4), kind: 'label', text: '7' });
    expect(notes(figure)).toEqual([
      [10, null],
      [11, 7],
    ]);
  });

  test('the next figure starts from the true board, and names a point that has no number', () => {
    const [, second] = figures(KO, 7);
    expect([second.first, second.last, second.scene.marks.length]).toEqual([8, 11, 2]);
    expect(notes(second).at(-1)).toEqual([11, 'E5']);
  });

  test('a block over a captured one is named in full', () => {
    const record = played({ game: 'blockgo' }, 'A1 B1-C3 J9 A3 J8 A2 J7 A1');
    expect(notes(figures(record)[0])).toEqual([[8, 1]]);
  });

  test('in Margo a new figure starts before a ball hides a number', () => {
    const moves = 'C3 G3 C5 G5 C7 G7 E3 E7 E5 F6 D4 D6 F4 E5';
    const ranges = figures(played({ game: 'margo', size: 5 }, moves)).map((it) => it.last);
    expect(ranges).toEqual([9, 13, 14]);
  });

  const marksOf = ({ scene }) => scene.marks.map(({ kind, text }) => text ?? kind).join(' ');
  const summary = (figure) => [
    figure.first,
    figure.last,
    marksOf(figure),
    ...figure.comments.map(({ text }) => text),
  ];

  test('marks end a figure, and are printed with the comment that refers to them', () => {
    const { record } = open('AB[gg];B[aa];W[bb]TR[gg]LB[cc:A]C[See A.];B[dd]');
    expect(figures(record).map(summary)).toEqual([
      [1, 2, '1 2 triangle A', 'See A.'],
      [3, 3, '3'],
    ]);
  });

  test.each([
    ['a number', ';B[aa];W[bb]SQ[aa]C[This one.]', '1 2'],
    ['a captured stone', 'AB[aa]AW[ab]PL[W];W[ba]SQ[aa]C[This one.]', '1'],
  ])('a mark on %s gets a figure of its own', (_, nodes, numbers) => {
    const [moves, marked, ...rest] = figures(open(nodes).record);
    expect([marksOf(moves), moves.comments, rest]).toEqual([numbers, [], []]);
    expect(summary(marked).slice(2)).toEqual(['square', 'This one.']);
  });
});

describe('a link', () => {
  const SGF = '(;GM[1]SZ[9]PB[黒番];B[ee]C[Good.])';

  test('of version 1 still opens', async () => {
    expect(await unpackSgf('1.eJzTsHb3jTaMDY6KtowNcIp-uXvS86mrYq2dolNTY52j3fPzU_RiNQEFoA3_')).toBe(
      SGF,
    );
  });

  test('holds any text in characters that need no escape', async () => {
    const link = await packSgf(SGF);
    expect(link).toMatch(/^1\.[\w-]+$/);
    expect(await unpackSgf(link)).toBe(SGF);
  });

  test('that is cut short, from the future or too long says so', async () => {
    const link = await packSgf(SGF);
    await expect(unpackSgf(link.slice(0, -4))).rejects.toMatchObject({ code: 'damaged' });
    await expect(unpackSgf('2.abc')).rejects.toMatchObject({ code: 'newer-version' });
    const noise = fc.sample(fc.uuid(), { numRuns: 5000, seed: 1 }).join();
    await expect(packSgf(noise)).rejects.toMatchObject({ code: 'too-long' });
  });
});

test('a mistake comes back after 1, 3 and 7 days, and a miss starts again', () => {
  const day = (date: number) => new Date(2030, 0, date, 18).getTime();
  let schedule = firstSchedule(day(1));
  expect(reschedule(schedule, true, day(1))).toEqual(schedule);
  for (const date of [2, 5, 12]) {
    expect([isDue(schedule, day(date - 1)), isDue(schedule, day(date))]).toEqual([false, true]);
    expect(reschedule(schedule, false, day(date))).toEqual(firstSchedule(day(date)));
    schedule = reschedule(schedule, true, day(date));
  }
  expect(isDue(schedule, day(999))).toBe(false);
});
