import { afterAll } from 'vitest';
import { DESKTOP, usePages } from '../../tools/support/chromium.js';
import { serveFiles } from '../../tools/support/static-host.js';

export const heard = (page) => page.evaluate('window.heard');

/** `embed` opens a page on another origin than the element's `files`. It keeps its events for `heard`. */
export async function useEmbedding() {
  const openPage = usePages();
  const files = await serveFiles({
    '/dist/': 'dist',
    '/records/': 'test/fixtures/records',
    '/example/': 'examples/plain',
  });
  const site = await serveFiles({ '/': 'test/fixtures/embed' }, (_, page) =>
    String(page).replace('ORIGIN', files.url),
  );
  afterAll(() => [files, site].forEach((host) => host.stop()));

  async function embed(markup, device = DESKTOP) {
    files.requested.length = 0;
    const page = await openPage(device);
    await page.goto(`${site.url}/`);
    await page.evaluate((html) => {
      window.heard = [];
      for (const type of ['move', 'illegal', 'end', 'answer']) {
        addEventListener(type, ({ detail }) => window.heard.push({ type, ...detail }));
      }
      document.body.innerHTML = html;
    }, markup);
    return page;
  }
  return { embed, files };
}

/** The names of the cells that hold a piece or a mark, without the sizes of the groups. */
export const takenCells = (scope) =>
  scope
    .getByRole('gridcell')
    .evaluateAll((cells) =>
      cells
        .map((cell) => cell.ariaLabel.replace(/, group of \d+/, ''))
        .filter((name) => !/(empty|empty hole|platform, level \d)$/.test(name)),
    );
