import { describe, expect, test } from 'vitest';
import { layoutFaults } from '../support/layout-faults.js';
import { openPage, testEveryScreen } from './screens.js';

test('the check finds a covered control, a clipped one and a low panel', async () => {
  const page = await openPage();
  await page.setContent(`<!doctype html>
    <button>Fine</button>
    <div style="overflow: hidden; height: 30px"><button style="height: 44px">Tall</button></div>
    <div style="overflow: auto; height: 100px"><p style="height: 300px"></p><button>Low</button></div>
    <div style="position: relative"><button>Under</button><p style="position: absolute; inset: 0; margin: 0">Over</p></div>`);
  expect(await page.evaluate(layoutFaults)).toEqual([
    'div. "Low" scrolls in 100 px',
    'button. "Tall" is clipped by div. "Tall"',
    'button. "Under" is covered by p. "Over"',
  ]);
});

// test/long/screens.test.ts does the same in Japanese.
describe('every screen fits, in English', () => testEveryScreen('en'));
