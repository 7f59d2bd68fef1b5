import { afterAll, expect, test } from 'vitest';
import {
  button,
  cell,
  expectAccessible,
  expectStatus,
  expectText,
  nameOfCell,
  newGame,
  playDirectly,
  stateOf,
  type,
} from '../support/app.js';
import { DESKTOP, PHONE, usePages } from '../../tools/support/chromium.js';
import { serve } from '../../tools/support/serve.js';

const openPage = usePages();
const server = await serve();
afterAll(() => server.stop());

const UP_TO_THE_KO = 'D6 E6 C5 F5 D4 E4 E5 D5';
const TO_THE_END = 'D7 E5 D8 E7 D9 E8 D3 E9 D2 E3 D1 E2 H5 E1';

async function start(device, choices, more?) {
  const page = await openPage(device);
  await page.goto(server.url);
  await newGame(page, 'Go', choices, more);
  return page;
}

test('with a mouse two people play, resume, mark the dead and count both ways', async () => {
  const page = await start(DESKTOP, ['Two of us here']);
  for (const move of UP_TO_THE_KO.split(' ')) await cell(page, move).click();
  await expectStatus(page, 'White played D5 and captured 1 stone. Black to play.');
  expect(await nameOfCell(page, 'D5')).toBe('D5, white, group of 1, in atari');
  await cell(page, 'E5').click();
  await expectStatus(page, 'Ko: that would repeat the position. Play somewhere else first.');
  await cell(page, 'D5').click();
  await expectStatus(page, 'D5 is taken. White, 1 stone, 1 liberty.');
  await button(page, 'Pass').click();
  await expectStatus(page, 'A border is still open');
  await button(page, 'Keep playing').click();

  for (const move of TO_THE_END.split(' ')) await cell(page, move).click();
  await button(page, 'Pass').click();
  await expectStatus(page, 'Black passed. Pass too to end the game.');
  await button(page, 'Pass').click();
  await expectStatus(page, 'Dead stones: H5.');
  await button(page, 'Keep playing').click();
  await expectStatus(page, 'Play goes on. Black to play.');
  await type(page, 'pass');
  await type(page, 'pass');

  const white = page.locator('.strip.white');
  await expectText(white, '35 territory + 2 prisoners + 6.5 komi = 43.5');
  await button(page, 'Count by area').click();
  await expectText(white, '11 stones + 35 territory + 6.5 komi = 52.5');
  await button(page, 'Count by territory').click();
  await button(page, 'Black accepts').click();
  await cell(page, 'H5').click();
  await expectText(white, '0 territory + 1 prisoner + 6.5 komi = 7.5');
  await type(page, 'dead h5');
  await expectAccessible(page);
  await button(page, 'White accepts').click();
  expect((await stateOf(page)).phase).toBe('counting');
  await button(page, 'Black accepts').click();
  await expectStatus(page, 'White wins by 17.5 points.');
  await expectStatus(page, 'Black: 26 territory + 0 prisoners = 26.');
});

test('on a phone a touch waits for a second, and undo takes back the reply too', async () => {
  const page = await start(PHONE, []);
  await cell(page, 'C3').tap();
  await cell(page, 'E5').tap();
  expect((await stateOf(page)).moves).toEqual([]);
  await cell(page, 'E5').tap();
  await expectStatus(page, 'White played');
  expect((await stateOf(page)).moves).toEqual(['E5', expect.any(String)]);
  await button(page, 'Undo').tap();
  expect((await stateOf(page)).moves).toEqual([]);
  await button(page, 'Hint').tap();
  await page.getByRole('gridcell', { name: /highlighted/ }).waitFor();

  await button(page, 'More').tap();
  await button(page, 'Resign').tap();
  await expectStatus(page, 'Resign this game?');
  await button(page, 'Resign').tap();
  await expectStatus(page, 'White wins: Black resigned.');
  expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(844);
});

test('the computer passes when the game is over, and accepts the count', async () => {
  const page = await start(DESKTOP, [], async (sheet) => {
    await sheet.getByRole('radio', { name: 'Other' }).click();
    await sheet.getByRole('spinbutton', { name: 'Width' }).fill('5');
    await sheet.getByRole('spinbutton', { name: 'Height' }).fill('4');
  });
  for (let state = await stateOf(page); state.phase === 'playing'; state = await stateOf(page)) {
    await type(page, 'pass');
    await expect
      .poll(async () => (await stateOf(page)).moves.length)
      .toBeGreaterThanOrEqual(state.moves.length + (state.moves.at(-1) === 'pass' ? 1 : 2));
  }
  await expectStatus(page, 'accept the count');
  await button(page, 'Accept').click();
  await expectStatus(page, 'White wins by');
});

test('a seki is labelled, and its eyes count by area alone', async () => {
  const page = await start(DESKTOP, ['Two of us here']);
  const black = 'B9 G9 A8 B8 C8 G8 D7 E7 F7 G7 D6 D5 D4 D3 D2 D1'.split(' ');
  const white = 'D9 F9 D8 E8 F8 A7 B7 C7 C6 C5 C4 C3 C2 C1 pass pass'.split(' ');
  await playDirectly(page, `${black.flatMap((move, turn) => [move, white[turn]]).join(' ')} pass`);
  await expectStatus(page, 'No stone is dead.');
  await expectStatus(page, 'Seki: both live.');
  expect(await nameOfCell(page, 'A9')).toBe('A9, empty, seki');
  await button(page, 'Count by area').click();
  expect(await nameOfCell(page, 'A9')).toBe('A9, empty, black territory');
});

test('the text box answers questions, in a log', async () => {
  const page = await start(PHONE, ['Two of us here', /^Fischer/]);
  for (const move of UP_TO_THE_KO.toLowerCase().split(' ')) await type(page, move);
  const answers = {
    last: 'White played D5 and captured 1 stone.',
    'group d5': 'White, 1 stone, 1 liberty. It is in atari.',
    'row 6': 'D6, black, group of 1; E6, white, group of 1',
    black: 'Black: D4, C5, D6.',
    atari: 'White is in atari at D5.',
    moves: '1. D6, 2. E6, 3. C5',
    clock: 'White: 5:',
    '<b>k3</b>': '',
  };
  for (const [question, answer] of Object.entries(answers)) {
    await type(page, question);
    if (answer) await expectText(page.getByRole('log'), answer);
  }
  await expectStatus(page, '“<b>k3</b>” is not a move or a question.');
  await type(page, 'k3');
  await expectStatus(page, 'K3 is off the board.');
});

test('a clock speaks at ten seconds, runs out, and does not run while the game is closed', async () => {
  const page = await openPage(DESKTOP);
  await page.clock.install();
  await page.goto(server.url);
  await newGame(page, 'Go', ['Two of us here', /^Fischer/]);
  await page.clock.pauseAt(Date.now() + 600_000);
  await playDirectly(page, 'E5');
  await page.clock.fastForward('04:50');
  await expectStatus(page, 'White has 10 seconds left.');
  await page.getByRole('link', { name: 'Home' }).click();
  await page.getByRole('link', { name: /Continue/ }).waitFor();
  await page.clock.fastForward('30:00');
  await page.goBack();
  await expectText(page.getByRole('timer', { name: 'White’s clock' }), '0:10');
  await page.clock.fastForward('00:10');
  await expectStatus(page, 'Black wins: White ran out of time.');
});

test('in Japanese a point is written and read as 3の四', async () => {
  const page = await openPage({ ...DESKTOP, locale: 'ja-JP' });
  await page.goto(server.url);
  await button(page, '囲碁であそぶ').click();
  await type(page, '３の四');
  expect((await stateOf(page)).moves[0]).toBe('C6');
  await page.getByRole('gridcell', { name: /^3の四、黒/ }).waitFor();
  await type(page, 'グループ 3の四');
  await expectText(page.getByRole('log'), '黒、1子');
});
