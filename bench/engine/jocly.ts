import type { Player } from '../../src/arena/players.js';
import { Pyramid } from '../../src/games/margo/pyramid.js';
import { loadJocly } from '../jocly.js';
import { simplePlayer, VoidGame } from './match.js';

/** Jocly on 7×7 at one of its levels, with its limit on nodes but none on time. */
export async function joclyPlayer(label: string): Promise<Player> {
  const jocly = loadJocly();
  const { levels } = (await jocly.getGameConfig('margo7')).model;
  const level = levels.find((each) => each.label === label && each.maxNodes);
  if (!level) throw new Error(`Jocly has no level "${label}" that counts nodes.`);
  let match = await jocly.createMatch('margo7');
  // Both number the spots level by level and row by row, but Jocly from 0.
  const nameOf = ({ pos }: { pos: string }): string => Pyramid.of(7).names[Number(pos) + 1];

  return {
    ...simplePlayer(`Jocly ${label}`, async (game) => {
      if ((await match.getFinished()).finished) throw new VoidGame('Jocly sees no move');
      const { move } = await match.machineSearch({ level: { ...level, maxDuration: 3600 } });
      if (game.whyIllegal(nameOf(move))) throw new VoidGame(`Jocly plays ${nameOf(move)}`);
      await match.applyMove(move);
      return nameOf(move);
    }),
    async begin() {
      match = await jocly.createMatch('margo7');
    },
    async observe(_color, name) {
      const move = (await match.getPossibleMoves()).find((each) => nameOf(each) === name);
      if (!move) throw new VoidGame(`Jocly refuses ${name}`);
      await match.applyMove(move);
    },
  };
}
