import type { Lesson } from '../lesson.js';
import { balls, find, play, refuse, solve, text } from './write.js';

const TWO_PLATFORMS = balls(4, 'A3 C5 E3', 'A5 C3 E5');

export const PLATFORMS: Lesson = {
  id: 'platforms',
  title: text('Holes and platforms', '穴と台'),
  explains: ['bad-notation', 'off-board', 'occupied', 'unsupported', 'no-block'],
  steps: [
    {
      board: balls(4),
      task: play({}, 'C3', { replies: 'E5 C3' }),
      say: text(
        'Margo is Go with balls that stack. You are White and play first: put a ball in any hole.',
        'マーゴは玉を積み上げる囲碁です。あなたは先手の白。好きな穴に玉を置きましょう。',
      ),
      done: text(
        'Black answered. You take turns, one ball to a hole, and a ball never moves.',
        '黒が応じました。交互に、1つの穴に1つずつ置きます。置いた玉は動きません。',
      ),
    },
    {
      board: TWO_PLATFORMS,
      task: play({ level: 1 }, 'D4'),
      say: text(
        'Four balls in a square make a platform, whatever their colours. Put a ball on top of one.',
        '四角く並んだ4つの玉は、色に関係なく「台」になります。台の上に置いてみましょう。',
      ),
      done: text(
        'Up you go! The board is level 0, and this ball is on level 1.',
        '積めました！盤が0段、この玉は1段です。',
      ),
      miss: text(
        'That is a hole. Look for a small ring between four balls.',
        'そこは穴です。4つの玉の間にある小さな輪を探しましょう。',
      ),
    },
    {
      board: balls(4, 'C3 E5', 'E3 A7'),
      lit: 'D4@1',
      task: refuse('unsupported', 'D4'),
      say: text(
        'Are three balls enough? Try to stack one on the circled spot.',
        '玉が3つでも積めるでしょうか。丸印の場所に置いてみましょう。',
      ),
      done: text(
        'It would roll off. A ball needs all four under it.',
        '転がり落ちてしまいます。下には玉が4つ必要です。',
      ),
      miss: text(
        'That one is fine. Now try the circled spot.',
        'そこには置けます。今度は丸印の場所を選びましょう。',
      ),
    },
  ],
};

export const GROUPS: Lesson = {
  id: 'groups',
  title: text('Groups across levels', '段をまたぐつながり'),
  steps: [
    {
      board: balls(4, 'C3 E5', 'C5 E3'),
      task: solve('connect', 'C3@0 E5@0'),
      say: text(
        'Balls of one colour that touch form a group, but these two don’t touch. Join them with one ball.',
        '触れ合う同じ色の玉はつながります。この2つは触れていません。玉1つでつなぎましょう。',
      ),
      done: text(
        'A ball touches the four it rests on, so a group can climb.',
        '玉は下の4つに触れるので、段をまたいでつながります。',
      ),
    },
    {
      board: balls(4, 'C3 E5 G5 D4@1 A1', 'C5 E3 C7 G1'),
      marked: 'D4@1',
      task: find(4, { what: 'group', of: 'D4@1' }),
      say: text(
        'Tap every ball of the marked ball’s group, itself too.',
        '印の玉と、それにつながる玉をすべてタップしましょう。',
      ),
      done: text(
        '4 balls on two levels. The one in the corner touches none of them.',
        '2つの段にまたがる4個です。隅の玉はどれにも触れていません。',
      ),
      miss: text(
        'Follow the short bars from ball to ball.',
        '玉と玉を結ぶ短い線をたどりましょう。',
      ),
    },
  ],
};

export const FREEDOMS: Lesson = {
  id: 'freedoms',
  title: text('Freedoms', '呼吸点'),
  steps: [
    {
      board: balls(4, 'C3 E3', 'C5 E5 C1'),
      task: find(3, { what: 'liberties', of: 'C3@0' }),
      say: text(
        'A group needs a freedom: an empty hole right beside it. Tap all of White’s freedoms.',
        '玉には「呼吸点」、つまりすぐ隣の空いた穴が必要です。白の呼吸点をすべてタップしましょう。',
      ),
      done: text(
        '3 freedoms. The platform is not one: only holes in the board count.',
        '3つです。台は呼吸点になりません。数えるのは盤の穴だけです。',
      ),
      miss: text(
        'Only an empty hole straight beside a white ball counts, never a platform.',
        '白玉の縦か横にある空いた穴だけです。台は数えません。',
      ),
    },
  ],
};

export const CAPTURE: Lesson = {
  id: 'capture',
  title: text('Capture', '玉を取る'),
  steps: [
    {
      board: balls(4, 'A3 C5', 'A5 G1'),
      task: solve('capture', 'A5@0'),
      say: text(
        'The marked ball has one freedom left. Fill it.',
        '印の玉の呼吸点は、あと1つです。ふさぎましょう。',
      ),
      done: text(
        'Captured! A group with no freedom leaves the board.',
        '取れました！呼吸点がなくなった玉は盤から取り除かれます。',
      ),
    },
    {
      board: balls(4, 'E1 E3 A5 G3', 'A1 C1 A3 C3 B2@1'),
      marked: 'A1@0 C1@0 A3@0 C3@0 B2@1',
      task: solve('capture', 'B2@1'),
      say: text(
        'A ball on top breathes only through its group. Capture the whole black pile.',
        '上の玉は、つながった下の玉を通して呼吸します。黒の山を丸ごと取りましょう。',
      ),
      done: text('All five, from the top down.', '上から順に、5個すべて取れました。'),
    },
  ],
};

const PINNED = balls(4, 'C7 C5 E5 D6@1', 'E7 G7 A1 C1');

export const ZOMBIES: Lesson = {
  id: 'zombies',
  title: text('Zombies', 'ゾンビ'),
  steps: [
    {
      board: PINNED,
      marked: 'E7@0 G7@0',
      task: solve('capture', 'G7@0'),
      say: text(
        'Your top ball rests on one of the marked balls. Capture them, and watch closely.',
        '上の白玉は、印の黒玉の1つに乗っています。黒を取って、よく見てみましょう。',
      ),
      done: text(
        'Only one left the board! The other is pinned under your ball, and balls never fall.',
        '消えたのは1つだけです！もう1つは白玉を支えているので残ります。玉は決して落ちません。',
      ),
    },
    {
      board: { ...PINNED, moves: 'G5 E1' },
      task: find(1, { what: 'zombies' }),
      say: text(
        'A ball that survives its capture is a zombie. Tap it.',
        '取られても残った玉を「ゾンビ」といいます。タップしましょう。',
      ),
      done: text(
        'A zombie is still a full ball: it connects, carries others and scores for Black.',
        'ゾンビもふつうの玉と同じで、つながり、ほかの玉を支え、黒の得点になります。',
      ),
      miss: text(
        'Look for the black ball with a dashed ring, under a white one.',
        '白玉の下にある、点線の輪がついた黒玉を探しましょう。',
      ),
    },
  ],
};
