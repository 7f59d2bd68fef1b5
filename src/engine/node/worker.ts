import { setImmediate } from 'node:timers/promises';
import { workerData } from 'node:worker_threads';
import { serve } from '../workers/serve.js';

serve(workerData, setImmediate);
