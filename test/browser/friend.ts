import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import { expectText, stateOf } from '../support/app.js';

/** What Chromium logs when a request fails or is refused. */
export const NETWORK_ERRORS = /Failed to load resource/;

export const sharedLink = (page: Page) =>
  page.getByRole('textbox', { name: 'Link for your friend' }).inputValue();

export const expectNotice = (page: Page, text: string) =>
  expectText(page.locator('.friend-notice'), text);

export const expectMoves = (page: Page, moves: string) =>
  expect.poll(async () => (await stateOf(page)).moves.join(' ')).toBe(moves);

/** The game on the page, as the server at `url` has it. */
export const serverState = async (url: string, page: Page) =>
  (await fetch(`${url}/api/games/${new URL(page.url()).hash.split('/')[2]}`)).json();
