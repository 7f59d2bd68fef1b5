import type { Color } from '../../../core/color.js';
import type { Outcome } from '../../../engine/types.js';
import { COLOR, COLOR_JA } from '../../../ui/index.js';
import { language } from '../../shell/appearance.js';

/** As proved, and as only estimated. */
type Outcomes = Readonly<Record<Outcome, readonly [proved: string, likely: string]>>;

const en = {
  estimate: 'Estimate',
  life: 'Is it alive?',
  done: 'Done',
  estimating: 'Estimating…',
  tapGroup: 'Choose a group to see whether it lives.',
  reading: 'Reading it out…',
  first: (color: Color) => `${COLOR[color]} first`,
  outcome: (color: Color, move: string | undefined, outcome: string) =>
    `${COLOR[color]} first${move ? `, at ${move}` : ''}: ${outcome}`,
  outcomes: {
    alive: ['It lives.', 'It probably lives.'],
    dead: ['It dies.', 'It probably dies.'],
    ko: ['It is a ko.', 'It is probably a ko.'],
    seki: ['It lives in seki.', 'It is probably a seki.'],
    unknown: ['It is too open to tell.', 'It is too open to tell.'],
  } as Outcomes,
  line: (color: Color, moves: string) => `With ${COLOR[color]} first: ${moves}.`,
  help: 'Also: estimate, and in Go alive d5.',
  /** The language's own words for the English ones, which always work. */
  commands: {} as Record<string, string>,
};

const ja: typeof en = {
  estimate: '形勢判断',
  life: '生きている？',
  done: 'おわる',
  estimating: 'しらべています…',
  tapGroup: '生き死にを知りたい石を選んでください。',
  reading: '読んでいます…',
  first: (color) => `${COLOR_JA[color]}先`,
  outcome: (color, move, outcome) => `${COLOR_JA[color]}先${move ? `（${move}）` : ''}：${outcome}`,
  outcomes: {
    alive: ['生きます。', 'おそらく生きます。'],
    dead: ['死にます。', 'おそらく死にます。'],
    ko: ['コウになります。', 'おそらくコウになります。'],
    seki: ['セキになります。', 'おそらくセキになります。'],
    unknown: ['広すぎてわかりません。', '広すぎてわかりません。'],
  },
  line: (color, moves) => `${COLOR_JA[color]}先の手順：${moves}。`,
  help: '形勢、囲碁では 死活 d5、も使えます。',
  commands: { 形勢: 'estimate', 死活: 'alive' },
};

export const inquiryWords = (): typeof en => ({ en, ja })[language()];
