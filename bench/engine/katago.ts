import type { Judge } from '../../src/arena/final-count.js';
import { GtpPlayer, type Player } from '../../src/arena/players.js';
import { createGame } from '../../src/games/registry.js';
import { kataGoArguments, kataGoNetworkPath, kataGoPath } from '../../tools/support/katago.js';
import { MOVE_TIMEOUT_MS } from './match.js';

type Settings = Parameters<typeof kataGoArguments>[1];
type NetworkName = Parameters<typeof kataGoNetworkPath>[0];

const JUDGE_VISITS = 50;

function startKataGo(network: NetworkName, settings: Settings): Player {
  const words = kataGoArguments(kataGoNetworkPath(network), settings);
  return new GtpPlayer([kataGoPath(), ...words].join(' '), MOVE_TIMEOUT_MS);
}

/** Its time is on the clock, so it needs a core to itself. */
export function kataGoPlayer(network: NetworkName, budgetMs: number): Player {
  return startKataGo(network, {
    maxTime: budgetMs / 1000,
    allowResignation: true,
    resignThreshold: -0.95,
    resignConsecTurns: 3,
    searchFactorWhenWinning: 1,
  });
}

/** Native KataGo with b10c128 rules on the dead stones, so that kokyu is not its own referee. */
export const KATAGO_JUDGE: Judge = {
  async deadStones({ options, steps }) {
    const kataGo = startKataGo('b10c128', { maxVisits: JUDGE_VISITS });
    try {
      await kataGo.begin(createGame(options));
      for (const step of steps) if ('move' in step) await kataGo.observe(step.color, step.move);
      const dead = await kataGo.deadStones();
      if (!dead) throw new Error('KataGo did not say which stones are dead.');
      return dead;
    } finally {
      await kataGo.close();
    }
  },
};
