import type { Choice, Thinker } from '../engine/thinker.js';
import { timeForMove } from '../engine/time.js';
import { transcriptOf } from '../games/transcript.js';
import type { PlayerAction } from '../match/actions.js';
import { canSwap, clocksAt, phaseOf, seatToMove, type Match } from '../match/match.js';
import type { Session } from '../match/session.js';

/** Long enough for a person to see their own move land first. */
const SHORTEST_MOVE_MS = 400;
const LONGEST_MOVE_MS = 3000;
/** Below this level the computer plays every game out, so that a learner gets to count. */
const LOWEST_LEVEL_TO_RESIGN = 10;
const SWAP_BELOW_WIN_RATE = 0.45;

function timeAllowed(session: Session): number | undefined {
  const { match } = session;
  const clock = clocksAt(match, session.now())?.[seatToMove(match)];
  if (!clock) return undefined;
  const settings = match.settings.clock;
  const incrementMs = settings?.kind === 'fischer' ? settings.incrementMs : 0;
  return Math.min(LONGEST_MOVE_MS, timeForMove(match.game.position, { ...clock, incrementMs }));
}

function actionFor(match: Match, choice: Choice, level: number | 'max'): PlayerAction {
  const winRate = match.game.turn === 'black' ? choice.winRate : 1 - choice.winRate;
  if (canSwap(match) && winRate < SWAP_BELOW_WIN_RATE) return { type: 'swap' };
  const mayResign = level === 'max' || level >= LOWEST_LEVEL_TO_RESIGN;
  if (mayResign && choice.hopeless && choice.move !== 'pass') return { type: 'resign' };
  return { type: 'move', move: choice.move };
}

/** Does the computer's part in a match: its moves, and the first proposal of dead stones. */
export class Computer {
  /** The last job ended in an error, and waits for `retry`. */
  failed = false;
  private job: { readonly key: readonly unknown[]; readonly abort: AbortController } | null = null;

  constructor(
    private readonly thinker: () => Promise<Thinker>,
    private readonly onFailure: () => void,
  ) {}

  /** Starts whatever the match now needs, and drops what it no longer does. */
  follow(session: Session, proposeDead: boolean): void {
    const { match, players } = session;
    const player = players[seatToMove(match)];
    const level = phaseOf(match) === 'playing' && player.kind === 'computer' ? player.level : null;
    const proposing = proposeDead && phaseOf(match) === 'counting' && match.dead === null;
    const key = [session, match.game, level, proposing];
    if (this.job?.key.every((part, index) => part === key[index])) return;
    this.stop();
    const abort = new AbortController();
    const { signal } = abort;
    this.job = { key, abort };
    if (proposing) void this.proposeDeadStones(session, signal);
    if (level === null) return;
    this.move(session, level, signal).catch((error: unknown) => {
      if (signal.aborted) return;
      console.error(error);
      this.failed = true;
      this.onFailure();
    });
  }

  stop(): void {
    this.job?.abort.abort();
    this.job = null;
    this.failed = false;
  }

  private async move(session: Session, level: number | 'max', signal: AbortSignal): Promise<void> {
    const { match } = session;
    const timeMs = timeAllowed(session);
    const pause = new Promise((done) =>
      setTimeout(done, Math.min(SHORTEST_MOVE_MS, timeMs ?? Infinity)),
    );
    const thinker = await this.thinker();
    const choice = await thinker.choose(transcriptOf(match.game), {
      level,
      timeMs,
      signal,
      deadAgreed: true,
    });
    await pause;
    if (!signal.aborted) session.act(seatToMove(match), actionFor(match, choice, level));
  }

  private async proposeDeadStones(session: Session, signal: AbortSignal): Promise<void> {
    const transcript = transcriptOf(session.match.game);
    // Without a proposal the players can still mark the stones themselves.
    const dead = await this.thinker()
      .then((thinker) => thinker.deadStones(transcript, { signal }))
      .catch(() => []);
    const seat = session.players[0].kind === 'here' ? 0 : 1;
    if (!signal.aborted) session.act(seat, { type: 'mark', dead });
  }
}
