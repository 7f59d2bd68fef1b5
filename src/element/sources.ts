import type { Crop } from '../core/scene.js';
import { EngineOnDemand } from '../engine/browser/on-demand.js';
import type { Game } from '../games/registry.js';
import { ENGLISH, wordsIn, type Settings } from '../ui/index.js';
import {
  attributesOf,
  cropFrom,
  GAME_ATTRIBUTES,
  gameFrom,
  moveFrom,
  playersFrom,
} from './attributes.js';
import { GameSource } from './game-source.js';
import { RecordLoader } from './record/loader.js';
import { isSameRecord, recordRequestOf, type RecordRequest } from './record/request.js';
import { languageAround, settingsOf } from './settings.js';
import type { Source, SourceListener } from './source.js';

/** What the page asks to be shown, and how. */
export interface Chosen {
  readonly source: Source;
  readonly settings: Settings;
  readonly isReadonly: boolean;
  /** A record is on its way. Until then `source` is the attributes' game, and is not drawn. */
  readonly isLoading: boolean;
  /** The record and the language are both here. */
  readonly canDraw: boolean;
  readonly hasNumbers: boolean;
  readonly crop?: Crop | 'auto';
}

/** The element's game and its record. Each is kept until the page asks for another. */
export class Sources {
  private readonly engine = new EngineOnDemand();
  private game?: GameSource;
  /** The attributes that `game` was made from, or last stood beside. */
  private gameKey?: string;
  /**
   * `game` came from `position`. Until it has been drawn it is `new`, and outlasts any change of
   * attributes, since a framework sets them in any order.
   */
  private given?: { isNew: boolean; record?: RecordRequest };
  private loader?: RecordLoader;

  constructor(
    private readonly element: HTMLElement,
    private readonly listener: SourceListener,
  ) {}

  get hasPosition(): boolean {
    return this.given !== undefined;
  }

  /** `null` goes back to what the attributes ask for. */
  setPosition(game: Game | null): void {
    if (game) {
      this.game ??= new GameSource(game, this.engine, this.listener);
      this.game.show(game);
    } else if (this.given) this.gameKey = undefined;
    this.given = game ? { isNew: true } : undefined;
  }

  /** The record goes to its `move` again, wherever the reader has taken it. */
  reopen(): void {
    this.loader?.reopen();
  }

  /** Follows the page as it is now. Throws for an attribute that cannot be used. */
  choose(isDrawing = false): Chosen {
    const { element } = this;
    const read = attributesOf(element);
    const request = recordRequestOf(element);
    const game = this.gameSource(request, isDrawing);
    const language = languageAround(element);
    const words = wordsIn(language, this.listener.changed);
    const settings = settingsOf(element, words ?? ENGLISH);
    const players = playersFrom(read, game.game.options);
    const move = moveFrom(read);
    const isControlled = this.hasPosition;
    const loader = this.recordLoader(isControlled ? undefined : request);
    const source = loader?.source(language, move) ?? game;
    const isLoading = loader !== undefined && source === game;
    const isReadonly = element.hasAttribute('readonly');
    const crop = isLoading ? undefined : cropFrom(read, source.game);
    if (loader || !element.isConnected) game.stop();
    else game.run({ players, isReadonly, isControlled, isBare: settings.isBare === true });
    return {
      source,
      settings,
      isReadonly,
      isLoading,
      canDraw: !isLoading && words !== undefined,
      crop,
      hasNumbers: element.hasAttribute('numbers'),
    };
  }

  /** Ends the worker. The game stays, in case the element is put back. */
  rest(): void {
    this.game?.stop();
    this.engine.close();
  }

  private gameSource(record: RecordRequest | undefined, isDrawing: boolean): GameSource {
    const { given } = this;
    const read = attributesOf(this.element);
    const key = JSON.stringify(GAME_ATTRIBUTES.map(read));
    if (given?.isNew) {
      this.gameKey = key;
      this.given = { isNew: !isDrawing, record };
    } else if (given && (key !== this.gameKey || !isSameRecord(record, given.record))) {
      this.setPosition(null);
    }
    if (this.game && key === this.gameKey) return this.game;
    const game = new GameSource(gameFrom(read), this.engine, this.listener);
    this.game?.stop();
    this.gameKey = key;
    return (this.game = game);
  }

  private recordLoader(request?: RecordRequest): RecordLoader | undefined {
    if (isSameRecord(request, this.loader?.request)) return this.loader;
    this.loader?.close();
    return (this.loader = request && new RecordLoader(request, this.listener));
  }
}
