import { html } from 'lit-html';
import { Random } from '../core/random.js';
import type { EngineOnDemand } from '../engine/browser/on-demand.js';
import { MoveNumbers } from '../games/move-numbers.js';
import { createGame, type Game } from '../games/registry.js';
import type { BySeat, MatchResult } from '../match/match.js';
import { LiveGame } from '../play/live-game.js';
import { LocalSession } from '../play/local-session.js';
import type { Player } from '../play/session.js';
import {
  announceLastMove,
  icon,
  ICONS,
  matchContent,
  type Content,
  type Settings,
} from '../ui/index.js';
import type { MoveSource } from './events.js';
import type { Source, SourceListener } from './source.js';

interface Conditions {
  readonly players: BySeat<Player>;
  readonly isReadonly: boolean;
  readonly isBare: boolean;
  /** The page keeps the game, and no event would tell it of an undo or a new game. */
  readonly isControlled: boolean;
}

const boardOf = ({ options }: Game): string => `${options.game} ${options.size}`;

/** A game played in the element, between two people or against the computer. */
export class GameSource implements Source {
  private session!: LocalSession;
  private live!: LiveGame;
  /** While it stays, so do the drawing, its cursor and its camera, and a move is animated. */
  private subject = {};
  private running?: Conditions;
  /** The computer's are the only moves that do not come through `play`. */
  private mover: MoveSource = 'computer';

  constructor(
    game: Game,
    private readonly engine: EngineOnDemand,
    private readonly listener: SourceListener,
  ) {
    this.startFrom(game);
  }

  get game(): Game {
    return this.live.game;
  }

  get forfeit(): MatchResult | null {
    return this.live.match.forfeit;
  }

  play(move: string, by: MoveSource): void {
    this.mover = by;
    try {
      this.live.play(move);
    } finally {
      this.mover = 'computer';
    }
  }

  undo(): void {
    const game = this.game.clone();
    game.undo();
    this.show(game);
  }

  /** Goes on from `game`. A page that hands back the game on the board disturbs nothing. */
  show(game: Game): void {
    if (!this.forfeit && JSON.stringify(game) === JSON.stringify(this.game)) return;
    if (boardOf(game) !== boardOf(this.game)) this.subject = {};
    this.stop();
    this.startFrom(game);
    this.listener.changed();
  }

  /** Lets the game run under these conditions, which may change in the middle of it. */
  run(conditions: Conditions): void {
    const { live, listener, running } = this;
    this.running = conditions;
    if (JSON.stringify(running) === JSON.stringify(conditions)) return;
    this.session.players = conditions.players;
    live.isReadonly = conditions.isReadonly;
    live.offersUndo = !conditions.isControlled;
    live.offersCount = !conditions.isBare;
    live.start((event) => {
      if (event.type === 'moved') listener.moved(event.move, event.color, this.mover);
      else if (event.type === 'ended') listener.ended(event.result);
      else listener.changed();
    });
  }

  stop(): void {
    this.running = undefined;
    this.live.stop();
  }

  numbers(): MoveNumbers {
    return MoveNumbers.of(this.game);
  }

  content(settings: Settings, isReadonly: boolean): Content {
    const { words } = settings;
    const again = html`<button class="action filled" part="button" @click=${() => this.restart()}>
      ${icon(ICONS.turn)}<span>${words.buttons.again}</span>
    </button>`;
    const afterGame = isReadonly || this.running?.isControlled ? null : again;
    return {
      ...matchContent(this.live, settings, { afterGame }),
      subject: this.subject,
      announce: () => announceLastMove(words, this.game),
    };
  }

  private restart(): void {
    this.subject = {};
    this.show(createGame(this.game.options));
  }

  private startFrom(game: Game): void {
    this.session = new LocalSession({
      settings: { options: game.options, blackSeat: 0, clock: null, swap: false, strict: false },
      game,
      players: [{ kind: 'here' }, { kind: 'here' }],
      random: new Random(Date.now()),
      now: Date.now,
    });
    this.live = new LiveGame(this.session, this.engine.get);
  }
}
