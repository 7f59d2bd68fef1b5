import type { IllegalReason } from '../../../core/errors.js';
import type { GameName } from '../../../games/registry.js';
import type { Course, CourseName, Lesson } from '../lesson.js';
import * as breathing from './blockgo-breathing.js';
import * as playing from './blockgo-playing.js';
import { BLOCKS_TO_STONES } from './blocks-to-stones.js';
import * as capturing from './go-capturing.js';
import * as ending from './go-ending.js';
import { TIPS } from './go-tips.js';
import * as fighting from './margo-fighting.js';
import * as stacking from './margo-stacking.js';
import { text } from './write.js';

export const COURSES: Readonly<Record<CourseName, Course>> = {
  blockgo: {
    name: 'blockgo',
    game: 'blockgo',
    title: text('Learn BlockGo', 'BlockGoをおぼえよう'),
    blurb: text(
      'Place blocks, empty your case, and learn to capture.',
      'ブロックを置いて、ケースを空っぽにしよう。',
    ),
    lessons: [
      playing.PLACING,
      playing.TURNS,
      playing.DO_OVER,
      playing.POINTS,
      playing.EMPTY_CASE,
      playing.PASSING,
      playing.HANDICAP,
      breathing.BREATHING,
      breathing.CAPTURE,
      breathing.BOO,
      breathing.DEAD_END,
    ],
  },
  'blocks-to-stones': {
    name: 'blocks-to-stones',
    game: 'go',
    title: text('From blocks to stones', 'ブロックから石へ'),
    blurb: text(
      'If you know BlockGo, Go is only a few steps away.',
      'BlockGoができたら、囲碁まであと少し。',
    ),
    lessons: BLOCKS_TO_STONES,
  },
  go: {
    name: 'go',
    game: 'go',
    title: text('Learn Go', '囲碁を学ぶ'),
    blurb: text(
      'From your first stone to counting a game, with four tips.',
      '最初の一手から終局の数え方、4つのコツまで。',
    ),
    lessons: [
      capturing.BOARD_AND_GOAL,
      capturing.LIBERTIES,
      capturing.CAPTURE,
      capturing.FIRST_CAPTURE,
      capturing.SUICIDE,
      capturing.KO,
      ending.TWO_EYES,
      ending.SEKI,
      ending.PASSING,
      ending.COUNTING,
      ending.KOMI,
      ...TIPS,
    ],
  },
  margo: {
    name: 'margo',
    game: 'margo',
    title: text('Learn Margo', 'マーゴを学ぶ'),
    blurb: text(
      'Go that climbs: platforms, overpasses and zombies.',
      '上へ積み上がる囲碁。台、橋、そしてゾンビ。',
    ),
    lessons: [
      stacking.PLATFORMS,
      stacking.GROUPS,
      stacking.FREEDOMS,
      stacking.CAPTURE,
      stacking.ZOMBIES,
      fighting.KO,
      fighting.SUICIDE,
      fighting.OVERPASS,
      fighting.ENDING,
      fighting.SWAP,
    ],
  },
};

export function lessonExplaining(game: GameName, reason: string): Lesson | undefined {
  return COURSES[game].lessons.find(({ explains }) => explains?.includes(reason as IllegalReason));
}
