import { commonShare, decodeStrictly, MULTIBYTE } from './encodings.js';
import { decodeWindows1252 } from './tables.js';

export interface Guess {
  readonly encoding: string;
  readonly text: string;
}

/** Korean bytes are also common Chinese, so the words of Go have to tell them apart. */
const GO_WORDS = Array.from('黑黒白棋碁围圍段级級胜勝局흑백바둑단급국승집');
const WORTH_OF_A_WORD = 0.25;
const LEAST_SHARE = 0.5;

/** The likeliest East Asian reading, judged on all the bytes, if any is likely. */
export function guessMultibyte(bytes: Uint8Array): Guess | undefined {
  let best: Guess | undefined;
  let bestScore = 0;
  for (const [encoding, layout] of Object.entries(MULTIBYTE)) {
    const share = commonShare(bytes, layout) ?? 0;
    const text = share >= LEAST_SHARE ? decodeStrictly(bytes, encoding) : undefined;
    if (text === undefined) continue;
    const score = share + WORTH_OF_A_WORD * GO_WORDS.filter((word) => text.includes(word)).length;
    if (score > bestScore) {
      best = { encoding, text };
      bestScore = score;
    }
  }
  return best;
}

/** Cyrillic words are all high bytes, while Western ones have an accent here and there. */
function looksCyrillic(bytes: Uint8Array): boolean {
  let balance = 0;
  for (let at = 0; at < bytes.length; at++) {
    if (bytes[at] >= 0x80) balance += bytes[at - 1] >= 0x80 || bytes[at + 1] >= 0x80 ? 1 : -1;
  }
  return balance > 0;
}

export function guessSingleByte(bytes: Uint8Array): Guess {
  return looksCyrillic(bytes)
    ? { encoding: 'windows-1251', text: new TextDecoder('windows-1251').decode(bytes) }
    : { encoding: 'windows-1252', text: decodeWindows1252(bytes) };
}
