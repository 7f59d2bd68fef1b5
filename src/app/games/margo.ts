import { html, type TemplateResult } from 'lit';
import type { MargoOptions } from '../../games/margo/options.js';
import { Pyramid } from '../../games/margo/pyramid.js';
import { createGame } from '../../games/registry.js';
import { range, sizeField } from '../new-game/board-fields.js';
import { boardWords } from '../shell/appearance.js';
import { optionsOf, selectField, switchField } from '../shell/fields.js';
import { words } from '../words/words.js';
import type { AppGame, Draft, SheetFields } from './app-game.js';
import { margoKey } from './margo-key.js';

const headStart = ({ setup }: MargoOptions): number => setup?.black?.length ?? 0;

/** The holes of Black's head start: in from each corner, and then the middle. */
function headStartHoles(size: number): string[] {
  const pyramid = Pyramid.of(size);
  const last = 2 * (size - 1);
  const near = size > 4 ? 2 * Math.floor((size - 2) / 3) : 0;
  const far = last - near;
  const middle = size % 2 === 1 ? [[last / 2, last / 2]] : [];
  const holes = [[far, far], [near, near], [far, near], [near, far], ...middle];
  return holes.map(([x, y]) => pyramid.ballName(pyramid.spotAt(x, y, 0)));
}

function fields(draft: Draft<MargoOptions>): SheetFields {
  const { options: chosen } = draft;
  const { sheet } = words();
  const { size, rules, firstCapture } = createGame(chosen).options;
  const set = (change: Partial<MargoOptions>): void =>
    draft.change({ options: { ...chosen, ...change } });
  const giveBalls = (count: number, side = size): void =>
    set({ size: side, setup: { black: headStartHoles(side).slice(0, count) } });
  const balls = headStart(chosen);
  const swapField = (value: boolean): TemplateResult =>
    switchField({
      label: sheet.swap,
      help: sheet.swapHelp,
      value,
      change: (swap) => draft.change({ swap }),
    });
  return {
    main: html`${sizeField(size, range(3, 9), (to) => giveBalls(balls, to))}
    ${selectField({
      label: sheet.headStart,
      value: balls,
      options: range(0, headStartHoles(size).length).map((value) => ({
        value,
        label: sheet.headStartBalls(value),
      })),
      change: (to) => giveBalls(to),
    })}
    ${draft.swap === undefined || balls > 0 ? '' : swapField(draft.swap)}`,
    more: html`${selectField({
      label: sheet.rules,
      value: rules,
      options: optionsOf(sheet.margoRules),
      change: (to) => set({ rules: to }),
    })}
    ${switchField({
      label: sheet.firstCapture,
      value: firstCapture,
      change: (to) => set({ firstCapture: to }),
    })}`,
  };
}

export const MARGO_IN_APP: AppGame<MargoOptions> = {
  about: {
    en: 'Go with balls that stack, bridge and cut.',
    ja: '玉を積み、橋をかけ、切断する囲碁。',
  },
  sample: { options: { game: 'margo', size: 4 }, moves: 'C3 E5 E3 C5 D4 G3 G5 A3 F4 C1 A5 E7' },
  firstGame: { options: { game: 'margo', size: 4 }, color: 'white' },
  byChance: 'random',
  practice: {
    capture: { lesson: 'capture', theme: 'capture' },
    life: { lesson: 'freedoms', theme: 'escape' },
    connection: { lesson: 'overpass', theme: 'cut' },
  },
  key: margoKey,
  fields,
  headStart,
  summary(options) {
    const [{ sheet }, { color, sentences }, balls] = [words(), boardWords(), headStart(options)];
    return sentences([
      balls > 0 ? sheet.startsWith(balls) : '',
      sheet.playsFirst(color[createGame(options).turn]),
    ]);
  },
  loadTeaching: async () => (await import('../learn/courses/margo.js')).MARGO_TEACHING,
};
