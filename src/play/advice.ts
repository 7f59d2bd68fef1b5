// What the computer tells a player who asks, or who is about to pass too early.
import type { Place } from '../core/scene.js';
import type { GoGame } from '../games/go/game.js';
import { openBorders } from '../games/go/open-borders.js';
import { transcriptOf } from '../games/transcript.js';
import type { LiveGame } from './live-game.js';

const HINT_MS = 800;

/** The move that the computer would play, and Black's lead after it. */
export async function suggestMove({
  game,
  engine,
}: LiveGame): Promise<{ move: string; scoreLead: number }> {
  const request = { level: 'max', timeMs: HINT_MS, deadAgreed: true } as const;
  const choice = await (await engine()).choose(transcriptOf(game), request);
  return choice.candidates.find(({ move }) => move === choice.move) ?? choice;
}

export async function findOpenBorders(game: GoGame, engine: LiveGame['engine']): Promise<Place[]> {
  if (openBorders(game, []).length === 0) return [];
  // A dead stone inside a territory looks like a gap, and only the computer can tell.
  const dead = await engine()
    .then((client) => client.deadStones(transcriptOf(game)))
    .catch(() => []);
  return openBorders(game, dead);
}
