import { everyGame, some, those } from '../words/en.js';
import type { ReviewProfile } from './profile.js';

const stones = those('stone');

export const GO_PROFILE: ReviewProfile = {
  doubtfulPoints: 3,
  // The chances swing on half a point, which is less than the engine can see.
  gradesByChances: false,
  eyesToLive: 2,
  // A visit costs less the smaller the board.
  visits: ([width, height]) => Math.min(256, Math.round((64 * 19 * 19) / (width * height))),
  secondLook: 3,
  hasMargin: true,
  phaseEnds: ([width, height]) => [0.14 * width * height, 0.42 * width * height],
  words: {
    en: {
      point: 'point',
      lost: 'lost',
      facts: {
        ...everyGame(stones, 'liberties'),
        'self-atari': (it) =>
          `It is self-atari: ${it.enemy} can capture ${stones(it)} by playing ${it.move}.`,
        'left-in-atari': (it) =>
          `It leaves ${stones(it)} in atari: ${it.enemy} can capture at ${it.move}.`,
        dies: (it) => `The computer now expects ${stones(it)} to die.`,
        'life-missed': (it) =>
          `${it.move} would have saved ${stones(it)}. Now ${it.enemy} can kill.`,
        'kill-missed': (it) =>
          `${it.move} would have killed ${stones(it)}. Now ${it.enemy} can live.`,
        'gets-away': (it) =>
          `After ${it.move} the computer expected ${stones(it)} to die, and now no longer.`,
        'connection-missed': ({ move, count, enemy }) =>
          `${move} would have joined ${count} groups, and ${enemy} is expected to play there.`,
        'cut-missed': ({ move, enemy }) =>
          `${move} would have cut, and ${enemy} is expected to connect there.`,
        'cut-allowed': ({ enemy, move }) => `It lets ${enemy} cut at ${move}.`,
        'stone-wasted': ({ count }) =>
          `The computer expects ${count === 1 ? 'the new stone' : `the new stone and the ${some(count - 1, 'stone')} that it joins`} to die.`,
        'already-safe': ({ own, move }) =>
          `The computer thinks that the area round ${move} was ${own}’s already.`,
        'point-taken': ({ enemy, move }) =>
          `${move} was urgent for both sides: ${enemy} is expected to take it at once.`,
        'corner-missed': ({ move }) => `The corner at ${move} was still empty.`,
        rescues: (it) => `It gets ${stones(it)} out of atari.`,
        lives: () => 'It gives the group two eyes.',
        atari: (it) => `It puts ${stones(it)} in atari.`,
        cuts: ({ enemy }) => `It takes the point where two of ${enemy}’s groups could join.`,
        corner: () => 'It takes an empty corner.',
        side: () => 'The corners are taken, and this side is still open.',
        'small-capture': ({ move, count }) =>
          `Capturing at ${move} wins only ${some(count, 'stone')}.`,
        'rash-atari': ({ move }) => `An atari at ${move} would be in atari itself.`,
      },
    },
    ja: {
      point: '目',
      lost: '損',
      facts: {
        'self-atari': ({ enemy, move, at, count }) =>
          `自分からアタリになっています。${enemy}は${move}に打って、${at}の${count}子を取れます。`,
        'left-in-atari': ({ enemy, move, at, count }) =>
          `${at}の${count}子がアタリのままです。${enemy}は${move}に打って取れます。`,
        'capture-missed': ({ move, at, count }) =>
          `${move}に打てば、${at}の${count}子を取れました。`,
        captured: ({ enemy, move, at, count }) =>
          `${move}からの予想手順では、${at}の${count}子が${enemy}に取られます。`,
        dies: ({ at, count }) => `コンピューターの見立てでは、これで${at}の${count}子が死にます。`,
        'life-missed': ({ enemy, move, at, count }) =>
          `${move}に打てば、${at}の${count}子は生きていました。これでは${enemy}に殺されます。`,
        'kill-missed': ({ enemy, move, at, count }) =>
          `${move}に打てば、${at}の${count}子を殺せました。これでは${enemy}に生きられます。`,
        'gets-away': ({ move, at, count }) =>
          `コンピューターの見立てでは、${move}なら${at}の${count}子を取れていました。`,
        'connection-missed': ({ enemy, move }) =>
          `${move}に打てばつながりました。予想手順では、${enemy}がそこに打ちます。`,
        'cut-missed': ({ enemy, move }) =>
          `${move}に打てば切れました。予想手順では、${enemy}がそこをつなぎます。`,
        'eye-filled': ({ own }) => `${own}が自分の眼をつぶしています。`,
        'cut-allowed': ({ enemy, move }) => `${enemy}に${move}で切られます。`,
        'stone-wasted': ({ move }) => `コンピューターの見立てでは、${move}に打った石は死にます。`,
        'already-safe': ({ own, move }) =>
          `コンピューターの見立てでは、${move}のあたりは打たなくても${own}のものでした。`,
        'point-taken': ({ enemy, move }) =>
          `${move}は双方の急所でした。予想手順では、${enemy}がすぐそこに打ちます。`,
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
    },
  },
};
