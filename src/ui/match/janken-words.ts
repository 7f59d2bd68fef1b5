import type { Messages } from '../../core/language.js';
import type { Hand } from '../../match/match.js';

const HANDS: Record<Hand, string> = { rock: 'Rock', paper: 'Paper', scissors: 'Scissors' };
const HANDS_JA: Record<Hand, string> = { rock: 'グー', paper: 'パー', scissors: 'チョキ' };

const en = {
  hands: HANDS,
  title: 'Janken',
  choose: 'Janken decides who is Black. Choose a hand.',
  chooseHidden: (player: string) => `${player}, choose a hand. No peeking!`,
  waiting: 'Your hand is in. Waiting for the other.',
  shown: (first: Hand, second: Hand) => `${HANDS[first]} against ${HANDS[second].toLowerCase()}.`,
  tie: 'A tie: again!',
  won: (komi: number) =>
    `You won janken. You are Black, play first${komi > 0 ? `, and add ${komi} to your case` : ''}.`,
  lost: 'You lost janken. You are White and play second.',
  wonBy: (player: string, komi: number) =>
    `${player} won janken, is Black, plays first${komi > 0 ? `, and adds ${komi} to the case` : ''}.`,
  player: (player: number) => `Player ${player}`,
  skip: 'Skip',
};

const ja: typeof en = {
  hands: HANDS_JA,
  title: 'じゃんけん',
  choose: 'じゃんけんで勝つと黒です。手を選ぼう。',
  chooseHidden: (player) => `${player}、手を選ぼう。相手は見ないでね。`,
  waiting: '手を選びました。相手を待っています。',
  shown: (first, second) => `${HANDS_JA[first]}と${HANDS_JA[second]}。`,
  tie: 'あいこでしょ！',
  won: (komi) =>
    `じゃんけんに勝ちました。あなたは黒で、先に置きます。${komi > 0 ? `ケースに${komi}点を足します。` : ''}`,
  lost: 'じゃんけんに負けました。あなたは白で、あとから置きます。',
  wonBy: (player, komi) =>
    `${player}の勝ち。黒で、先に置きます。${komi > 0 ? `ケースに${komi}点を足します。` : ''}`,
  player: (player) => `対局者${player}`,
  skip: 'とばす',
};

export const JANKEN_WORDS: Messages<typeof en> = { en, ja };
