import type { Plugin } from 'vite';

const WRAPPED_URL = /new Worker\(new URL\(new URL\(`([^`]+)`,import\.meta\.url\)\.href,[^)]*\)/g;

/**
 * Vite wraps a worker's URL twice, after which the bundler of whoever uses our package would copy
 * the worker without the files that it imports. This restores the form that bundlers look for.
 */
export function plainWorkers(): Plugin {
  return {
    name: 'plain-workers',
    generateBundle(_options, bundle) {
      for (const file of Object.values(bundle)) {
        if (file.type !== 'chunk') continue;
        file.code = file.code.replace(WRAPPED_URL, 'new Worker(new URL("./$1",import.meta.url)');
      }
    },
  };
}
