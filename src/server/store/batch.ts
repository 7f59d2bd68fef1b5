interface Waiting<Item, Outcome> {
  readonly item: Item;
  resolve(outcome: Outcome): void;
  reject(error: unknown): void;
}

/**
 * Turns `work` on many items into a call for one. Items that arrive together, or while a batch is
 * under way, go as one batch: the busier the server, the more moves share a flush to disk.
 */
export function inBatches<Item, Outcome>(
  largest: number,
  work: (items: Item[]) => Promise<Outcome[]>,
): (item: Item) => Promise<Outcome> {
  const waiting: Waiting<Item, Outcome>[] = [];
  let working = false;

  async function workOnNext(): Promise<void> {
    const batch = waiting.splice(0, largest);
    try {
      const outcomes = await work(batch.map(({ item }) => item));
      batch.forEach(({ resolve }, index) => resolve(outcomes[index]));
    } catch (error) {
      // The rest would each wait as long again, only to fail in the same way.
      for (const { reject } of [...batch, ...waiting.splice(0)]) reject(error);
    }
    working = waiting.length > 0;
    if (working) setImmediate(workOnNext);
  }

  return (item) =>
    new Promise((resolve, reject) => {
      waiting.push({ item, resolve, reject });
      if (!working) setImmediate(workOnNext);
      working = true;
    });
}
