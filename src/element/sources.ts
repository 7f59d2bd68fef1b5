import type { Crop } from '../core/scene.js';
import { EngineOnDemand } from '../engine/browser/on-demand.js';
import type { Settings } from '../ui/index.js';
import { attributesOf, cropFrom, GAME_ATTRIBUTES, optionsFrom, playersFrom } from './attributes.js';
import { GameSource } from './game-source.js';
import { RecordLoader } from './record/loader.js';
import { settingsOf } from './settings.js';
import type { Source, SourceListener } from './source.js';

/** What the attributes ask to be shown, and how. */
export interface Chosen {
  readonly source: Source;
  readonly settings: Settings;
  readonly isReadonly: boolean;
  readonly crop?: Crop;
}

/** The element's game and its record. Each is kept until an attribute asks for another. */
export class Sources {
  private readonly engine = new EngineOnDemand();
  private game?: { readonly key: string; readonly source: GameSource };
  private loader?: RecordLoader;

  constructor(
    private readonly element: HTMLElement,
    private readonly listener: SourceListener,
  ) {}

  /** Follows the attributes as they are now. Throws for one that cannot be used. */
  choose(): Chosen {
    const { element } = this;
    const read = attributesOf(element);
    const settings = settingsOf(element);
    const game = this.gameSource();
    const players = playersFrom(read, game.game.options.setup.turn);
    const loader = this.recordLoader();
    const source = loader?.source(settings.language) ?? game;
    // The empty board stands in while a record loads.
    const isLoading = loader !== undefined && source === game;
    const isReadonly = isLoading || element.hasAttribute('readonly');
    const crop = isLoading ? undefined : cropFrom(read, source.game);
    if (source === game && element.isConnected) game.run(players, isReadonly);
    else game.stop();
    return { source, settings, isReadonly, crop };
  }

  /** Ends the worker. The game stays, in case the element is put back. */
  rest(): void {
    this.game?.source.stop();
    this.engine.close();
  }

  private gameSource(): GameSource {
    const read = attributesOf(this.element);
    const key = JSON.stringify(GAME_ATTRIBUTES.map(read));
    if (this.game?.key === key) return this.game.source;
    const source = new GameSource(optionsFrom(read), this.engine, this.listener);
    this.game?.source.stop();
    this.game = { key, source };
    return source;
  }

  private recordLoader(): RecordLoader | undefined {
    const address = this.element.getAttribute('src')?.trim() || undefined;
    const isProblem = this.element.hasAttribute('problem');
    const { loader } = this;
    if (address === loader?.address && isProblem === loader?.isProblem) return loader;
    loader?.close();
    this.loader = address ? new RecordLoader(address, isProblem, this.listener) : undefined;
    return this.loader;
  }
}
