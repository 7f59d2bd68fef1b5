import { defineConfig } from 'vite';
import { sharingNetworks } from './network-chunks.js';
import { plainWorkers } from './plain-workers.js';
import { tightTemplates } from './tight-templates.js';

const ENTRIES: Record<string, Record<string, string>> = {
  element: { element: 'src/element/index.ts' },
  engine: {
    'engine.browser': 'src/engine/browser/index.ts',
    'review.browser': 'src/review/browser/index.ts',
  },
};

const chunkFileNames = sharingNetworks('web/[name]-[hash].js');

/**
 * The element, or the browser's engine and review, by `mode`, with everything that it needs bundled in. They are
 * built apart so that the element starts from one file, which also compresses better.
 */
export default defineConfig(({ mode }) => ({
  base: './',
  publicDir: false,
  // The engine has no templates.
  plugins: [mode === 'element' && tightTemplates(), plainWorkers()],
  // lit-html's Node build is the same code, but for surviving an import where there is no DOM.
  resolve: { conditions: ['node', 'module', 'production'] },
  worker: { format: 'es', rolldownOptions: { output: { chunkFileNames } } },
  build: {
    target: 'es2022',
    emptyOutDir: false,
    // As a library, so that no preloading helper is added; but minified like a page's script.
    lib: { entry: ENTRIES[mode], formats: ['es'] },
    assetsDir: 'web',
    license: { fileName: `web/licenses-${mode}.md` },
    rolldownOptions: {
      preserveEntrySignatures: 'allow-extension',
      output: {
        entryFileNames: '[name].js',
        chunkFileNames,
        minify: true,
        comments: { annotation: false },
      },
    },
  },
}));
