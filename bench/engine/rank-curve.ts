import { ELO_PER_LOGIT } from '../../src/arena/elo.js';

/** A game of one of a row of players, numbered from 0, against a bot. `score` is from 0 to 1. */
export interface BotGame {
  readonly player: number;
  readonly botKyu: number;
  readonly score: number;
}

/** KaTrain's bots are 64 Elo a rank apart. */
const LOGITS_A_RANK = 64 / ELO_PER_LOGIT;
/** How much, in ranks, the step from one player to the next is expected to differ from the last. */
const USUAL_BEND = 0.6;
const ROUNDS = 50_000;
const RATE = 0.02;

/** The likeliest rank of each player, in kyu, if their ranks lie on a smooth curve. */
export function fitRanks(players: number, games: readonly BotGame[]): number[] {
  const start = games.reduce((sum, { botKyu }) => sum + botKyu, 0) / games.length;
  let kyus = Array.from({ length: players }, () => start);
  for (let round = 0; round < ROUNDS; round++) {
    const next = [...kyus];
    for (const { player, botKyu, score } of games) {
      const expected = 1 / (1 + Math.exp(LOGITS_A_RANK * (kyus[player] - botKyu)));
      next[player] -= RATE * LOGITS_A_RANK * (score - expected);
    }
    for (let middle = 1; middle < players - 1; middle++) {
      const bend = kyus[middle - 1] - 2 * kyus[middle] + kyus[middle + 1];
      const pull = (RATE * bend) / USUAL_BEND ** 2;
      next[middle - 1] -= pull;
      next[middle] += 2 * pull;
      next[middle + 1] -= pull;
    }
    kyus = next;
  }
  return kyus;
}
