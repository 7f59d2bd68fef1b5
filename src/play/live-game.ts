import { otherColor, type Color } from '../core/color.js';
import type { Place } from '../core/scene.js';
import type { EngineClient } from '../engine/engine-client.js';
import type { Phase } from '../games/game.js';
import { PositionView } from '../games/position-view.js';
import { isGame, type Game } from '../games/registry.js';
import {
  clocksAt,
  deadlineOf,
  hasActed,
  otherSeat,
  phaseOf,
  resultOf,
  SEATS,
  seatToMove,
  type Match,
  type MatchResult,
  type Seat,
} from '../match/match.js';
import { Computer } from './computer.js';
import type { Session } from './session.js';

export type LiveEvent =
  | { readonly type: 'moved'; readonly move: string; readonly color: Color }
  | { readonly type: 'ended'; readonly result: MatchResult }
  /** Anything else, down to a clock that shows another second. It comes before the other two. */
  | { readonly type: 'changed' };

/**
 * A game in progress, as one device takes part in it. Between `start` and `stop` it plays the
 * computer's turns, watches the clock, and tells its listener what happens.
 */
export class LiveGame {
  /** Nobody on this device acts, whoever sits in the seats. Call `refresh` after changing it. */
  isReadonly = false;
  offersUndo = true;
  /** Whether Go's count is shown and agreed here after two passes. */
  offersCount = true;
  /** Janken was played while this game was open, so its outcome is news. */
  sawJanken = false;

  private isAway = false;
  private readonly computer: Computer;
  private seen: Match;
  private running?: { readonly listener: (event: LiveEvent) => void; unsubscribe(): void };
  private timer?: ReturnType<typeof setTimeout>;

  constructor(
    readonly session: Session,
    readonly engine: () => Promise<EngineClient>,
  ) {
    this.seen = session.match;
    this.computer = new Computer(session, engine, () => this.emit({ type: 'changed' }));
  }

  get match(): Match {
    return this.session.match;
  }

  get game(): Game {
    return this.match.game;
  }

  get phase(): Phase | 'janken' {
    return phaseOf(this.match);
  }

  /** The seats that this device may act for. */
  get seatsHere(): Seat[] {
    if (this.isReadonly) return [];
    return SEATS.filter((seat) => this.session.players[seat].kind === 'here');
  }

  /** The seat of "you", where exactly one person plays on this device. */
  get soleSeat(): Seat | null {
    const { seatsHere } = this;
    return seatsHere.length === 1 ? seatsHere[0] : null;
  }

  /** Who here has still to show a hand. */
  get jankenSeat(): Seat | null {
    return this.seatsHere.find((seat) => this.match.hands[seat] === null) ?? null;
  }

  /** With two people on one device, an undo is that of whoever moved last. */
  get undoSeat(): Seat {
    return this.soleSeat ?? otherSeat(seatToMove(this.match));
  }

  get canMove(): boolean {
    if (this.phase !== 'playing' || this.session.isResigning) return false;
    return this.seatsHere.includes(seatToMove(this.match));
  }

  get canUndo(): boolean {
    return hasActed(this.match, this.undoSeat) && this.match.takebackAskedBy === null;
  }

  get canMarkDead(): boolean {
    const { game } = this;
    if (!this.offersCount) return false;
    return this.seatsHere.length > 0 && isGame(game, 'go') && game.position.rules.deadStones;
  }

  /** Help from the machine is for practice, and not against a friend elsewhere. */
  get mayHelp(): boolean {
    const isRemote = this.session.players.some(({ kind }) => kind === 'remote');
    return !this.match.settings.strict && !isRemote;
  }

  /** The match whose clocks are running. */
  get timedMatch(): Match {
    return this.session.timedMatch ?? this.match;
  }

  /** What the last action did, where the board alone does not show it. */
  get news(): 'tookBack' | 'takebackDeclined' | 'resumed' | null {
    const action = this.session.lastAction;
    if (action?.type === 'answer-takeback') return action.accept ? 'tookBack' : 'takebackDeclined';
    return action?.type === 'resume' ? 'resumed' : null;
  }

  get hasComputerFailed(): boolean {
    return this.computer.failed;
  }

  start(listener: (event: LiveEvent) => void): void {
    this.stop();
    this.seen = this.match;
    this.running = { listener, unsubscribe: this.session.subscribe(() => this.notice()) };
    this.refresh();
  }

  stop(): void {
    this.running?.unsubscribe();
    this.running = undefined;
    this.computer.stop();
    clearTimeout(this.timer);
  }

  /** Has the computer and the clock follow the match and its players as they now are. */
  refresh(): void {
    if (!this.running) return;
    this.computer.follow(this.canMarkDead);
    this.watchClock();
    this.emit({ type: 'changed' });
  }

  /** Whether the page is out of sight. Against the computer, the clock then stands still. */
  setAway(isAway: boolean): void {
    this.isAway = isAway;
    if (this.running && !this.session.checkClock?.()) this.refresh();
  }

  retryComputer(): void {
    this.computer.stop();
    this.refresh();
  }

  /** Plays for the side to move. Throws as `reduce` does. */
  play(move: string): void {
    this.session.act(seatToMove(this.match), { type: 'move', move });
  }

  resign(): void {
    this.session.act(this.soleSeat ?? seatToMove(this.match), { type: 'resign' });
  }

  /** During the count, marks the group at `place` dead, or alive again. */
  toggleDead(place: Place): void {
    const group = PositionView.of(this.game.position).groupAt(place);
    const stones = group?.pieces.map(({ name }) => name) ?? [];
    const before = this.match.dead ?? [];
    const dead = before.includes(stones[0])
      ? before.filter((stone) => !stones.includes(stone))
      : [...before, ...stones];
    this.session.act(this.seatsHere[0], { type: 'mark', dead });
  }

  private notice(): void {
    const { seen, match } = this;
    this.seen = match;
    const [before, moves] = [seen.game.moves, match.game.moves];
    const result = resultOf(match);
    this.sawJanken ||= seen.blackSeat === null;
    this.refresh();
    const first = match.game.options.setup.turn;
    for (let ply = before.length; ply < moves.length; ply++) {
      const color = ply % 2 === 0 ? first : otherColor(first);
      this.emit({ type: 'moved', move: moves[ply], color });
    }
    if (result && !resultOf(seen)) this.emit({ type: 'ended', result });
  }

  /** Wakes whenever a running clock shows another second, and rests otherwise. */
  private watchClock(): void {
    clearTimeout(this.timer);
    const { session, timedMatch: match } = this;
    if (this.isAway && session.waitsForPlayer) return;
    const clock = clocksAt(match, session.now())?.[seatToMove(match)];
    if (!clock || deadlineOf(match) === null) return;
    const untilNextSecond = (clock.mainMs || clock.periodMs) % 1000 || 1000;
    this.timer = setTimeout(() => session.checkClock?.() || this.refresh(), untilNextSecond);
  }

  private emit(event: LiveEvent): void {
    this.running?.listener(event);
  }
}
