import type { Teaching } from '../lesson.js';
import { GO_RULES } from '../rules/go.js';
import * as capturing from './go-capturing.js';
import * as ending from './go-ending.js';
import { TIPS } from './go-tips.js';
import { text } from './write.js';

export const GO_TEACHING: Teaching = {
  courses: [
    {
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
  ],
  rules: GO_RULES,
};
