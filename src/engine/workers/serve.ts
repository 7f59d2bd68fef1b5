import { expose, wrap, type Endpoint } from 'comlink';
import type { Helper } from './parallel-search.js';
import type { Pause } from './job.js';
import { Service, type Settings } from './service.js';

/** What a new worker can be told to become. */
export interface Recruit {
  /** The worker that answers requests. Each of `helpers` leads to a worker that was told to `help`. */
  lead(settings: Settings, helpers: MessagePort[]): void;
  help(settings: Settings, leader: MessagePort): void;
  service?: Service;
}

export function serve(endpoint: Endpoint, pause: Pause): void {
  const recruit: Recruit = {
    lead(settings, helpers) {
      recruit.service = new Service(
        settings,
        pause,
        helpers.map((port) => wrap<Helper>(port)),
      );
    },
    help(settings, leader) {
      recruit.service = new Service(settings, pause);
      expose(recruit.service, leader);
    },
  };
  expose(recruit, endpoint);
}
