import { everyGame, those } from '../words/en.js';
import type { ReviewProfile } from './profile.js';

const blocks = those('block');

export const BLOCKGO_PROFILE: ReviewProfile = {
  doubtfulPoints: 3,
  gradesByChances: true,
  // Boo is decided before captures, so one eye is enough.
  eyesToLive: 1,
  visits: () => 600,
  phaseEnds: ([side]) => [side ** 2 / 13, side ** 2 / 5],
  words: {
    en: {
      point: 'point',
      lost: 'lost',
      facts: {
        ...everyGame(blocks, 'breathing points'),
        'eye-filled': ({ enemy }) => `It fills a square that was boo for ${enemy}.`,
        'no-longer-fits': ({ move, own, count }) =>
          `After ${move}, ${own}’s ${count}-square block no longer fits anywhere.`,
        'larger-block': ({ move, count }) => `A ${count}-square block still fitted at ${move}.`,
        lives: ({ enemy }) =>
          `It makes a square that is boo for ${enemy}, which keeps these blocks safe.`,
        'last-block': () => 'It empties the case and wins.',
        'shuts-out': ({ enemy, count }) =>
          `It leaves no room for ${enemy}’s ${count}-square block.`,
        'largest-block': ({ count }) => `A ${count}-square block is the largest that fits.`,
      },
    },
    // Short sentences, with only those kanji that get furigana.
    ja: {
      point: '点',
      lost: 'そん',
      facts: {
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
    },
  },
};
