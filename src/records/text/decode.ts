import type { RepairLog } from '../errors.js';
import { decodeStrictly, encodingOfLabel } from './encodings.js';
import { guessMultibyte, guessSingleByte } from './guess.js';

const BYTE_ORDER_MARKS: readonly [string, number[]][] = [
  ['utf-8', [0xef, 0xbb, 0xbf]],
  ['utf-16le', [0xff, 0xfe]],
  ['utf-16be', [0xfe, 0xff]],
];

/** SGF's `CA`, also under its long name, or UGF's `Lang`. */
const DECLARATION = /(?<![A-Z])C[a-z]*A[a-z]*\s*\[([^\]]{1,40})\]|^Lang=([\w-]{1,40})/m;

const SURELY_UTF8 = 0.9;
/** Servers cut names short in mid-character, and two names may be all the text that a file has. */
const LIKELY_UTF8 = 0.75;

function declaredLabel(text: string): string {
  const found = DECLARATION.exec(text);
  return found?.[1] ?? found?.[2] ?? '';
}

function decodeDamaged(bytes: Uint8Array, encoding: string, log: RepairLog): string {
  log.add('damaged-text');
  return new TextDecoder(encoding).decode(bytes);
}

/** The length of the valid UTF-8 sequence that starts with the high byte at `at`, or 0. */
function sequenceLength(bytes: Uint8Array, at: number): number {
  const first = bytes[at];
  if (first < 0xc2 || first > 0xf4) return 0;
  const length = 2 + Number(first >= 0xe0) + Number(first >= 0xf0);
  for (let next = at + 1; next < at + length; next++) if (bytes[next] >> 6 !== 0b10) return 0;
  return length;
}

/** The part of the bytes above 127 that are in valid UTF-8 sequences. */
function utf8Share(bytes: Uint8Array): number {
  let valid = 0;
  let invalid = 0;
  for (let at = 0; at < bytes.length; at++) {
    if (bytes[at] < 0x80) continue;
    const length = sequenceLength(bytes, at);
    if (length === 0) invalid++;
    else at += length - 1;
    valid += length;
  }
  return valid / (valid + invalid);
}

function decodeLegacy(bytes: Uint8Array, log: RepairLog): string {
  const declared = encodingOfLabel(declaredLabel(new TextDecoder('latin1').decode(bytes)));
  const asDeclared = declared && decodeStrictly(bytes, declared);
  if (asDeclared) return asDeclared;
  const share = utf8Share(bytes);
  const multibyte = share >= SURELY_UTF8 ? undefined : guessMultibyte(bytes);
  if (!multibyte && share >= LIKELY_UTF8) return decodeDamaged(bytes, 'utf-8', log);
  const { encoding, text } = multibyte ?? guessSingleByte(bytes);
  log.add('guessed-encoding', encoding);
  return text;
}

/**
 * A whole file as text. This comes before parsing, because in several encodings the second byte of
 * a character may equal `\` or `]`.
 */
export function decodeFile(bytes: Uint8Array, log: RepairLog): string {
  for (const [encoding, mark] of BYTE_ORDER_MARKS) {
    if (mark.every((byte, at) => bytes[at] === byte)) {
      return decodeStrictly(bytes, encoding) ?? decodeDamaged(bytes, encoding, log);
    }
  }
  const text = decodeStrictly(bytes, 'utf-8');
  if (text === undefined) return decodeLegacy(bytes, log);
  const label = text.length < bytes.length ? declaredLabel(text) : '';
  if (label && !/utf-?8/i.test(label)) log.add('wrong-encoding', label);
  return text;
}
