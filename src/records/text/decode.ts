import type { RepairLog } from '../errors.js';

/** A `TextDecoder` that follows the web's standard, as a browser's does and Node's does not. */
type Decoder = new (label: string) => {
  readonly encoding: string;
  decode(bytes: Uint8Array, options: { stream: boolean }): string;
};

const BYTE_ORDER_MARKS: readonly [string, number[]][] = [
  ['utf-8', [0xef, 0xbb, 0xbf]],
  ['utf-16le', [0xff, 0xfe]],
  ['utf-16be', [0xfe, 0xff]],
];

/** SGF's `CA`, also under its long name, or UGF's `Lang`. */
const DECLARATION = /(?<![A-Z])C[a-z]*A[a-z]*\s*\[([^\]]{1,40})\]|^Lang=([\w-]{1,40})/m;

/** Names that Windows and Java programs write, and the web's standard lacks. */
const OTHER_LABELS: readonly [RegExp, string][] = [
  [/^(cp|ms|windows)-?932$|^shift ?jis$/i, 'shift_jis'],
  [/^(cp|ms)-?949$|^euc_?kr$|^uhc$/i, 'euc-kr'],
  [/^(cp|ms|windows)-?936$|^euc[-_]?cn$|^gb-2312$/i, 'gbk'],
  [/^(cp|ms|windows)-?950$|^big-5$/i, 'big5'],
  [/^euc_?jp$/i, 'euc-jp'],
];

/**
 * Sound characters for each broken one, at which damage is likelier than another encoding. Servers
 * cut names short in mid-character. Other text is far less often valid UTF-8 than valid GBK or Big5.
 */
const SOUND_IN_UTF8 = 2;
const SOUND_IN_DECLARED = 10;

const REPLACEMENT = 0xfffd;

function declaredLabel(text: string): string {
  const found = DECLARATION.exec(text);
  return (found?.[1] ?? found?.[2] ?? '').trim();
}

/** Programs write UTF-8 and Latin-1 without looking, and a label that reads as ASCII is no UTF-16. */
function trustedEncoding(label: string, Decoder: Decoder): string | undefined {
  try {
    const { encoding } = new Decoder(OTHER_LABELS.find(([name]) => name.test(label))?.[1] ?? label);
    const isLatin1 = encoding === 'windows-1252' && !label.includes('1252');
    return isLatin1 || /^(utf|x-user)/.test(encoding) ? undefined : encoding;
  } catch {
    return undefined;
  }
}

/** As a stream, so that a file cut off within its last character does not count as damaged. */
const decode = (bytes: Uint8Array, encoding: string, Decoder: Decoder): string =>
  new Decoder(encoding).decode(bytes, { stream: true });

/** Whether there are `ratio` sound characters beyond ASCII for each broken one. */
function isSound(text: string, ratio: number): boolean {
  if (!text.includes('\ufffd')) return true;
  let balance = 0;
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code >= 0x80) balance += code === REPLACEMENT ? -ratio : 1;
  }
  return balance >= 0;
}

function notingDamage(text: string, log: RepairLog): string {
  if (text.includes('\ufffd')) log.add('damaged-text');
  return text;
}

/** Unlike a search for U+FFFD, this accepts a file that has that very character. */
function decodeStrictly(bytes: Uint8Array, encoding: string): string | undefined {
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes, { stream: true });
  } catch {
    return undefined;
  }
}

/**
 * A whole file as text, or `undefined` if its encoding has to be guessed. This comes before parsing,
 * because in several encodings the second byte of a character may equal `\` or `]`.
 */
export function decodeKnown(
  bytes: Uint8Array,
  log: RepairLog,
  Decoder: Decoder,
): string | undefined {
  const [marked] =
    BYTE_ORDER_MARKS.find(([, mark]) => mark.every((byte, at) => bytes[at] === byte)) ?? [];
  if (marked) {
    return decodeStrictly(bytes, marked) ?? notingDamage(decode(bytes, marked, TextDecoder), log);
  }
  const valid = decodeStrictly(bytes, 'utf-8');
  if (valid !== undefined) {
    const label = valid.length < bytes.length ? declaredLabel(valid) : '';
    if (label && !/utf-?8/i.test(label)) log.add('wrong-encoding', label);
    return valid;
  }
  const damaged = decode(bytes, 'utf-8', TextDecoder);
  if (isSound(damaged, SOUND_IN_UTF8)) return notingDamage(damaged, log);
  const declared = trustedEncoding(declaredLabel(damaged), Decoder);
  const text = declared && decode(bytes, declared, Decoder);
  return text && isSound(text, SOUND_IN_DECLARED) ? notingDamage(text, log) : undefined;
}

export function decodeGuessed(
  bytes: Uint8Array,
  encoding: string,
  log: RepairLog,
  Decoder: Decoder,
): string {
  log.add('guessed-encoding', encoding);
  return notingDamage(decode(bytes, encoding, Decoder), log);
}
