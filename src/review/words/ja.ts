import type { GameName } from '../../games/registry.js';
import type { Phrases } from './types.js';

const UNITS: Record<GameName, string> = { go: '目', blockgo: '点', margo: '点' };

const subject = (number?: number): string => (number ? `${number}手め` : 'その手');

export const ja: Phrases = {
  color: { black: '黒', white: '白' },
  facts: {
    go: {
      'self-atari': ({ enemy, move, at, count }) =>
        `自分からアタリになっています。${enemy}は${move}に打って、${at}の${count}子を取れます。`,
      'left-in-atari': ({ enemy, move, at, count }) =>
        `${at}の${count}子がアタリのままです。${enemy}は${move}に打って取れます。`,
      'capture-missed': ({ move, at, count }) => `${move}に打てば、${at}の${count}子を取れました。`,
      captured: ({ enemy, move, at, count }) =>
        `${move}からの予想手順では、${at}の${count}子が${enemy}に取られます。`,
      dies: ({ at, count }) => `コンピューターの見立てでは、これで${at}の${count}子が死にます。`,
      'eye-filled': ({ own }) => `${own}が自分の眼をつぶしています。`,
      'cut-allowed': ({ enemy, move }) => `${enemy}に${move}で切られます。`,
      'corner-missed': ({ move }) => `${move}の隅がまだ空いていました。`,
      captures: ({ at, count }) => `${at}の${count}子を取れます。`,
      rescues: ({ at, count }) => `${at}の${count}子をアタリから助けます。`,
      lives: () => 'これで眼が二つできます。',
      atari: ({ at, count }) => `${at}の${count}子がアタリになります。`,
      connects: ({ count }) => `${count}つに分かれていた石がつながります。`,
      cuts: ({ enemy }) => `${enemy}の石がつながる点を先に取ります。`,
      strengthens: ({ at, count }) => `${at}の石の呼吸点が${count}に増えます。`,
      corner: () => '空いている隅を占めます。',
      side: () => '四隅には石があり、この辺はまだ空いています。',
      'small-capture': ({ move, count }) => `${move}で取れるのは${count}子だけです。`,
      'rash-atari': ({ move }) => `${move}からアタリにすると、その石もアタリになります。`,
    },
    // Short sentences, with only those kanji that get furigana.
    blockgo: {
      'self-atari': ({ enemy, move, at }) =>
        `${enemy}が${move}に置くと、${at}のブロックが取られます。`,
      'left-in-atari': ({ enemy, move, at }) =>
        `${at}のブロックがあぶないままです。${enemy}が${move}に置くと取られます。`,
      'capture-missed': ({ move, count }) => `${move}に置けば、ブロックを${count}こ取れました。`,
      captured: ({ enemy, move, at }) =>
        `${enemy}が${move}に置いてくると、${at}のブロックが取られそうです。`,
      'eye-filled': ({ enemy }) => `${enemy}が置けなかったマスを、うめてしまいました。`,
      'no-longer-fits': ({ move, own, count }) =>
        `${move}のあと、${own}の${count}マスのブロックはどこにも置けません。`,
      'larger-block': ({ move, count }) => `${move}に、${count}マスのブロックがまだ置けました。`,
      captures: ({ count }) => `ブロックを${count}こ取れます。`,
      rescues: ({ at }) => `${at}のブロックが、すぐには取られなくなります。`,
      lives: ({ enemy }) => `${enemy}が置けないマスができて、このブロックをまもれます。`,
      atari: ({ at }) => `つぎに${at}のブロックをねらえます。`,
      connects: () => 'はなれていたブロックがつながります。',
      strengthens: ({ at, count }) => `${at}のブロックが、${count}かしょで息をできます。`,
      'last-block': () => 'ケースが空になって、勝ちです。',
      'shuts-out': ({ enemy, count }) => `${enemy}の${count}マスのブロックが置けなくなります。`,
      'largest-block': ({ count }) =>
        `いま置けるなかで、${count}マスがいちばんおおきいブロックです。`,
    },
    margo: {
      'self-atari': ({ enemy, move, at, count }) =>
        `${enemy}は${move}に置いて、${at}の玉${count}個を取れるようになりました。`,
      'left-in-atari': ({ enemy, move, at, count }) =>
        `${at}の玉${count}個が危ないままです。${enemy}は${move}に置いて取れます。`,
      'capture-missed': ({ move, at, count }) =>
        `${move}に置けば、${at}の玉${count}個を取れました。`,
      captured: ({ enemy, move, at, count }) =>
        `${move}からの予想手順では、${at}の玉${count}個が${enemy}に取られます。`,
      'eye-filled': ({ own }) => `${own}が囲んでいた穴を、自分で埋めています。`,
      'overpass-allowed': ({ enemy, own, move, at }) =>
        `${enemy}が${move}に橋をかけると、${own}は${at}で切断されます。`,
      'overpass-missed': ({ enemy, move, at }) =>
        `${move}に橋をかければ、${enemy}を${at}で切断できました。`,
      captures: ({ at, count }) => `${at}の玉${count}個を取れます。`,
      rescues: ({ at, count }) => `${at}の玉${count}個が、すぐには取られなくなります。`,
      atari: ({ at, count }) => `次に${at}の玉${count}個を取る狙いがあります。`,
      connects: ({ count }) => `${count}つに分かれていた玉がつながります。`,
      strengthens: ({ at, count }) => `${at}の玉の呼吸点が${count}に増えます。`,
      overpass: ({ enemy, at }) => `橋をかけて、${enemy}を${at}で切断します。`,
    },
  },
  tips: {
    corners: 'まず隅、次に辺、最後に中央です。',
    thickness: '早い戦いより、まず厚みです。',
    chase: '取れる石をすべて追いかけないこと。',
    liberties: 'アタリの前に、呼吸点を数えましょう。',
  },
  lostPoints: (game, points, number) =>
    `${subject(number)}で、およそ${points}${UNITS[game]}${game === 'blockgo' ? 'そん' : '損'}をしました。`,
  lostChances: (color, from, to, number) =>
    `${subject(number)}で、${color}の勝つ見こみはおよそ${from}%からおよそ${to}%になりました。`,
  better: (move) => `${move}のほうがよい手でした。`,
  betterToPass: 'パスのほうがよい手でした。',
  expects: (game, color, points) =>
    `コンピューターの見こみでは、${color}がおよそ${points}${UNITS[game]}リードします。`,
  expectsClose: 'コンピューターの見こみでは、差はほとんどありません。',
  sentences: (sentences) => sentences.join(''),
};
