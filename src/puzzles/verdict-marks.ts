import type { Color } from '../core/color.js';
import { firstValue, moveOf, type Properties, type RecordNode } from '../records/tree.js';

// How collections of problems say that a line is right or wrong.

export type Verdict = 'right' | 'wrong';

/** goproblems.com's words for its player, which are not meant to be read. EasyGo has `RIGHT` too. */
const KEYWORDS = /\b(RIGHT|CHOICE|FORCE|NOTTHIS)\b/g;

/** The start of a sentence, up to the word that judges: "This is also …", "Black …". */
const LEAD_IN = String.raw`(?:^|[.!?\n])\W*(?:(?:this|that|it|black|white|the|move|line|one|way|is|['’]s|also|still|equally|another|alternative|[a-z]\d*)\b\W*)*?`;
/** "The correct move is A" is said where a line goes wrong. */
const NAMES_ANOTHER = String.raw`(?!\s+(?:\w+\s+){0,2}(?:is|was|would)\b)`;

const WORDINGS: readonly (readonly [Verdict, RegExp])[] = [
  [
    'wrong',
    new RegExp(
      String.raw`${LEAD_IN}(?:wrong|incorrect|fail(?:s|ed|ure)?|not (?:\w+ )?(?:correct|right))\b`,
      'i',
    ),
  ],
  ['wrong', /不正解|不正确|不是正解|失敗|失败|错误|錯誤|실패|오답/],
  [
    'right',
    new RegExp(
      String.raw`${LEAD_IN}(?:correct\b${NAMES_ANOTHER}|solution\b${NAMES_ANOTHER}|right\s*(?:[.!,]|$)|solved|success|well done)`,
      'i',
    ),
  ],
  ['right', /(?:正解|正确|正確|成功)(?![は是在为])|(?:정해|정답|성공)(?![는은])|^\s*\+/],
];

/** A verdict comes early in a comment, and long ones are slow to search. */
const LONGEST_SEARCHED = 300;

/** Where a comment has words of both kinds, the first count. */
function verdictIn(text: string): Verdict | undefined {
  if (/\bRIGHT\b/.test(text)) return 'right';
  const found = WORDINGS.flatMap(([verdict, wording]) => {
    const match = wording.exec(text.slice(0, LONGEST_SEARCHED));
    return match ? [{ verdict, end: match.index + match[0].length }] : [];
  });
  return found.sort((a, b) => a.end - b.end)[0]?.verdict;
}

/** What `node` itself says of its line, for a solver of `color`. */
export function verdictOn(node: RecordNode, color: Color): Verdict | undefined {
  const { WV, BM, DO, TE, IT, GB, GW } = node.properties;
  const said = verdictIn(firstValue(node, 'C') ?? '') ?? verdictIn(firstValue(node, 'N') ?? '');
  if (said || WV) return said ?? 'wrong';
  const [good, bad] = color === 'black' ? [GB, GW] : [GW, GB];
  if (good ?? bad) return good ? 'right' : 'wrong';
  // These judge a move. WGo.js puts them on the last one of a line, whoever made it.
  if (moveOf(node)?.color !== color && node.children.length > 0) return undefined;
  if (TE ?? IT) return 'right';
  return (BM ?? DO) ? 'wrong' : undefined;
}

export function withoutKeywords(comment: string): string {
  return comment
    .replace(KEYWORDS, '')
    .replace(/^\s*\+/, '')
    .trim();
}

/** The change to a node that marks its line as right, or takes our mark off. */
export function rightMark(node: RecordNode, isRight: boolean): Properties {
  const comment = (firstValue(node, 'C') ?? '').replace(/\s*\bRIGHT\b/g, '').trim();
  return { C: [[comment, isRight && 'RIGHT'].filter(Boolean).join('\n')].filter(Boolean) };
}
