import { setImmediate } from 'node:timers/promises';
import { workerData } from 'node:worker_threads';
import { serve } from '../service/serve.js';

serve(workerData, setImmediate);
