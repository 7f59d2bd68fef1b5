import type { Choice, EngineClient } from '../engine/engine-client.js';
import { timeForMove } from '../engine/time.js';
import { transcriptOf } from '../games/transcript.js';
import type { PlayerAction } from '../match/actions.js';
import { canSwap, clocksAt, seatToMove, type Match } from '../match/match.js';
import type { Session } from './session.js';

/** Long enough for a person to see their own move land first. */
const SHORTEST_MOVE_MS = 400;
const LONGEST_MOVE_MS = 3000;
/** Below this level the computer plays every game out, so that a learner gets to count. */
const LOWEST_LEVEL_TO_RESIGN = 14;
const SWAP_BELOW_WIN_RATE = 0.45;

interface Job {
  readonly session: Session;
  readonly engine: () => Promise<EngineClient>;
  /** Aborted when the match has moved on. */
  readonly signal: AbortSignal;
}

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

export async function makeMove(
  { session, engine, signal }: Job,
  level: number | 'max',
): Promise<void> {
  const { match } = session;
  const timeMs = timeAllowed(session);
  const pauseMs = Math.min(SHORTEST_MOVE_MS, timeMs ?? Infinity);
  const pause = new Promise((done) => setTimeout(done, pauseMs));
  const request = { level, timeMs, signal, deadAgreed: true };
  const choice = await (await engine()).choose(transcriptOf(match.game), request);
  await pause;
  if (!signal.aborted) session.act(seatToMove(match), actionFor(match, choice, level));
}

export async function proposeDeadStones({ session, engine, signal }: Job): Promise<void> {
  const transcript = transcriptOf(session.match.game);
  // Without a proposal the players can still mark the stones themselves.
  const dead = await engine()
    .then((started) => started.deadStones(transcript, { signal }))
    .catch(() => []);
  const seat = session.players[0].kind === 'here' ? 0 : 1;
  if (!signal.aborted) session.act(seat, { type: 'mark', dead });
}
