import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build } from 'vite';
import { expect, onTestFinished, test } from 'vitest';
import { plainWorkers } from '../config/plain-workers.js';
import { tightTemplates } from '../config/tight-templates.js';

/** The code that `source` is built to, in the way that the element is. */
async function built(plugin, source: string): Promise<string> {
  const root = mkdtempSync(join(tmpdir(), 'kokyu-plugin-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  writeFileSync(join(root, 'main.ts'), source);
  writeFileSync(join(root, 'worker.ts'), 'postMessage(1);');
  const [{ output }] = await build({
    root,
    base: './',
    configFile: false,
    logLevel: 'silent',
    plugins: [plugin],
    build: {
      write: false,
      lib: { entry: 'main.ts', formats: ['es'] },
      rolldownOptions: { output: { minify: true, comments: { annotation: false } } },
    },
  });
  return output[0].code;
}

test('indentation goes from html templates, nested ones too, and from no other text', async () => {
  const source =
    'export const a = (html) => html`<p\n  >\n  ${html`<b>\n  x</b>`}\n  </p>` + `\n  kept`;';
  const code = await built(tightTemplates(), source);
  expect(code).toMatch(/`<p> \$\{\w+`<b> x<\/b>`\} <\/p>`/);
  expect(code).toContain('  kept');
});

test("a worker's URL comes out in the form that bundlers look for", async () => {
  const source = "new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });";
  expect(await built(plainWorkers(), source)).toMatch(
    /new Worker\(new URL\("\.\/[^"]*worker[^"]*\.js",import\.meta\.url\)/,
  );
});

test.each([tightTemplates(), plainWorkers()])(
  '$name fails the build when it finds nothing to edit',
  async (plugin) => {
    await expect(built(plugin, 'export const a = 1;')).rejects.toThrow(/found no .* to edit/);
  },
);
