import type { EngineClient } from '../engine-client.js';
import type { EngineOptions } from '../types.js';

/** Loads the engine and starts its worker the first time that it is needed. */
export class EngineOnDemand {
  private starting: Promise<EngineClient> | null = null;

  constructor(private readonly options: () => Promise<EngineOptions> = async () => ({})) {}

  readonly get = (): Promise<EngineClient> => {
    this.starting ??= this.start().catch((error: unknown) => {
      // So that "Try again" does.
      this.starting = null;
      throw error;
    });
    return this.starting;
  };

  close(): void {
    void this.starting?.then(
      (client) => client.close(),
      () => {},
    );
    this.starting = null;
  }

  private async start(): Promise<EngineClient> {
    const { createEngineClient } = await import('./client.js');
    return createEngineClient(await this.options());
  }
}
