import { writeMargoList } from '../records/formats/margo-list.js';
import { writeSgf } from '../records/sgf/write.js';
import { refuseToReplace, writeOutput } from './files.js';
import { loadRecords, pickRecord, printWarnings, refuseToLoseParts } from './record-input.js';

interface Flags {
  readonly to: 'sgf' | 'margo-list';
  readonly output?: string;
  readonly gameNumber?: number;
}

export async function convert(file: string, { to, output, gameNumber }: Flags): Promise<void> {
  const all = await loadRecords(file);
  const records = gameNumber ? [pickRecord(all, gameNumber)] : all;
  if (to === 'margo-list' && records.length > 1) {
    throw new Error(`a move list holds one game: choose one of ${all.length} with --game-number`);
  }
  if (to !== 'sgf') refuseToReplace(file, output, 'all but its moves would be lost');
  if (records.length < all.length) refuseToReplace(file, output, 'its other games would be lost');
  refuseToLoseParts(all, file, output);
  writeOutput(to === 'sgf' ? writeSgf(records) : writeMargoList(records[0]), output);
  printWarnings(records);
}
