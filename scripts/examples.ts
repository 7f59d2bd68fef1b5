// Serves the examples page, with the built package beside it.
import { serveFiles } from '../tools/support/static-host.js';

const { url } = await serveFiles({ '/dist/': 'dist', '/examples/': 'examples' });
console.log(`${url}/examples/`);
