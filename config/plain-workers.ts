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
      let hasEdited = false;
      for (const file of Object.values(bundle)) {
        if (file.type !== 'chunk') continue;
        const code = file.code.replace(WRAPPED_URL, 'new Worker(new URL("./$1",import.meta.url)');
        hasEdited ||= code !== file.code;
        file.code = code;
      }
      if (!hasEdited) this.error("found no worker's URL to edit: has Vite changed its form?");
    },
  };
}
