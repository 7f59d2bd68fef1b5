import { defineConfig } from 'vite';
import { sharingNetworks } from './network-chunks.js';

/** The library and the command line. Their dependencies stay in node_modules, but for three of which they use little. */
export default defineConfig({
  publicDir: false,
  // Without the condition `node`, the bundled decoder runs in a browser too.
  ssr: { noExternal: ['kysely', 'valibot', '@exodus/bytes'], resolve: { conditions: ['module'] } },
  build: {
    license: { fileName: 'licenses.md' },
    ssr: true,
    target: 'node20',
    emptyOutDir: false,
    rolldownOptions: {
      input: {
        index: 'src/index.ts',
        records: 'src/records/index.ts',
        engine: 'src/engine/node/index.ts',
        review: 'src/review/node/index.ts',
        render: 'src/render/index.ts',
        'engine-worker': 'src/engine/node/worker.ts',
        cli: 'src/cli/main.ts',
      },
      output: { chunkFileNames: sharingNetworks('lib-[name]-[hash].js') },
    },
  },
});
