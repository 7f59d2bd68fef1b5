import { html } from 'lit-html';
import { Random } from '../core/random.js';
import type { EngineOnDemand } from '../engine/browser/on-demand.js';
import type { FilledOptions, Game } from '../games/registry.js';
import type { BySeat, MatchResult } from '../match/match.js';
import { LiveGame } from '../play/live-game.js';
import { LocalSession } from '../play/local-session.js';
import type { Player } from '../play/session.js';
import {
  BOARD_WORDS,
  icon,
  ICONS,
  matchContent,
  type Content,
  type Settings,
} from '../ui/index.js';
import type { Source, SourceListener } from './source.js';

/** A game played in the element, between two people or against the computer. */
export class GameSource implements Source {
  private session: LocalSession;
  private live: LiveGame;
  /** Who plays, while the game is running. */
  private running?: { readonly players: BySeat<Player>; readonly isReadonly: boolean };

  constructor(
    private readonly options: FilledOptions,
    private readonly engine: EngineOnDemand,
    private readonly listener: SourceListener,
  ) {
    this.session = this.newSession();
    this.live = new LiveGame(this.session, this.engine.get);
  }

  get game(): Game {
    return this.live.game;
  }

  get forfeit(): MatchResult | null {
    return this.live.match.forfeit;
  }

  play(move: string): void {
    this.live.play(move);
  }

  /** Lets the game run with these players, who may change in the middle of it. */
  run(players: BySeat<Player>, isReadonly: boolean): void {
    const { live, listener, running } = this;
    this.running = { players, isReadonly };
    if (JSON.stringify(running) === JSON.stringify(this.running)) return;
    this.session.players = players;
    live.isReadonly = isReadonly;
    live.start((event) => {
      if (event.type === 'moved') listener.moved(event.move, event.color);
      else if (event.type === 'ended') listener.ended(event.result);
      else listener.changed();
    });
  }

  stop(): void {
    this.running = undefined;
    this.live.stop();
  }

  content(settings: Settings, isReadonly: boolean): Content {
    const again = html`<button class="action filled" part="button" @click=${() => this.restart()}>
      ${icon(ICONS.turn)}<span>${BOARD_WORDS[settings.language].buttons.again}</span>
    </button>`;
    return matchContent(this.live, settings, { afterGame: isReadonly ? null : again });
  }

  private restart(): void {
    this.stop();
    this.session = this.newSession();
    this.live = new LiveGame(this.session, this.engine.get);
    this.listener.changed();
  }

  private newSession(): LocalSession {
    return new LocalSession({
      settings: { options: this.options, blackSeat: 0, clock: null, swap: false, strict: false },
      players: [{ kind: 'here' }, { kind: 'here' }],
      random: new Random(Date.now()),
      now: Date.now,
    });
  }
}
