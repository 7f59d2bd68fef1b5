import type { Teaching } from '../lesson.js';
import { MARGO_RULES } from '../rules/margo.js';
import * as fighting from './margo-fighting.js';
import * as stacking from './margo-stacking.js';
import { text } from './write.js';

export const MARGO_TEACHING: Teaching = {
  courses: [
    {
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
  ],
  rules: MARGO_RULES,
};
