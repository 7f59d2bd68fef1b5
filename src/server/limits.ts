/** Each is a flag of `kokyu serve`. A school behind one address stays far below all of them. */
export const LIMITS = {
  maxBody: { usual: 65_536, of: 'bytes in a request' },
  maxBoard: { usual: 25, of: 'points on a side of the board' },
  maxBlocks: { usual: 1000, of: 'blocks in a BlockGo case' },
  maxMoves: { usual: 2000, of: 'moves in a game, with those taken back' },
  maxActions: { usual: 1000, of: "a player's other actions in a game" },
  maxGamesPerAddress: { usual: 5000, of: 'games that one address creates in an hour' },
  maxStreamsPerAddress: { usual: 2500, of: 'open event streams of one address' },
  maxStreams: { usual: 10_000, of: 'open event streams in all' },
  keepDays: { usual: 90, of: 'days that a game is kept after its last action' },
};

export type Limits = Readonly<Record<keyof typeof LIMITS, number>>;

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
