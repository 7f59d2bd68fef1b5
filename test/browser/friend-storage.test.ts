import { fileURLToPath } from 'node:url';
import { test } from 'vitest';
import { serveApart } from '../server/setup.js';
import { button, expectStatus } from '../support/app.js';
import { expectMoves, expectNotice, useDevices } from './friend.js';

const device = useDevices();

test('stored games of version 1 open, even when the server has forgotten them', async () => {
  const { url } = await serveApart();
  const page = await device();
  await page.goto(`${url}/#/settings`);
  const sample = fileURLToPath(new URL('../fixtures/storage/friend-v1.json', import.meta.url));
  await page.getByLabel('Import').setInputFiles(sample);
  await page.getByText('Imported 3 items.').waitFor();
  await page.goto(`${url}/#/friend/AAAAAAAAAAAAAAAA`);
  await expectNotice(page, 'The server no longer has this game');
  await expectMoves(page, 'E5 C3 G7');
  await page.goto(`${url}/#/link-game/0123456789abcdef`);
  await button(page, 'Accept').click();
  await expectStatus(page, 'Black wins');
  await page.goto(`${url}/#/friend/BBBBBBBBBBBBBBBB/invite`);
  await page.getByText('There is no such game.').waitFor();
});
