import type { Page } from 'playwright-core';
import { build } from 'vite';

const HTML = `<!doctype html><html lang="en"><title>Boards</title>
<meta name="viewport" content="width=device-width"><link rel="icon" href="data:,">
<script type="module" src="/page.js"></script><body></body></html>`;

const POLICY = "default-src 'self'; img-src data:";

/** The files of a bundle of `input`, by the path they are served at. */
export async function bundle(input: string): Promise<Map<string, string>> {
  const { output } = await build({
    configFile: false,
    logLevel: 'error',
    build: {
      write: false,
      modulePreload: false,
      target: 'es2022',
      rolldownOptions: {
        input,
        preserveEntrySignatures: 'allow-extension',
        output: { entryFileNames: '[name].js', chunkFileNames: '[name].js' },
      },
    },
  });
  return new Map(output.map(({ fileName, code }) => [`/${fileName}`, code]));
}

/** Opens an empty page with page.ts in it, under a strict policy. The network is never used. */
export async function openSite(page: Page, files: Map<string, string>): Promise<void> {
  await page.route('**/*', (route) => {
    const script = files.get(new URL(route.request().url()).pathname);
    return route.fulfill({
      body: script ?? HTML,
      contentType: script ? 'text/javascript' : 'text/html',
      headers: { 'content-security-policy': POLICY },
    });
  });
  await page.goto('http://localhost/');
}
