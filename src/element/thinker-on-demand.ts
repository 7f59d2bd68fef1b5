import type { Thinker } from '../engine/thinker.js';
import type { EngineOptions } from '../engine/types.js';

/** Loads the engine and starts its worker the first time that it is needed. */
export class ThinkerOnDemand {
  private starting: Promise<Thinker> | null = null;

  constructor(private readonly options: () => Promise<EngineOptions> = async () => ({})) {}

  readonly get = (): Promise<Thinker> => {
    this.starting ??= this.start().catch((error: unknown) => {
      // So that "Try again" does.
      this.starting = null;
      throw error;
    });
    return this.starting;
  };

  close(): void {
    void this.starting?.then(
      (thinker) => thinker.close(),
      () => {},
    );
    this.starting = null;
  }

  private async start(): Promise<Thinker> {
    const { createThinker } = await import('../engine/browser/thinker.js');
    return createThinker(await this.options());
  }
}
