import { isGib, readGib } from './formats/gib.js';
import { isJocly, readJocly } from './formats/jocly.js';
import { readMargoList } from './formats/margo-list.js';
import { isNgf, readNgf } from './formats/ngf.js';
import { isUgf, readUgf } from './formats/ugf.js';
import { MAX_BYTES, MAX_MEGABYTES } from './limits.js';
import { describeRepair, RecordError, RepairLog, type Repair } from './errors.js';
import { repairGame } from './repair/game.js';
import { parseSgf } from './sgf/parse.js';
import type { GameRecord, RecordNode } from './tree.js';

export type RecordSource = string | ArrayBuffer | ArrayBufferView;

function bytesOf(source: Exclude<RecordSource, string>): Uint8Array {
  if (ArrayBuffer.isView(source)) {
    return new Uint8Array(source.buffer, source.byteOffset, source.byteLength);
  }
  if (typeof source?.byteLength === 'number') return new Uint8Array(source);
  throw new TypeError('readRecords takes the bytes of a file, or a string.');
}

/** Throws if there is too much of it. */
export function contentOf(source: RecordSource): string | Uint8Array {
  const content = typeof source === 'string' ? source : bytesOf(source);
  if (content.length > MAX_BYTES) throw new RecordError('too-large', MAX_MEGABYTES);
  return content;
}

function recordOf(root: RecordNode, repairs: Repair[]): GameRecord {
  return { root, warnings: repairs.map(describeRepair), repairs };
}

/** One game that cannot be used does not bar the others of a collection. */
function repairAll(roots: Iterable<RecordNode>, log: RepairLog): GameRecord[] {
  const records: GameRecord[] = [];
  let firstRefusal: RecordError | undefined;
  let number = 0;
  for (const root of roots) {
    number++;
    try {
      repairGame(root, log);
      records.push(recordOf(root, log.take()));
    } catch (error) {
      if (!(error instanceof RecordError)) throw error;
      firstRefusal ??= error;
      log.add('game-skipped', number);
    }
  }
  const last = records.pop();
  if (last) records.push(recordOf(last.root, [...last.repairs, ...log.take()]));
  else if (firstRefusal) throw firstRefusal;
  return records;
}

function looksLikeHtml(text: string): boolean {
  return /<(!doctype html|html|head|body|script|div|meta|title)\b/i.test(text.slice(0, 4096));
}

/** `log` holds the warnings about decoding, which the first game gets. */
export function parseRecords(decoded: string, log = new RepairLog()): GameRecord[] {
  const text = decoded.startsWith('\ufeff') ? decoded.slice(1) : decoded;
  if (!/\S/.test(text)) throw new RecordError('empty');
  if (isGib(text)) return repairAll([readGib(text, log)], log);
  if (isUgf(text)) return repairAll([readUgf(text, log)], log);
  if (isJocly(text)) return repairAll([readJocly(text)], log);
  const beforeParsing = log.copy();
  const games = repairAll(parseSgf(text, log), log);
  if (games.length > 0) return games;
  const root = isNgf(text) ? readNgf(text, beforeParsing) : readMargoList(text);
  if (!root) throw new RecordError(looksLikeHtml(text) ? 'web-page' : 'not-a-record');
  return repairAll([root], beforeParsing);
}
