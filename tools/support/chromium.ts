import { chromium, type Browser, type BrowserContextOptions, type Page } from 'playwright-core';
import { afterAll, afterEach, beforeAll, expect } from 'vitest';
import { chromiumPath } from './programs.js';

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
export const TABLET = { viewport: { width: 820, height: 1180 }, hasTouch: true, isMobile: true };
export const DESKTOP = { viewport: { width: 1440, height: 900 } };

export const launchChromium = () =>
  chromium.launch({
    executablePath: chromiumPath(),
    // WebGL runs on an imitated GPU. Pages drawn on it too would take three times as long.
    args: [
      '--use-angle=swiftshader',
      '--enable-unsafe-swiftshader',
      '--disable-gpu-compositing',
      '--disable-quic',
    ],
  });

/**
 * Gives a test file its browser, and returns the function that opens a page in a fresh profile.
 * A test fails if one of its pages logs an error that `expectedErrors` does not match.
 */
export function usePages() {
  let browser: Browser;
  let errors: string[] = [];
  beforeAll(async () => {
    browser = await launchChromium();
  });
  afterEach(async () => {
    const logged = errors;
    await Promise.all(browser.contexts().map((context) => context.close()));
    errors = [];
    expect(logged).toEqual([]);
  });
  afterAll(() => browser?.close());

  return async (options: BrowserContextOptions = DESKTOP, expectedErrors?: RegExp) => {
    const context = await browser.newContext({
      locale: 'en-GB',
      serviceWorkers: 'block',
      ...options,
    });
    const page: Page = await context.newPage();
    page.on('pageerror', (error) => errors.push(String(error.stack ?? error)));
    page.on('console', (message) => {
      if (message.type() === 'error' && !expectedErrors?.test(message.text())) {
        errors.push(message.text());
      }
    });
    return page;
  };
}
