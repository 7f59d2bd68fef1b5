import type { Scene } from '../../../core/scene.js';
import type { EngineClient } from '../../../engine/engine-client.js';
import { PositionView } from '../../../games/position-view.js';
import { replayTranscript, type Transcript } from '../../../games/transcript.js';
import type { BarAction, Tap } from '../../../ui/index.js';
import { boardWords } from '../../shell/appearance.js';
import { engine } from '../../shell/engine.js';

/** A question to the computer about one position, and its answer as it comes. */
export abstract class Inquiry {
  /** Grows whenever the marks change. */
  revision = 0;
  /** What a tap on the board means meanwhile, if not the usual. */
  readonly tap?: Tap;

  protected readonly view: PositionView;
  private working?: AbortController;
  private hasFailed = false;

  constructor(
    readonly transcript: Transcript,
    private readonly onChange: () => void,
  ) {
    this.view = PositionView.of(replayTranscript(transcript));
  }

  get text(): string {
    return this.hasFailed ? boardWords().status.computerFailed : this.answer();
  }

  /** What only the board shows, for whoever cannot see it. */
  get spoken(): string {
    return '';
  }

  get actions(): BarAction[] {
    return [];
  }

  abstract decorate(scene: Scene): Scene;

  close(): void {
    this.working?.abort();
  }

  protected abstract answer(): string;

  protected changed(): void {
    this.revision++;
    this.onChange();
  }

  /** In place of any earlier work. */
  protected work(task: (client: EngineClient, signal: AbortSignal) => Promise<void>): void {
    this.working?.abort();
    this.hasFailed = false;
    const { signal } = (this.working = new AbortController());
    engine
      .get()
      .then((client) => task(client, signal))
      .catch((error: unknown) => {
        if (signal.aborted) return;
        console.error(error);
        this.hasFailed = true;
        this.changed();
      });
  }
}
