import { defineConfig } from 'vite';

/** The web app. Its paths are relative, so that it runs from any folder of any static host. */
export default defineConfig({
  root: 'src/app',
  base: './',
  cacheDir: '../../.cache/vite',
  worker: { format: 'es' },
  build: {
    target: 'es2022',
    outDir: '../../dist/app',
    emptyOutDir: true,
    chunkSizeWarningLimit: 700,
  },
});
