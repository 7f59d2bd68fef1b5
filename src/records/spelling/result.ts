import { parseNumber, tidy } from './numbers.js';

const COLOR = /(\bblack\b|\bwhite\b|[黑黒흑白백])/i;
const BLACK = /black|[黑黒흑]/i;
const WINS = /\bw(ins?|on|inner)\b|[胜勝승赢贏]/i;
const LOSES = /\blos(es?|t|s)\b|\b(resign|forfeit)(s|ed)\b|[负負敗败输輸패]|投了/i;
/** Words after which not even the winner is sure. */
const DOUBT =
  /\?|\b(not?|never|if|or|would|should|could|may|might|maybe|perhaps|probably)\b|n't|[无無][胜勝]|무승|[胜勝][负負]不明/i;

/** The first that fits decides. */
const REASONS: readonly [string, RegExp][] = [
  ['F', /forfeit|反則|犯[规規]|반칙|不[戦战戰]|[弃棄][权權権]/i],
  ['R', /resign|投了|中[盘盤押]|불계|[认認][输輸]/i],
  ['T', /\btime(?! penalt)|时间|時間|超[时時]|시간/i],
];

/** Numbers that are no margin: of moves, and ranks. */
const OTHER_NUMBERS = /\d+\s*(手完?|수|moves?\b|[段級级단급]|dan\b|kyu\b)|\bmove\s*\d+/gi;
/** `3.5`, `3 1/2`, `2又3/4子`, `3目半`, `半目`. */
const MARGIN =
  /(?=[\d.半반])(?:(?<whole>\d*[.,]?\d+)(?![\d/])[\s又と]*)?(?:(?<over>\d+)\/(?<under>[248])\s*)?(?<unit>[目집子]|points?\b)?\s*(?<half>[半반])?(?<lateUnit>[目집子])?/gi;
/** More stones than this are a player's total. */
const MOST_STONES = 100;
const NUMERALS = '一二三四五六七八九';

function numeralValue(numerals: string): number {
  const digit = (numeral?: string): number => (numeral ? NUMERALS.indexOf(numeral) + 1 : 0);
  const [first, second] = numerals.replace(/[两兩]/, '二').split('十');
  return second === undefined ? digit(first) : 10 * (digit(first) || 1) + digit(second);
}

/** The text with each amount in digits, and a half as `半`. */
function withDigits(value: string): string {
  // Normalising would make 31⁄2 of 3½.
  return tidy(value.slice(0, 1000).replace(/[¼½¾]/g, ' $&'))
    .replaceAll('⁄', '/')
    .replace(/[一二三四五六七八九十两兩]+(?=[目子又]|分[之の])/g, (it) => String(numeralValue(it)))
    .replace(/(\d)分[之の](\d)/g, '$2/$1')
    .replace(/(and )?(a )?\bhalf( a)?( point)?/gi, '半');
}

/** Every margin that the text gives, in points. */
function marginsIn(text: string): number[] {
  return [...text.replace(OTHER_NUMBERS, ' ').matchAll(MARGIN)].flatMap(({ groups = {} }) => {
    const { whole, over, under, unit, half, lateUnit } = groups;
    if (!whole && !over && !half) return [];
    const amount =
      (parseNumber(whole) ?? 0) + (Number(over) / Number(under) || 0) + (half ? 0.5 : 0);
    if (unit !== '子' && lateUnit !== '子') return amount;
    return amount > MOST_STONES ? NaN : 2 * amount;
  });
}

const reasonIn = (text: string): string | undefined =>
  REASONS.find(([, words]) => words.test(text))?.[0];

/** What follows the `+` of a standard result. A remark after it changes nothing. */
function afterPlus(text: string): string {
  if (/^[\d.半반]/.test(text)) return String(marginsIn(text).find(Number.isFinite) ?? '');
  const letter = /^(?:([RTF])\b|(R)es|(T)ime|(F)orfeit)/i.exec(text);
  if (letter) return letter[0][0].toUpperCase();
  return (/^[([]/.test(text) ? undefined : reasonIn(text)) ?? '';
}

/** A colour, and the words from there to the next colour. */
interface Clause {
  readonly isBlack: boolean;
  readonly words: string;
}

function clausesOf(text: string): Clause[] {
  const [, ...parts] = text.split(COLOR);
  return parts.flatMap((color, at) =>
    at % 2 === 0 ? { isBlack: BLACK.test(color), words: parts[at + 1] } : [],
  );
}

/** `undefined` if the clause does not say. Of winning and losing, the first word counts. */
function blackWinsBy({ isBlack, words }: Clause): boolean | undefined {
  const [beforeWinning, ...rest] = words.split(WINS);
  if (LOSES.test(beforeWinning)) return !isBlack;
  return rest.length > 0 ? isBlack : undefined;
}

/** With no verb, only an amount, a way of winning or nothing at all leaves no doubt. */
function namesWinnerAlone({ words }: Clause): boolean {
  return (
    /^[\s:,]*(by\b|中[盘盤押]|불계|$)/i.test(words) ||
    /^[\s\d.,/:!又半반目집子]+(points?)?$/i.test(words)
  );
}

function resultInWords(written: string): string | undefined {
  const text = written.split('>>')[0].replace(OTHER_NUMBERS, ' ');
  const clauses = clausesOf(text);
  const stated = clauses.filter((clause) => blackWinsBy(clause) !== undefined);
  const winners = new Set(stated.map(blackWinsBy));
  if (clauses.length === 1 && stated.length === 0) {
    const [before] = text.split(COLOR);
    const isNamed = /^[\s,]*$|\b(winner|won by)\W*$/i.test(before) && namesWinnerAlone(clauses[0]);
    if (isNamed) winners.add(clauses[0].isBlack);
  }
  if (winners.size !== 1 || DOUBT.test(text)) return undefined;
  const said = (stated.length > 0 ? stated : clauses).map(({ words }) => words).join(' ');
  const [margin = '', ...others] = new Set(marginsIn(said));
  const reason = reasonIn(text);
  if (!reason && (others.length > 0 || Number.isNaN(margin))) return undefined;
  return `${winners.has(true) ? 'B' : 'W'}+${reason ?? margin}`;
}

/** Any spelling of a result as `B+R`, `W+T`, `B+F`, `W+3.5`, `B+`, `0`, `Void` or `?`. */
export function parseResult(value = ''): string | undefined {
  const text = withDigits(value);
  if (/^(0($|\s*\(|\s+[a-z])|draw\b|jigo\b)/i.test(text)) return '0';
  if (/^void\b/i.test(text)) return 'Void';
  if (/^\?($|\s)/.test(text)) return '?';
  const coded = /^(b|w|black|white)\s*(?:$|\+\s*([^]*))/i.exec(text);
  return coded ? `${coded[1][0].toUpperCase()}+${afterPlus(coded[2] ?? '')}` : resultInWords(text);
}

/** Whether FF[4] allows this spelling. */
export function isStandardResult(value: string): boolean {
  return /^(0|Draw|Void|\?|[BW]\+(R|Resign|T|Time|F|Forfeit|\d+(\.\d+)?)?)$/.test(value);
}

/** Whether a result says no more than its standard form does. */
export function isBareResult(value: string): boolean {
  return /^(draw|jigo|void|[bw]\s*(\+\s*(r|resign|t|time|f|forfeit|\d+([.,]\d+)?)?)?)$/i.test(
    value,
  );
}
