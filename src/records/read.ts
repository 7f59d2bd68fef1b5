import { TextDecoder } from '@exodus/bytes/encoding.js';
import { RepairLog } from './errors.js';
import { contentOf, parseRecords, type RecordSource } from './parse.js';
import { decodeGuessed, decodeKnown } from './text/decode.js';
import { detectEncoding } from './text/detect.js';
import type { GameRecord } from './tree.js';

/**
 * Every game in an SGF, GIB, NGF or UGF file, a Margo move list or a Margo game saved by Jocly,
 * told apart by content. Bytes may be in any usual encoding; a string is taken as already decoded.
 * Throws a `RecordError` if there is no game to give.
 */
export function readRecords(source: RecordSource): GameRecord[] {
  const [content, log] = [contentOf(source), new RepairLog()];
  if (typeof content === 'string') return parseRecords(content, log);
  const text =
    decodeKnown(content, log, TextDecoder) ??
    decodeGuessed(content, detectEncoding(content), log, TextDecoder);
  return parseRecords(text, log);
}
