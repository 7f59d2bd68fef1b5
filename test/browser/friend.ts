import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import { expectText, stateOf, type } from '../support/app.js';
import { usePages } from '../../tools/support/chromium.js';

/** What Chromium logs when a request fails or is refused. */
const NETWORK_ERRORS = /Failed to load resource/;

/** Gives the function that opens a device. Several draw at once, so each is small and still. */
export function useDevices() {
  const openPage = usePages();
  const device = { viewport: { width: 640, height: 420 }, reducedMotion: 'reduce' } as const;
  return (options = {}) => openPage({ ...device, ...options }, NETWORK_ERRORS);
}

/** Types a move, and leaves the text box, which on a small screen covers the buttons. */
export async function play(page: Page, move: string) {
  await type(page, move);
  await page.locator('h1').focus();
}

export const sharedLink = (page: Page) =>
  page.getByRole('textbox', { name: 'Link for your friend' }).inputValue();

export const expectNotice = (page: Page, text: string) =>
  expectText(page.locator('.friend-notice'), text);

export const expectMoves = (page: Page, moves: string) =>
  expect.poll(async () => (await stateOf(page)).moves.join(' ')).toBe(moves);

/** The game on the page, as the server at `url` has it. */
export const serverState = async (url: string, page: Page) =>
  (await fetch(`${url}/api/games/${new URL(page.url()).hash.split('/')[2]}`)).json();
