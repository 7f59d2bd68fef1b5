import { setTimeout as sleep } from 'node:timers/promises';
import { expect } from 'vitest';
import { Random } from '../../src/core/random.js';
import { createGame } from '../../src/index.js';
import { startGame } from './client.js';
import { eventually, serveApart } from './setup.js';

const OPTIONS = { game: 'go', size: 25 };
const GAMES = 8;

/** Plays as fast as the server answers, until it is gone. `known` holds what it acknowledged. */
async function playUntilCut(played, url, random) {
  const { game, known } = played;
  for (;;) {
    const legal = known.legalMoves().filter((move) => move !== 'pass');
    played.unanswered ??= legal[random.below(legal.length)] ?? 'pass';
    const ply = known.moves.length;
    const answer = await game
      .via(url)
      .move(ply % 2, ply, played.unanswered)
      .catch(() => null);
    if (!answer) return;
    expect(answer.status).toBe(200);
    known.play(played.unanswered);
    played.unanswered = null;
  }
}

/** Kills the server during play, again and again. No acknowledged move may be lost or doubled. */
export async function killDuringPlay(db: string, times: number) {
  const random = new Random(times);
  let server = await serveApart({ db });
  const games = [];
  while (games.length < GAMES) {
    const game = await startGame(server.url, { options: OPTIONS });
    games.push({ game, known: createGame(OPTIONS), unanswered: null });
  }
  const acknowledged = () => games.reduce((sum, { known }) => sum + known.moves.length, 0);

  for (let kill = 0; kill < times; kill++) {
    const before = acknowledged();
    const playing = Promise.all(games.map((played) => playUntilCut(played, server.url, random)));
    await eventually(acknowledged).toBeGreaterThan(before + 2 * GAMES);
    await sleep(random.below(20));
    await server.stop('SIGKILL');
    await playing;

    server = await serveApart({ db });
    for (const { game, known, unanswered } of games) {
      const { moves } = await game.via(server.url).state();
      expect([known.moves, [...known.moves, unanswered]]).toContainEqual(moves);
    }
  }
}
