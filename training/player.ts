// A player is FILE.net:VISITS, or plain:VISITS for the evaluator that needs no network.
// It may go on with changes to the game's `tuning`, as in :sharpness=0:caution=0.
import { readFileSync } from 'node:fs';
import { checkChoice } from '../src/core/options.js';
import type { Position } from '../src/core/position.js';
import { knowledgeOf } from '../src/engine/games.js';
import type { SearchTuning } from '../src/engine/knowledge.js';
import { loadNetworkFile } from '../src/engine/net/file.js';
import { LeafEvaluator } from '../src/engine/search/leaf-evaluator.js';
import { isExhausted } from '../src/engine/search/report.js';
import { TreeSearch } from '../src/engine/search/tree-search.js';
import { chooseMove } from '../src/engine/workers/choice.js';
import { evaluatorWith } from './evaluator.js';

export interface Player {
  choose(position: Position): string;
  /** The cache does not know the komi, so it is emptied when that changes. */
  forget(): void;
  cpuMs: number;
}

export async function playerOf(description: string, start: Position): Promise<Player> {
  const [path, visits = '1', ...changes] = description.split(':');
  const network = path === 'plain' ? undefined : await loadNetworkFile(readFileSync(path));
  const evaluator = evaluatorWith(start, network);
  const knowledge = knowledgeOf(start);
  const tuning = { ...knowledge.tuning };
  for (const [key, value] of changes.map((change) => change.split('='))) {
    tuning[checkChoice('tuning', key, Object.keys(tuning) as (keyof SearchTuning)[])] = +value;
  }
  const leaves = new LeafEvaluator(evaluator, { ...knowledge, tuning }, start.moveLimit);
  const search = new TreeSearch(start, leaves);
  const player: Player = {
    cpuMs: 0,
    forget: () => leaves.forget(),
    choose(position) {
      const before = process.cpuUsage();
      search.setRoot(position.clone());
      for (let visit = 1; visit < +visits && !isExhausted(search); visit++) search.visit();
      const move = chooseMove(search, null, {});
      player.cpuMs += process.cpuUsage(before).user / 1000;
      return move;
    },
  };
  return player;
}
