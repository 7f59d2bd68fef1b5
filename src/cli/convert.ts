import { writeMargoList } from '../records/formats/margo-list.js';
import { writeSgf } from '../records/sgf/write.js';
import { writeOutput } from './files.js';
import { loadRecords, pickRecord, printWarnings } from './record-input.js';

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
  writeOutput(to === 'sgf' ? writeSgf(records) : writeMargoList(records[0]), output);
  printWarnings(records);
}
