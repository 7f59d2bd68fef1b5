import { setImmediate } from 'node:timers/promises';
import { workerData } from 'node:worker_threads';
import { serve } from '../workers/search-worker.js';

serve(workerData, setImmediate);
