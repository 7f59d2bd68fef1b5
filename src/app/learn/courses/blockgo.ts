import type { Teaching } from '../lesson.js';
import { BLOCKGO_RULES } from '../rules/blockgo.js';
import * as breathing from './blockgo-breathing.js';
import * as playing from './blockgo-playing.js';
import { BLOCKS_TO_STONES } from './blocks-to-stones.js';
import { text } from './write.js';

export const BLOCKGO_TEACHING: Teaching = {
  courses: [
    {
      name: 'blockgo',
      game: 'blockgo',
      isForChildren: true,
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
    {
      name: 'blocks-to-stones',
      game: 'go',
      isForChildren: true,
      title: text('From blocks to stones', 'ブロックから石へ'),
      blurb: text(
        'If you know BlockGo, Go is only a few steps away.',
        'BlockGoができたら、囲碁まであと少し。',
      ),
      lessons: BLOCKS_TO_STONES,
    },
  ],
  rules: BLOCKGO_RULES,
};
