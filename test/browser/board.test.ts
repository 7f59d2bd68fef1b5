import axe from 'axe-core';
import { describe, expect, test } from 'vitest';
import { MARGO_CUT, randomScene, sceneAfter } from '../board/scenes.js';
import { useBoards } from '../board/use-boards.js';

const open = useBoards();
const go = (moves = '', size = 9) => sceneAfter({ game: 'go', size }, moves);
const MARGO = sceneAfter({ game: 'margo', size: 4 }, MARGO_CUT);

describe('pointers', () => {
  test.each([
    ['Go', go('D5'), ['A1', 'D5', 'J9']],
    ['a rectangle', sceneAfter({ game: 'go', size: [25, 3] }), ['A3', 'Z1']],
    ['BlockGo', sceneAfter({ game: 'blockgo' }, 'B1-C3'), ['C2', 'J9']],
    ['a crop', { ...go(), crop: { left: 5, bottom: 4, right: 8, top: 8 } }, ['F5', 'J9']],
  ])(
    'in %s, a click on a cell is a press at its place, and nothing more',
    async (_, scene, names) => {
      const { cell, heard } = await open(scene);
      for (const name of names) {
        await cell(name).click();
        expect(await heard()).toEqual([`down ${name}@0`, `up ${name}@0`]);
      }
    },
  );

  test('cells lie over the stones that are drawn, also after a resize', async () => {
    const { page, middleOf } = await open(go('C7'), { theme: 'contrast' });
    await page.evaluate(() => (box.style.width = '250px'));
    await expect.poll(async () => (await middleOf('J1'))[0]).toBeLessThan(258);
    const stone = (await page.locator('.pieces > g').boundingBox())!;
    const [x, y] = await middleOf('C7');
    expect(Math.hypot(stone.x + stone.width / 2 - x, stone.y + stone.height / 2 - y)).toBeLessThan(
      1,
    );
  });

  test('a point between places has fractions, and one off the board is nothing', async () => {
    const { middleOf, placeAt } = await open(sceneAfter({ game: 'blockgo' }));
    const [[left, low], [right, high]] = [await middleOf('C3'), await middleOf('D4')];
    expect(await placeAt(left + (right - left) * 0.4, low + (high - low) * 0.7)).toEqual({
      place: { x: 2, y: 3, z: 0 },
      x: expect.closeTo(2.4),
      y: expect.closeTo(2.7),
    });
    expect(await placeAt(450, low)).toBeNull();
  });

  test('a mouse hovers, drags off the board and leaves', async () => {
    const { page, middleOf } = await open(go());
    await page.mouse.move(...(await middleOf('B2')));
    await page.mouse.down();
    await page.mouse.move(480, 480);
    await page.mouse.up();
    await expect
      .poll(() => page.evaluate(() => log))
      .toEqual(['hover B2@0', 'down B2@0', 'drag nothing', 'up nothing', 'leave nothing']);
  });

  test('a press whose end was missed is cancelled, and does not become a drag', async () => {
    const { page, middleOf, show, heard } = await open(go());
    await page.mouse.move(...(await middleOf('B2')));
    await page.mouse.down();
    await show(null, { interactive: false });
    await page.mouse.up();
    await show(null, { interactive: true });
    await page.mouse.move(...(await middleOf('C3')));
    expect(await heard()).toEqual(['down B2@0', 'cancel nothing']);
  });

  test('a right click is secondary, and a click that no pointer made activates', async () => {
    const { cell, heard } = await open(go());
    await cell('C3').click({ button: 'right' });
    await cell('E4').evaluate((element) => element.click());
    expect(await heard()).toEqual(['secondary', 'activate E4@0']);
  });

  test.each([
    [19, 1],
    [9, 0],
  ])('a finger slides on size %i, under %i magnifier', async (size, magnifiers) => {
    const { page, middleOf, slide, heard } = await open(go('', size));
    const finger = await slide([await middleOf('C3')], [await middleOf('G3')]);
    await expect.poll(heard).toContain('drag G3@0');
    expect(await page.locator('.magnifier').count()).toBe(magnifiers);
    await finger.lift();
    await expect.poll(heard).toEqual(['up G3@0']);
    expect(await page.locator('.magnifier').count()).toBe(0);
  });

  test('a second finger cancels the press', async () => {
    const { middleOf, slide, heard } = await open(go());
    await (await slide([await middleOf('C3'), await middleOf('G7')])).lift();
    expect(await heard()).toEqual(['down C3@0', 'cancel nothing']);
  });
});

describe('Margo from above', () => {
  test('every spot has a cell, and a tap on it means its column', async () => {
    const { page, heard } = await open(MARGO);
    const cells = await page.getByRole('gridcell').all();
    expect(cells).toHaveLength(16 + 9 + 4 + 1);
    for (const cell of cells) {
      await cell.tap();
      const [column] = (await cell.getAttribute('aria-label'))!.split(',');
      expect((await heard()).map((line) => line.split('@')[0])).toEqual([
        `down ${column}`,
        `up ${column}`,
      ]);
    }
  });

  test('a point means the ball that shows there, until its level is lifted off', async () => {
    const { middleOf, placeAt, show } = await open(MARGO);
    const [[lowX, lowY], [highX, highY]] = [await middleOf('A3'), await middleOf('B4', 1)];
    // Nearer to A3 than to B4, but under the edge of B4.
    const place = async () =>
      (await placeAt(lowX * 0.6 + highX * 0.4, lowY * 0.6 + highY * 0.4)).place;
    expect(await place()).toEqual({ x: 1, y: 3, z: 1 });
    await show(null, { topLevel: 0 });
    expect(await place()).toEqual({ x: 0, y: 2, z: 0 });
    expect((await placeAt(...(await middleOf('D6', 1)))).place).toEqual({ x: 3, y: 5, z: 1 });
  });
});

describe('keyboard', () => {
  const press = async (page, keys: string) => {
    for (const key of keys.split(' ')) await page.keyboard.press(key);
  };

  test('the board is one tab stop, whose cursor stops at the edge', async () => {
    const { page, heard } = await open(go());
    await press(page, 'Tab ArrowUp End ArrowRight Enter Home ArrowLeft ArrowDown Space r');
    expect((await heard()).join()).toBe(
      'cursor E6@0,cursor J6@0,activate J6@0,cursor A6@0,cursor A5@0,activate A5@0,key r',
    );
    expect(await page.locator('[role=gridcell]:focus').ariaSnapshot()).toContain('A5, level 0');
    expect(await page.locator('[tabindex]').count()).toBe(1);
  });

  test('in Margo arrows keep to a level, and the page keys change it', async () => {
    const { page, heard } = await open(MARGO);
    await page.evaluate(() => {
      view.cursor = { x: 0, y: 0, z: 0 };
      view.focus();
    });
    await press(page, 'PageDown ArrowRight PageUp ArrowUp PageUp PageUp PageUp PageDown');
    expect((await heard()).join().replaceAll('cursor ', '')).toBe('C1@0,D2@1,D4@1,E5@2,D4@3,C3@2');
  });

  test('keys that the board does not use are left to the page', async () => {
    const { page } = await open(go());
    await page.evaluate(() => {
      window.left = [];
      addEventListener('keydown', (event) => event.defaultPrevented || left.push(event.key));
      view.focus();
    });
    await press(page, 'r q ArrowUp PageDown Control+ArrowUp');
    expect(await page.evaluate(() => left)).toEqual(['q', 'PageDown', 'Control', 'ArrowUp']);
  });

  test('the ring shows for keys alone, and focus outlasts a new scene', async () => {
    const { page, cell, show, heard } = await open(go());
    await cell('C3').click();
    expect(await page.locator('.cursor').isVisible()).toBe(false);
    await show(go('C3', 13));
    await press(page, 'ArrowUp');
    expect((await heard()).at(-1)).toBe('cursor C4@0');
    expect(await page.locator('.cursor').isVisible()).toBe(true);
  });

  test('axe finds nothing wrong with a board or a picture', async () => {
    const { page } = await open(MARGO);
    await page.evaluate((scene) => mount(scene, { interactive: false, label: 'Preview' }), go());
    expect(await page.getByRole('grid').count()).toBe(1);
    expect(await page.getByRole('img').ariaSnapshot()).toBe('- img "Preview"');
    await page.evaluate(axe.source);
    const { violations } = await page.evaluate(() => window.axe.run('div'));
    expect(violations.map(({ id }) => id)).toEqual([]);
  });
});

describe('drawing', () => {
  test('a hover touches the ghost alone', async () => {
    const scene = randomScene({ game: 'go' }, 200);
    const { page } = await open(scene);
    const touched = await page.evaluate((scene) => {
      const changes = new MutationObserver(() => {});
      changes.observe(view.element.shadowRoot, {
        subtree: true,
        childList: true,
        attributes: true,
      });
      show({ ...scene, ghost: { ...scene.pieces[0], refused: true, crosshair: true } });
      return changes.takeRecords().map(({ target }) => target.id || target.className);
    }, scene);
    expect(touched).toEqual(['ghost']);
  });

  test('a captive travels to its target, and then nothing moves', async () => {
    const { page } = await open(go('A2 A1'), { theme: 'contrast' });
    const end = await page.evaluate((scene) => {
      show(scene, { captureTarget: () => ({ x: 420, y: 60 }) });
      const captive = view.element.shadowRoot.querySelector('.leaving > g');
      captive.getAnimations()[0].currentTime = 449;
      const { x, y, width, height } = captive.getBoundingClientRect();
      return [Math.round(x + width / 2), Math.round(y + height / 2)];
    }, go('A2 A1 B1'));
    expect(end).toEqual([420, 60]);
    await expect.poll(() => page.locator('.leaving > g').count()).toBe(0);
    await expect
      .poll(() => page.evaluate(() => view.element.shadowRoot.getAnimations().length))
      .toBe(0);
  });

  test('liberties breathe while they are shown, unless motion is reduced', async () => {
    const scene = { ...go(), marks: [{ kind: 'liberty', x: 1, y: 1, z: 0 }] };
    const { page, show } = await open(scene);
    const running = () => page.evaluate(() => view.element.shadowRoot.getAnimations().length);
    expect(await running()).toBe(1);
    await show(go());
    expect(await running()).toBe(0);
    await show(scene, { reducedMotion: true });
    expect(await running()).toBe(0);
  });

  test('each board takes its own colours from the page', async () => {
    const { page } = await open(go(), { theme: 'contrast' });
    await page.evaluate((scene) => {
      box.style.setProperty('--kokyu-wood', 'rgb(1, 2, 3)');
      mount(scene, { theme: 'contrast' });
    }, go());
    const fills = await page
      .locator('.wood > path:first-child')
      .evaluateAll((paths) => paths.map((path) => getComputedStyle(path).fill));
    expect(fills).toEqual(['rgb(1, 2, 3)', 'rgb(242, 212, 143)']);
  });
});

test('every cue makes a sound that does not clip, on a context that sleeps afterwards', async () => {
  const { page } = await open(go());
  const cues = [
    { kind: 'stone' },
    { kind: 'block', squares: 6 },
    { kind: 'ball', level: 8 },
    { kind: 'capture', count: 40 },
    { kind: 'refusal' },
  ];
  const peaks = await page.evaluate(async (cues) => {
    const Real = AudioContext;
    const peaks = [];
    for (const cue of cues) {
      const offline = new OfflineAudioContext(1, 44_100, 44_100);
      window.AudioContext = new Proxy(Real, { construct: () => offline });
      new Sounds().play(cue);
      const samples = (await offline.startRendering()).getChannelData(0);
      peaks.push(samples.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0));
    }
    window.contexts = [];
    window.AudioContext = new Proxy(Real, {
      construct: () => (contexts[contexts.length] = new Real()),
    });
    window.sounds = new Sounds();
    return peaks;
  }, cues);
  for (const peak of peaks) expect(peak).toSatisfy((level) => level > 0.03 && level < 1);
  const states = () => page.evaluate(() => contexts.map(({ state }) => state));
  expect(await states()).toEqual([]);
  await page.evaluate(() => {
    sounds.play({ kind: 'stone' });
    return contexts[0].resume();
  });
  await expect.poll(states).toEqual(['suspended']);
  await page.evaluate(() => sounds.close());
  await expect.poll(states).toEqual(['closed']);
});
