import { Random } from '../core/random.js';
import { LocalSession } from '../match/local-session.js';
import {
  cropFrom,
  GAME_ATTRIBUTES,
  optionsFrom,
  playersFrom,
  viewFrom,
  type Attributes,
} from './attributes.js';
import type { BoardHost, Preferences } from './host.js';
import { RecordSource, type SourceListener } from './replay/source.js';
import { EngineOnDemand } from './engine-on-demand.js';

/** Dark only where the page has said that it can be. */
function themeAround(element: HTMLElement): 'light' | 'dark' {
  const schemes = getComputedStyle(element).colorScheme;
  const wantsDark =
    !schemes.includes('light') || matchMedia('(prefers-color-scheme: dark)').matches;
  return schemes.includes('dark') && wantsDark ? 'dark' : 'light';
}

/** The host of a board that stands in someone's page and is set up by its attributes. */
export class Embedding {
  private readonly engine = new EngineOnDemand();
  private game: { readonly key: string; readonly session: LocalSession } | null = null;
  private made: { readonly key: string; readonly host: BoardHost } | null = null;

  private source?: RecordSource;

  constructor(
    private readonly element: HTMLElement,
    private readonly listener: SourceListener,
  ) {}

  /** Throws an `OptionError` for an attribute that cannot be used. */
  get preferences(): Preferences {
    const { element } = this;
    return {
      view: viewFrom(this.read),
      theme: themeAround(element),
      coordinates: true,
      confirmMoves: true,
      coach: element.hasAttribute('coach'),
      hints: true,
      sound: element.hasAttribute('sound'),
      reducedMotion: matchMedia('(prefers-reduced-motion: reduce)').matches,
      speech: 'full',
      faceToFace: false,
    };
  }

  /** The same object until an attribute changes. Throws as `preferences` does. */
  get host(): BoardHost {
    const { element, preferences } = this;
    const session = this.session();
    const players = playersFrom(this.read, session.match.game.options.setup.turn);
    const replay = this.recordSource()?.parts;
    const isLoading = this.source !== undefined && !replay;
    const readonly = isLoading || element.hasAttribute('readonly');
    const shown = replay?.session ?? session;
    const crop = isLoading ? undefined : cropFrom(this.read, shown.match.game);
    const key = JSON.stringify([preferences, players, readonly, crop]);
    if (this.made?.key === key && this.made.host.session === shown) return this.made.host;
    session.players = players;
    const host: BoardHost = {
      session,
      preferences,
      readonly,
      switches: ['view'],
      setPreferences: ({ view = preferences.view }) => element.setAttribute('view', view),
      engineClient: this.engine.get,
      ...replay,
      ...(crop && { decorate: (scene) => ({ ...(replay?.decorate?.(scene) ?? scene), crop }) }),
    };
    this.made = { key, host };
    return host;
  }

  restart(): void {
    this.game = null;
  }

  /** Ends the worker. The game stays, in case the element is put back. */
  rest(): void {
    this.engine.close();
  }

  private readonly read: Attributes = (name) =>
    this.element.getAttribute(name)?.trim().toLowerCase() || undefined;

  private recordSource(): RecordSource | undefined {
    const address = this.element.getAttribute('src')?.trim() || undefined;
    const isProblem = this.element.hasAttribute('problem');
    if (address === this.source?.address && isProblem === this.source?.isProblem)
      return this.source;
    this.source?.close();
    return (this.source = address
      ? new RecordSource(address, isProblem, this.listener)
      : undefined);
  }

  private session(): LocalSession {
    const key = JSON.stringify(GAME_ATTRIBUTES.map(this.read));
    if (this.game?.key === key) return this.game.session;
    const options = optionsFrom(this.read);
    const session = new LocalSession({
      settings: { options, blackSeat: 0, clock: null, swap: false, strict: false },
      players: [{ kind: 'here' }, { kind: 'here' }],
      random: new Random(Date.now()),
      now: Date.now,
    });
    this.game = { key, session };
    return session;
  }
}
