/** Work that yields every few milliseconds, so that its caller can stop it or share out the time. */
export type Task<T> = Generator<void, T, void>;

/** How much of the time allowed has gone, from 0 to 1. */
export type Clock = () => number;

/** Goes on with `task` until the clock shows `share`, and says whether it has ended. */
export function* runUntil(task: Task<unknown>, clock: Clock, share: number): Task<boolean> {
  while (clock() < share) {
    if (task.next().done) return true;
    yield;
  }
  return false;
}

export function finish<T>(task: Task<T>): T {
  for (;;) {
    const step = task.next();
    if (step.done) return step.value;
  }
}

/** The task's result, unless it yields more than `slices` times. Unlike a time, that repeats. */
export function finishWithin<T>(task: Task<T>, slices: number): T | undefined {
  for (let slice = 0; slice <= slices; slice++) {
    const step = task.next();
    if (step.done) return step.value;
  }
  return undefined;
}
