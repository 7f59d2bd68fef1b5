import { everyGame, those } from '../words/en.js';
import type { ReviewProfile } from './profile.js';

const balls = those('ball');

export const MARGO_PROFILE: ReviewProfile = {
  doubtfulPoints: 2,
  gradesByChances: true,
  eyesToLive: null,
  visits: () => 600,
  phaseEnds: ([side]) => [0.4 * side ** 2, 1.2 * side ** 2],
  words: {
    en: {
      point: 'point',
      lost: 'lost',
      facts: {
        ...everyGame(balls, 'freedoms'),
        'eye-filled': ({ own }) => `It fills a hole that ${own} had surrounded.`,
        'overpass-allowed': ({ enemy, own, move, at }) =>
          `It lets ${enemy} build an overpass at ${move}, which cuts ${own} at ${at}.`,
        'overpass-missed': ({ enemy, move, at }) =>
          `An overpass at ${move} would have cut ${enemy} at ${at}.`,
        overpass: ({ enemy, at }) => `It builds an overpass that cuts ${enemy} at ${at}.`,
      },
    },
    ja: {
      point: '点',
      lost: '損',
      facts: {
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
  },
};
