import { html } from 'lit';
import { largestHandicap } from '../../games/go/handicap.js';
import { sidesOf, type GoOptions } from '../../games/go/options.js';
import { LARGEST_SIDE } from '../../games/grid/grid.js';
import { createGame } from '../../games/registry.js';
import { komiField, range } from '../new-game/board-fields.js';
import { boardWords } from '../shell/appearance.js';
import { choiceField, numberField, optionsOf, selectField } from '../shell/fields.js';
import { words } from '../words/words.js';
import type { AppGame, Draft, SheetFields } from './app-game.js';

/** Each usual size, with the largest handicap that is usual on it. */
const USUAL_HANDICAP = { 9: 3, 13: 5, 19: 9 };
const USUAL_SIZES = [9, 13, 19] as const;

function fields(draft: Draft<GoOptions>): SheetFields {
  const { options: chosen } = draft;
  const { sheet } = words();
  const { size, handicap, rules, komi } = createGame(chosen).options;
  const [width, height] = sidesOf(size);
  const set = (change: Partial<GoOptions>): void =>
    draft.change({ options: { ...chosen, ...change } });
  const resize = (newWidth: number, newHeight: number): void => {
    const { wantedHandicap = handicap } = draft;
    draft.change({ wantedHandicap });
    const fitting = Math.min(wantedHandicap, largestHandicap(newWidth, newHeight));
    set({ size: [newWidth, newHeight], handicap: fitting });
  };
  const usual = draft.otherSize ? undefined : USUAL_SIZES.find((side) => side === size);
  const side = { min: 2, max: LARGEST_SIDE };
  const ownSize = html`${numberField({ ...side, label: sheet.width, value: width, change: (to) => resize(to, height) })}
  ${numberField({ ...side, label: sheet.height, value: height, change: (to) => resize(width, to) })}`;
  return {
    main: html`${choiceField<number>({
      label: sheet.board,
      value: usual ?? 0,
      options: [
        ...USUAL_SIZES.map((value) => ({
          value,
          label: `${value}×${value}`,
          detail: sheet.goSizes[value],
        })),
        { value: 0, label: sheet.otherSize },
      ],
      change(value) {
        draft.change({ otherSize: value === 0 });
        resize(value || width, value || height);
      },
    })}
    ${usual ? '' : ownSize}
    ${selectField({
      label: sheet.handicap,
      value: handicap,
      help: usual && handicap > USUAL_HANDICAP[usual] ? sheet.unusualHandicap : undefined,
      options: range(0, largestHandicap(width, height)).map((value) => ({
        value,
        label: sheet.handicapStones(value),
      })),
      change(to) {
        draft.change({ wantedHandicap: to });
        set({ handicap: to, komi: undefined });
      },
    })}`,
    more: html`${selectField({
      label: sheet.rules,
      value: rules,
      options: optionsOf(sheet.goRules),
      change: (to) => set({ rules: to, komi: undefined }),
    })}
    ${komiField(sheet.komi, komi, (to) => set({ komi: to }))}`,
  };
}

export const GO_IN_APP: AppGame<GoOptions> = {
  about: {
    en: 'Surround more of the board than your opponent.',
    ja: '相手より広く碁盤を囲みましょう。',
  },
  sample: {
    options: { game: 'go', size: 9 },
    moves: 'F6 D4 D6 F4 G4 G3 G5 C5 C6 B6 B7 B5 H3 G2 E5 E4 H2',
  },
  firstGame: { options: { game: 'go', size: 9 }, color: 'black' },
  byChance: 'random',
  practice: {
    capture: { lesson: 'capture', theme: 'capture' },
    life: { lesson: 'eyes', theme: 'live' },
    connection: { lesson: 'thickness', theme: 'connect' },
    priority: { lesson: 'corners' },
  },
  fields,
  headStart: ({ handicap = 0 }) => handicap,
  summary(options) {
    const game = createGame(options);
    return words().sheet.goSummary(game.options.komi, boardWords().color[game.turn]);
  },
  loadTeaching: async () => (await import('../learn/courses/go.js')).GO_TEACHING,
};
