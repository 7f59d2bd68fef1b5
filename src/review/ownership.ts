import type { Position } from '../core/position.js';
import type { Random } from '../core/random.js';
import { placeName, placeRows } from '../core/scene.js';
import type { Candidate } from '../engine/types.js';
import { PositionView } from '../games/position-view.js';
import { replayTranscript, type Transcript } from '../games/transcript.js';
import { withMove, type Analyze } from './mistake.js';

const GAMES = 12;
/** Of each search's line, the moves that are played before the next search. */
const STRIDE = 2;
/** Captures can keep a game going for ever. */
const MOST_SEARCHES = 200;

function pickByVisits(candidates: readonly Candidate[], random: Random): Candidate | undefined {
  let left = random.fraction() * candidates.reduce((sum, { visits }) => sum + visits, 0);
  return candidates.find(({ visits }) => (left -= visits) < 0);
}

async function playOut(search: Analyze, start: Transcript, random: Random): Promise<Position> {
  let game = start;
  for (let searches = 0; searches < MOST_SEARCHES; searches++) {
    const chosen = pickByVisits((await search(game)).candidates, random);
    if (!chosen) break;
    game = chosen.pv.slice(0, STRIDE).reduce(withMove, game);
  }
  return replayTranscript(game);
}

/**
 * Who will hold each square or hole, from 1 (Black) to −1 (White), in the games for which the
 * engine does not tell. It plays to the end some times, and yields the mean after each.
 */
export async function* playOutOwnership(
  search: Analyze,
  start: Transcript,
  random: Random,
): AsyncGenerator<Record<string, number>, void> {
  const sums = new Map<string, number>();
  for (let games = 1; games <= GAMES; games++) {
    const end = PositionView.of(await playOut(search, start, random));
    for (const place of placeRows(end.scene.surface, 0).flat()) {
      const name = placeName(end.scene.surface, place);
      const owner = { black: 1, white: -1, nobody: 0 }[end.pieceAt(place)?.color ?? 'nobody'];
      sums.set(name, (sums.get(name) ?? 0) + owner);
    }
    yield Object.fromEntries(Array.from(sums, ([name, sum]) => [name, sum / games]));
  }
}
