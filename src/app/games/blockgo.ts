import { html, type TemplateResult } from 'lit';
import type { BlockGoOptions, Pile, Shape } from '../../games/blockgo/options.js';
import { createGame } from '../../games/registry.js';
import { komiField, range, sizeField } from '../new-game/board-fields.js';
import { numberField, selectField, switchField } from '../shell/fields.js';
import { words } from '../words/words.js';
import type { AppGame, Draft, SheetFields } from './app-game.js';

const HEAD_STARTS = [0, 3, 6, 9, 12, 18];
/** Besides a pile's own. BlockGo's makers do not say that the largest block is 2×3. */
const SHAPES: readonly Shape[] = [
  [1, 1],
  [1, 2],
  [1, 3],
  [2, 2],
  [1, 4],
  [2, 3],
  [1, 6],
  [2, 4],
  [3, 3],
];

const usualKomi = (): number => createGame({ game: 'blockgo' }).options.komi;

/** A head start is taken off what Black adds to the case. */
const headStart = ({ komi = usualKomi() }: BlockGoOptions): number => usualKomi() - komi;

function fields(draft: Draft<BlockGoOptions>): SheetFields {
  const { options: chosen } = draft;
  const { sheet } = words();
  const { size, komi, freePass, blocks } = createGame(chosen).options;
  const set = (change: Partial<BlockGoOptions>): void =>
    draft.change({ options: { ...chosen, ...change } });
  const pileFields = (pile: Pile, index: number): TemplateResult => {
    const change = (to: Partial<Pile>): void =>
      set({ blocks: blocks.with(index, { ...pile, ...to }) });
    const [own, others] = [pile.shape.join('×'), blocks.toSpliced(index, 1)];
    const area = ([width, height]: Shape): number => width * height;
    // A pile is picked by its number of squares, so no two may have the same.
    const free = SHAPES.filter((shape) => !others.some((it) => area(it.shape) === area(shape)));
    return html`${numberField({ label: sheet.blocksOf(area(pile.shape)), value: pile.count, min: 1, max: 30, change: (count) => change({ count }) })}
    ${selectField({
      label: sheet.shapeOf(area(pile.shape)),
      value: free.find((shape) => shape.join('×') === own) ?? pile.shape,
      options: free.map((shape) => ({ value: shape, label: shape.join('×') })),
      change: (shape) => change({ shape }),
    })}`;
  };
  const points = headStart(chosen);
  return {
    main: html`${sizeField(size, range(5, 13), (to) => set({ size: to }))}
    ${selectField({
      label: sheet.headStart,
      value: Math.max(0, points),
      options: [...new Set([...HEAD_STARTS, Math.max(0, points)])].map((value) => ({
        value,
        label: sheet.headStartPoints(value),
      })),
      change: (to) => set({ komi: usualKomi() - to }),
    })}`,
    more: html`${komiField(sheet.blackAdds, komi, (to) => set({ komi: to }))}
    ${blocks.map(pileFields)}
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
  headStart,
  summary(options) {
    const [{ sheet }, points] = [words(), headStart(options)];
    return points > 0 ? sheet.startsAhead(points) : sheet.blockGoSummary(usualKomi() - points);
  },
  loadTeaching: async () => (await import('../learn/courses/blockgo.js')).BLOCKGO_TEACHING,
};
