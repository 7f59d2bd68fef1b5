import { EngineOnDemand } from '../../engine/browser/on-demand.js';
import { modelBytes } from '../storage/model.js';

/** Half the cores, which leaves the page and the battery some. */
const THREADS = Math.min(4, Math.max(1, Math.ceil(navigator.hardwareConcurrency / 2) || 1));

/** The app's one computer player. Close it when the user's network changes. */
export const engine = new EngineOnDemand(async () => ({
  threads: THREADS,
  model: await modelBytes(),
}));
