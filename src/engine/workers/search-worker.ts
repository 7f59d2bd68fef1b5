import { expose, wrap, type Endpoint } from 'comlink';
import type { Helper } from './parallel-search.js';
import type { Pause } from './search-job.js';
import { SearchService, type Settings } from './search-service.js';

/** What a new worker can be told to become. */
export interface SearchWorker {
  /** The worker that answers requests. Each of `helpers` leads to a worker that was started as a helper. */
  startMain(settings: Settings, helpers: MessagePort[]): void;
  startHelper(settings: Settings, main: MessagePort): void;
  service?: SearchService;
}

export function serve(endpoint: Endpoint, pause: Pause): void {
  const worker: SearchWorker = {
    startMain(settings, helpers) {
      worker.service = new SearchService(
        settings,
        pause,
        helpers.map((port) => wrap<Helper>(port)),
      );
    },
    startHelper(settings, main) {
      worker.service = new SearchService(settings, pause);
      expose(worker.service, main);
    },
  };
  expose(worker, endpoint);
}
