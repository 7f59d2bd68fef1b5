import type { Outage, Store } from './store/store.js';

export const BEAT_MS = 1000;
/** A longer silence from every process is an outage. */
const LONGEST_GAP_MS = 3 * BEAT_MS;
/** After an outage, the app needs up to two seconds to find the server back and send its move. */
const RECONNECTION_MS = 3000;

/** Knows when nobody could play: no process was running, or none could write to the database. */
export class Uptime {
  private readonly outages: Outage[] = [];
  private beatenAt: number | null = null;
  private beating: Promise<void> | null = null;

  constructor(private readonly store: Store) {}

  /** Tells the database that this process is up, and learns of outages from it. */
  beat(): Promise<void> {
    this.beating ??= this.beatOnce().finally(() => (this.beating = null));
    return this.beating;
  }

  /** Makes sure that an outage which has only just ended is known. */
  async catchUp(): Promise<void> {
    if (Date.now() - (this.beatenAt ?? 0) > BEAT_MS) await this.beat();
  }

  /** With each outage comes the time that players need to come back. */
  downtimeSince(time: number): number {
    const first = this.outages.findLastIndex(({ endedAt }) => endedAt <= time) + 1;
    return this.outages
      .slice(first)
      .reduce(
        (sum, { startedAt, endedAt }) =>
          sum + RECONNECTION_MS + endedAt - Math.max(startedAt, time),
        0,
      );
  }

  private async beatOnce(): Promise<void> {
    const now = Date.now();
    // Before a process's first beat, even a short gap is likely a restart.
    await this.store.beat(now, this.beatenAt === null ? 0 : LONGEST_GAP_MS);
    const news = await this.store.outagesStartedAfter(this.outages.at(-1)?.startedAt ?? 0);
    for (const outage of news) this.outages.push(outage);
    this.beatenAt = now;
  }
}
