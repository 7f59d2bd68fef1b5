const HOUR_MS = 3_600_000;

/** Counts by address, and starts again each hour. */
export class HourlyQuota {
  private readonly counts = new Map<string, number>();
  private endsAt = 0;

  constructor(private readonly most: number) {}

  /** Takes one and gives 0, or gives the seconds until there is one to take. */
  spend(address: string, now: number): number {
    if (now >= this.endsAt) {
      this.counts.clear();
      this.endsAt = now + HOUR_MS;
    }
    const count = this.counts.get(address) ?? 0;
    if (count >= this.most) return Math.ceil((this.endsAt - now) / 1000);
    this.counts.set(address, count + 1);
    return 0;
  }
}
