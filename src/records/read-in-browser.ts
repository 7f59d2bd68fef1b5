import { RepairLog } from './errors.js';
import { contentOf, parseRecords, type RecordSource } from './parse.js';
import { decodeGuessed, decodeKnown } from './text/decode.js';
import type { GameRecord } from './tree.js';

// `readRecords`, and so index.ts, brings a detector and the tables of every encoding: some 300 kB
// gzipped. A browser has the tables, and few files need the detector.

/** `readRecords` for a page, which downloads the detector only for a file that needs it. */
export async function readRecordsInBrowser(source: RecordSource): Promise<GameRecord[]> {
  const [content, log] = [contentOf(source), new RepairLog()];
  if (typeof content === 'string') return parseRecords(content, log);
  const known = decodeKnown(content, log, TextDecoder);
  if (known !== undefined) return parseRecords(known, log);
  const { detectEncoding } = await import('./text/detect.js');
  return parseRecords(decodeGuessed(content, detectEncoding(content), log, TextDecoder), log);
}
