import { defineConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';

/** The web app. Its paths are relative, so that it runs from any folder of any static host. */
export default defineConfig({
  root: 'src/app',
  base: './',
  cacheDir: '../../.cache/vite',
  worker: { format: 'es' },
  plugins: [
    VitePWA({
      injectRegister: 'script-defer',
      manifest: {
        name: 'kokyu',
        short_name: 'kokyu',
        description: 'Learn, play and study BlockGo, Go and Margo.',
        theme_color: '#f6f1e7',
        background_color: '#f6f1e7',
        icons: [192, 512].map((side) => ({
          src: `icon-${side}.png`,
          sizes: `${side}x${side}`,
          type: 'image/png',
          purpose: 'any maskable',
        })),
      },
      workbox: {
        globPatterns: ['**/*.{html,js,css,svg}'],
        maximumFileSizeToCacheInBytes: 8_000_000,
        navigateFallback: null,
        // The first visit works offline at once. An update does not skip waiting: it takes over only
        // when every tab has closed, so it never changes the files under a game.
        clientsClaim: true,
        inlineWorkboxRuntime: true,
      },
    }),
  ],
  build: {
    target: 'es2022',
    outDir: '../../dist/app',
    emptyOutDir: true,
    license: { fileName: 'licenses.md' },
    chunkSizeWarningLimit: 2000,
  },
});
