import type { Cue, Sounds } from '../board/sound.js';
import type { Color } from '../core/color.js';
import { otherColor } from '../core/color.js';
import {
  clocksAt,
  deadlineOf,
  resultOf,
  seatToMove,
  type Match,
  type MatchResult,
} from '../match/match.js';
import { OnDemand } from './on-demand.js';
import { lastEffect } from './speech/moves.js';
import type { Table } from './table.js';
import { isLastStretch, secondsShown } from './speech/clock.js';

const SOUNDS = new OnDemand(async () => (await import('../board/sound.js')).Sounds);
const SPOKEN_SECONDS = [30, 10];

export interface FeedbackListener {
  moved(move: string, color: Color): void;
  ended(result: MatchResult): void;
  redraw(): void;
}

/** Follows a match as it changes and as time passes: events, sounds and the clock's ticks. */
export class Feedback {
  clockWarning = '';
  private seen: Match;
  private sounds?: Sounds;
  private timer?: ReturnType<typeof setTimeout>;

  constructor(
    private readonly table: Table,
    private readonly listener: FeedbackListener,
  ) {
    this.seen = table.match;
    this.soundPlayer();
  }

  sound(cue: Cue): void {
    const Player = this.soundPlayer();
    if (Player) (this.sounds ??= new Player()).play(cue);
  }

  /** Call after every change of the session. */
  notice(): void {
    const { table, seen } = this;
    const { match } = table;
    this.seen = match;
    const [before, moves] = [seen.game.moves, match.game.moves];
    const gained = moves.length - before.length;
    const resumed = seen.game.phase === 'counting' && match.game.phase === 'playing';
    const isElsewhere = gained !== 0 || match.game.position !== seen.game.position;
    if (isElsewhere || resumed || match.swapped !== seen.swapped || resultOf(match)) {
      const tookBack = gained < 0 || (seen.swapped && !match.swapped);
      table.startTurn(tookBack ? 'tookBack' : resumed && gained === 0 ? 'resumed' : null);
    }
    table.sawJanken ||= seen.blackSeat === null;
    this.tick();
    if (gained > 0) this.soundLastMove();
    const first = match.game.options.setup.turn;
    for (let ply = before.length; ply < moves.length; ply++) {
      this.listener.moved(moves[ply], ply % 2 === 0 ? first : otherColor(first));
    }
    const result = resultOf(match);
    if (result && !resultOf(seen)) this.listener.ended(result);
  }

  /** Redraws whenever a running clock shows another second, and rests otherwise. */
  tick(): void {
    clearTimeout(this.timer);
    const { session, words } = this.table;
    const { match } = session;
    const clock = clocksAt(match, session.now())?.[seatToMove(match)];
    const isRunning = clock && deadlineOf(match) !== null;
    const seconds =
      isRunning && isLastStretch(clock) && this.table.canMove ? secondsShown(clock) : 0;
    const isSpoken = SPOKEN_SECONDS.includes(seconds);
    this.clockWarning = isSpoken ? words.secondsLeft(match.game.turn, seconds) : '';
    this.listener.redraw();
    if (!isRunning) return;
    const untilNextSecond = (clock.mainMs || clock.periodMs) % 1000 || 1000;
    this.timer = setTimeout(() => session.checkClock?.() || this.tick(), untilNextSecond);
  }

  close(): void {
    clearTimeout(this.timer);
    this.sounds?.close();
  }

  private soundPlayer(): typeof Sounds | undefined {
    return this.table.host.preferences.sound ? SOUNDS.now() : undefined;
  }

  private soundLastMove(): void {
    const effect = this.table.host.preferences.sound ? lastEffect(this.table.game) : null;
    if (!effect?.piece) return;
    this.sound(this.table.presenter.cue(effect.piece));
    const count = effect.captured.length + effect.lost.length;
    if (count > 0) this.sound({ kind: 'capture', count });
  }
}
