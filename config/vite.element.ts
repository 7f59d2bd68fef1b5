import { defineConfig } from 'vite';
import { present } from './entries.js';

/** The element and the browser's engine, with everything they need bundled in. */
export default defineConfig({
  base: './',
  publicDir: false,
  worker: { format: 'es' },
  build: {
    target: 'es2022',
    emptyOutDir: false,
    modulePreload: false,
    assetsDir: 'web',
    chunkSizeWarningLimit: 700,
    rolldownOptions: {
      input: present({
        element: 'src/element/index.ts',
        'engine.browser': 'src/engine/browser/index.ts',
      }),
      preserveEntrySignatures: 'allow-extension',
      output: { entryFileNames: '[name].js' },
    },
  },
});
