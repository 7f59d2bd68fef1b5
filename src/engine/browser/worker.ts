import type { Endpoint } from 'comlink';
import { serve } from '../workers/search-worker.js';

/** A timer would wait 4 ms each time, where a message to oneself waits only for its turn. */
function pauseByMessage(): () => Promise<void> {
  const { port1, port2 } = new MessageChannel();
  const waiting: (() => void)[] = [];
  port1.onmessage = () => waiting.shift()?.();
  return () =>
    new Promise((resume) => {
      waiting.push(resume);
      port2.postMessage(null);
    });
}

serve(self as Endpoint, pauseByMessage());
