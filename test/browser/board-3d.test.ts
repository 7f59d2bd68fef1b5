import { expect, test } from 'vitest';
import { MARGO_CUT, sceneAfter } from '../board/scenes.js';
import { useBoards } from '../board/use-boards.js';

const open = useBoards();
const GO = sceneAfter({ game: 'go', size: 9 }, 'D5 E5');
const MARGO = sceneAfter({ game: 'margo', size: 4 }, MARGO_CUT);

async function open3d(scene) {
  const board = await open(scene, { view: '3d', reducedMotion: true });
  await expect.poll(board.heard).toEqual(['view 3d']);
  return board;
}

test.each([
  ['Go', GO, ['A1@0', 'D5@0', 'D6@0', 'J9@0']],
  ['BlockGo', sceneAfter({ game: 'blockgo' }, 'B1-C3'), ['C2@0', 'C4@0', 'J9@0']],
  ['Margo', MARGO, ['G1@0', 'E3@0', 'D4@1', 'F2@1', 'D6@1', 'A7@0']],
])('in %s a tap on a cell means its place, even behind a pile', async (_, scene, spots) => {
  const { cell, heard } = await open3d(scene);
  for (const spot of spots) {
    const [name, level] = spot.split('@');
    await cell(name, Number(level)).tap();
    expect(await heard()).toEqual([`down ${spot}`, `up ${spot}`]);
  }
});

test('a pointer means the ball that it is seen to be on', async () => {
  const { middleOf, placeAt, show } = await open3d(MARGO);
  const seenNear = async (name: string, level: number) => {
    const [x, y] = await middleOf(name, level);
    return (await placeAt(x + 4, y - 6)).place;
  };
  expect(await seenNear('B4', 1)).toEqual({ x: 1, y: 3, z: 1 });
  const [, before] = await middleOf('B4', 1);
  await show(null, { spread: 1 });
  expect((await middleOf('B4', 1))[1]).not.toBe(before);
  expect(await seenNear('B4', 1)).toEqual({ x: 1, y: 3, z: 1 });
  expect(await seenNear('C1', 0)).toEqual({ x: 2, y: 0, z: 0 });
});

test('a drag orbits and never plays, and the cells follow the camera', async () => {
  const { page, middleOf, heard } = await open3d(GO);
  const start = await middleOf('A1');
  await page.mouse.move(...start);
  await page.mouse.down();
  await page.mouse.move(start[0] + 250, start[1] - 200, { steps: 3 });
  await page.mouse.up();
  expect(await heard()).toEqual([]);
  expect(await middleOf('A1')).not.toEqual(start);

  await page.evaluate(() => view.topCamera());
  expect((await middleOf('A1'))[0]).toBeCloseTo((await middleOf('A9'))[0], 0);
  const [x, y] = await middleOf('G7');
  await page.mouse.click(x + 5, y + 5);
  expect(await page.evaluate(() => log.slice(-3))).toEqual(['hover G7@0', 'down G7@0', 'up G7@0']);
  await page.evaluate(() => view.resetCamera());
  expect(await middleOf('A1')).toEqual(start);
});

test('a pinch zooms, and so does the wheel once the board has focus', async () => {
  const { page, middleOf, slide, heard } = await open3d(GO);
  const spacing = async () => (await middleOf('F5'))[0] - (await middleOf('E5'))[0];
  const wheel = () =>
    page.getByRole('grid').evaluate((grid) => {
      const event = new WheelEvent('wheel', { deltaY: 200, bubbles: true, cancelable: true });
      return grid.dispatchEvent(event) ? 'scrolls' : 'zooms';
    });
  const before = await spacing();
  expect(await wheel()).toBe('scrolls');
  const fingers = (gap: number) => [-gap, gap].map((dx) => [190 + dx, 190]);
  await (await slide(fingers(40), fingers(80))).lift();
  await expect.poll(async () => (await spacing()) / before).toBeCloseTo(2, 1);
  expect(await heard()).toEqual([]);
  expect(await wheel()).toBe('zooms');
  expect(await spacing()).toBeLessThan(before * 1.6);
});

test('a capture is drawn, then no frame is, and destroy frees the context', async () => {
  const play = (moves: string) => sceneAfter({ game: 'go', size: 5 }, moves);
  const { page, show } = await open3d(play('A2 A1'));
  const picture = async () => (await page.screenshot()).toString('base64');
  await show(play('A2 A1 B1'));
  const still = await picture();
  await show(play('A2 A1'));
  expect(await picture()).not.toBe(still);
  await show(play('A2 A1 B1'), { reducedMotion: false });
  await expect.poll(async () => (await picture()) === still).toBe(true);

  await page.evaluate(() => {
    window.context = view.element.shadowRoot.querySelector('canvas').getContext('webgl2');
    window.rendered = 0;
    context.clear = () => rendered++;
  });
  const framesRendered = async () => {
    await page.waitForTimeout(200);
    return page.evaluate(() => [rendered, (rendered = 0)][0]);
  };
  await page.evaluate(() => view.wobble('A2'));
  await expect.poll(framesRendered).toBeGreaterThan(0);
  await expect.poll(framesRendered).toBe(0);
  await page.evaluate(() => view.destroy());
  expect(await page.evaluate(() => [context.isContextLost(), box.children.length])).toEqual([
    true,
    0,
  ]);
});

test('3D is fetched only when asked for, and without WebGL 2D stays', async () => {
  const { page, cell, show, heard } = await open(GO, {}, { reload: true });
  const fetched = () => page.evaluate(() => performance.getEntriesByType('resource').length);
  expect(await fetched()).toBe(1);
  await page.evaluate(() => (HTMLCanvasElement.prototype.getContext = () => null));
  await show(null, { view: '3d' });
  await expect.poll(heard).toEqual(['view 2d']);
  expect(await fetched()).toBe(2);
  await show(null);
  await cell('C3').click();
  expect(await heard()).toEqual(['down C3@0', 'up C3@0']);
  expect(await page.locator('.pieces > g').count()).toBe(2);
  await page.reload();
});

test('2D returns when the context is lost', async () => {
  const { page, heard } = await open3d(GO);
  await page
    .locator('canvas')
    .evaluate((canvas) =>
      canvas.getContext('webgl2').getExtension('WEBGL_lose_context').loseContext(),
    );
  await expect.poll(heard).toEqual(['view 2d']);
  expect(await page.locator('canvas').count()).toBe(0);
  expect(await page.locator('.pieces > g').count()).toBe(2);
});

test('a board destroyed while 3D loads stays silent', async () => {
  const { page, heard } = await open(GO);
  await page.evaluate((scene) => {
    const first = { view, log };
    show(null, { view: '3d' });
    view.destroy();
    window.first = first;
    mount(scene, { view: '3d' });
  }, GO);
  await expect.poll(heard).toEqual(['view 3d']);
  expect(await page.evaluate(() => first.log)).toEqual([]);
});
