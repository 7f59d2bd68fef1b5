import { parseNumber, tidy } from './numbers.js';

const BLACK_WORD = /black|[黑黒흑]/i;
const COLOR_WORD = /black|white|[黑黒흑白백]/i;
const RESIGNATION = /resign|中盘|中盤|中押|불계/i;
const TIME = /time|时间|時間|超时|超時|시간/i;
const HALF = /[半반]/;
const LOSING = /\blos(es?|t)\b|^ resign(s|ed)\b|(?<![胜勝])[负負]|(?<!승)패/i;
const WINNING = /\bw(ins?|on)\b|[胜勝승]/i;

function marginInWords(text: string): string {
  if (RESIGNATION.test(text)) return 'R';
  if (TIME.test(text)) return 'T';
  const number = parseNumber(/\d+(\.\d+)?/.exec(text)?.[0]);
  const hasHalf = HALF.test(text);
  if (number !== undefined) return String(hasHalf ? number + 0.5 : number);
  return hasHalf && !/[一二三四五六七八九十]/.test(text) ? '0.5' : '';
}

function resultInWords(words: string): string | undefined {
  const text = words.split('>>')[0].replace(/^\d+\s*(手|수|moves)/i, '');
  const named = COLOR_WORD.exec(text);
  if (!named) return undefined;
  const [saidOfIt] = text.slice(named.index + named[0].length).split(COLOR_WORD);
  const loses = LOSING.test(saidOfIt.split(WINNING)[0]);
  return `${BLACK_WORD.test(named[0]) === loses ? 'W' : 'B'}+${marginInWords(text)}`;
}

/** What follows the `+`. */
function reasonOf(text: string): string {
  if (/^(r|res)\b/i.test(text) || RESIGNATION.test(text)) return 'R';
  if (/^t\b/i.test(text) || TIME.test(text)) return 'T';
  if (/^(f\b|forfeit)/i.test(text)) return 'F';
  if (HALF.test(text)) return marginInWords(text);
  return String(parseNumber(/^\d*[.,]?\d+/.exec(text)?.[0]) ?? '');
}

/** Any spelling of a result as `B+R`, `W+T`, `B+F`, `W+3.5`, `B+`, `0`, `Void` or `?`. */
export function parseResult(value = ''): string | undefined {
  const text = tidy(value);
  if (/^(0$|draw\b|jigo\b)/i.test(text)) return '0';
  if (/^void\b/i.test(text)) return 'Void';
  if (text === '?') return '?';
  const coded = /^(b|w|black|white)\s*(?:$|\+\s*([^]*))/i.exec(text);
  return coded ? `${coded[1][0].toUpperCase()}+${reasonOf(coded[2] ?? '')}` : resultInWords(text);
}

/** Whether FF[4] allows this spelling. */
export function isStandardResult(value: string): boolean {
  return /^(0|Draw|Void|\?|[BW]\+(R|Resign|T|Time|F|Forfeit|\d+(\.\d+)?)?)$/.test(value);
}
