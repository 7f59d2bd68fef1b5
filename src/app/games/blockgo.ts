import { html, type TemplateResult } from 'lit';
import type { BlockGoOptions } from '../../games/blockgo/options.js';
import { createGame } from '../../games/registry.js';
import { komiField, range, sizeField } from '../new-game/board-fields.js';
import { numberField, switchField } from '../shell/fields.js';
import { words } from '../words/words.js';
import type { AppGame, Draft, SheetFields } from './app-game.js';

function fields(draft: Draft<BlockGoOptions>): SheetFields {
  const { options: chosen } = draft;
  const { sheet } = words();
  const { size, komi, freePass, blocks } = createGame(chosen).options;
  const set = (change: Partial<BlockGoOptions>): void =>
    draft.change({ options: { ...chosen, ...change } });
  const pileField = ({ shape, count }: (typeof blocks)[number], index: number): TemplateResult =>
    numberField({
      label: sheet.blocksOf(shape[0] * shape[1]),
      value: count,
      min: 1,
      max: 30,
      change: (to) => set({ blocks: blocks.with(index, { shape, count: to }) }),
    });
  return {
    main: sizeField(size, range(5, 13), (to) => set({ size: to })),
    more: html`${komiField(sheet.blackAdds, komi, (to) => set({ komi: to }))}
    ${blocks.map(pileField)}
    ${switchField({ label: sheet.freePass, value: freePass, change: (to) => set({ freePass: to }) })}`,
  };
}

export const BLOCKGO_IN_APP: AppGame<BlockGoOptions> = {
  about: {
    en: 'Fit your blocks on the board and empty your case.',
    ja: 'ブロックをならべて、ケースをからにしよう。',
  },
  sample: {
    options: { game: 'blockgo' },
    moves: 'B6-D7 F3-G5 C3-C5 F6-F8 D4 E2-G2 E6 H7 E7-E9 E4',
  },
  firstGame: { options: { game: 'blockgo', size: 9 }, color: 'janken' },
  byChance: 'janken',
  practice: {
    capture: { lesson: 'capture', theme: 'capture' },
    life: { lesson: 'boo', theme: 'escape' },
    room: { lesson: 'empty-case', theme: 'win' },
  },
  fields,
  summary: (options) => words().sheet.blockGoSummary(createGame(options).options.komi),
  loadTeaching: async () => (await import('../learn/courses/blockgo.js')).BLOCKGO_TEACHING,
};
