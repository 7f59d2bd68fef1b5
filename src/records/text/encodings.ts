import { decodeCp949, decodeWindows1252 } from './tables.js';

/** An East Asian encoding, by the first two bytes of a character beyond ASCII. */
interface Multibyte {
  /** How many bytes the character takes, or 0 if none starts so. */
  width(first: number, second: number): number;
  isCommon(first: number, second: number): boolean;
}

const within = (byte: number, low: number, high: number): boolean => byte >= low && byte <= high;

/** In the order that breaks a tie between guesses. */
export const MULTIBYTE: Readonly<Record<string, Multibyte>> = {
  shift_jis: {
    width(first) {
      if (within(first, 0xa1, 0xdf)) return 1;
      return within(first, 0x81, 0x9f) || within(first, 0xe0, 0xfc) ? 2 : 0;
    },
    isCommon: (first) => within(first, 0x81, 0x83) || within(first, 0x88, 0x98),
  },
  'euc-kr': {
    width: (first) => (within(first, 0x81, 0xfe) ? 2 : 0),
    isCommon: (first, second) =>
      second >= 0xa1 && (within(first, 0xa1, 0xa3) || within(first, 0xb0, 0xc8)),
  },
  gb18030: {
    width(first, second) {
      if (!within(first, 0x81, 0xfe)) return first === 0x80 ? 1 : 0;
      return within(second, 0x30, 0x39) ? 4 : 2;
    },
    isCommon: (first, second) =>
      second >= 0xa1 && (within(first, 0xa1, 0xa3) || within(first, 0xb0, 0xd7)),
  },
  big5: {
    width: (first) => (within(first, 0xa1, 0xf9) ? 2 : 0),
    isCommon: (first) => within(first, 0xa1, 0xc6),
  },
  'euc-jp': {
    width(first) {
      if (first === 0x8f) return 3;
      return first === 0x8e || within(first, 0xa1, 0xfe) ? 2 : 0;
    },
    isCommon: (first) => within(first, 0xa1, 0xa5) || within(first, 0xb0, 0xcf),
  },
};

/**
 * The part of the characters beyond ASCII that are common ones, or `undefined` if a byte can start
 * no character. Node's decoders let such bytes through where a browser's refuse them.
 */
export function commonShare(bytes: Uint8Array, encoding: Multibyte): number | undefined {
  let all = 0;
  let common = 0;
  for (let at = 0; at < bytes.length; at++) {
    if (bytes[at] < 0x80) continue;
    const width = encoding.width(bytes[at], bytes[at + 1]);
    if (width === 0) return undefined;
    all++;
    if (encoding.isCommon(bytes[at], bytes[at + 1])) common++;
    at += width - 1;
  }
  return common / all;
}

/** `undefined` unless the bytes decode without error, but for an unfinished last character. */
export function decodeStrictly(bytes: Uint8Array, name: string): string | undefined {
  if (name === 'windows-1252') return decodeWindows1252(bytes);
  if (name in MULTIBYTE && commonShare(bytes, MULTIBYTE[name]) === undefined) return undefined;
  if (name === 'euc-kr') return decodeCp949(bytes);
  try {
    return new TextDecoder(name, { fatal: true }).decode(bytes, { stream: true });
  } catch {
    return undefined;
  }
}

/** Labels that TextDecoder lacks or misreads, in lower case and without punctuation. */
const LABELS: readonly [RegExp, string][] = [
  [/^(s(hift)?jis|(cp|ms|windows)932|windows31j)$/, 'shift_jis'],
  [/^(euckr|(cp|ms|windows)949|ksc5601(1987)?|uhc)$/, 'euc-kr'],
  [/^(gb(2312(80)?|k|18030)|(cp|ms|windows)936|euccn)$/, 'gb18030'],
  [/^(big5|(cp|ms|windows)950)$/, 'big5'],
  [/^eucjp$/, 'euc-jp'],
  [/^(cp|windows)1252$/, 'windows-1252'],
];

/** The encoding that a file's label names. Latin-1 is a program's default, so it names none. */
export function encodingOfLabel(label: string): string | undefined {
  const bare = label.toLowerCase().replace(/[^a-z\d]/g, '');
  const listed = LABELS.find(([pattern]) => pattern.test(bare));
  if (listed) return listed[1];
  try {
    const { encoding } = new TextDecoder(label.trim());
    if (encoding === 'gbk') return 'gb18030';
    // A label that can be read byte by byte is not in UTF-16, whatever it says.
    return /^(windows-1252|utf-16|x-user)/.test(encoding) ? undefined : encoding;
  } catch {
    return undefined;
  }
}
