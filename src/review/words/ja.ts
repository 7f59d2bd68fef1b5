import type { Phrases } from './types.js';

const subject = (number?: number): string => (number ? `${number}手め` : 'その手');

export const ja: Phrases = {
  language: 'ja',
  color: { black: '黒', white: '白' },
  tips: {
    corners: 'まず隅、次に辺、最後に中央です。',
    thickness: '早い戦いより、まず厚みです。',
    chase: '取れる石をすべて追いかけないこと。',
    liberties: 'アタリの前に、呼吸点を数えましょう。',
  },
  lostPoints: ({ lost, point }, points, number) =>
    `${subject(number)}で、およそ${points}${point}${lost}をしました。`,
  lostChances: (color, from, to, number) =>
    `${subject(number)}で、${color}の勝つ見こみはおよそ${from}%からおよそ${to}%になりました。`,
  better: (move) => `${move}のほうがよい手でした。`,
  betterToPass: 'パスのほうがよい手でした。',
  expects: ({ point }, color, points) =>
    `コンピューターの見こみでは、${color}がおよそ${points}${point}リードします。`,
  expectsClose: 'コンピューターの見こみでは、差はほとんどありません。',
  sentences: (sentences) => sentences.join(''),
};
