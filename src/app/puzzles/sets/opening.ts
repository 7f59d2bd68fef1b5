import type { GameRecord } from '../../../records/tree.js';
import { go } from '../../shell/router.js';
import { allPlayers } from '../../storage/players.js';
import { puzzleWords } from '../current-words.js';
import { SetBuilder } from './set-builder.js';
import { saveSet } from './stored.js';

/** Keeps records as a set, and opens it. Where several share the device, each first finds their picture. */
export async function solveRecords(
  records: readonly GameRecord[],
  name?: string,
): Promise<boolean> {
  const builder = new SetBuilder();
  for (const record of records) await builder.add(record);
  if (builder.problems.length === 0) return false;
  const id = saveSet(builder.event ?? (name || puzzleWords().sets.unnamed), builder.problems);
  go(`/sets/${id}${allPlayers().length > 1 ? '' : '/1'}`, {
    replace: location.hash.startsWith('#/sets/link/'),
  });
  return true;
}
