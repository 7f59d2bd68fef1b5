import { html, type TemplateResult } from 'lit';
import type { BlockGoOptions } from '../../games/blockgo/options.js';
import { mostHandicapStones } from '../../games/go/handicap.js';
import { sidesOf, type GoOptions } from '../../games/go/options.js';
import { LARGEST_SIDE } from '../../games/grid/grid.js';
import type { MargoOptions } from '../../games/margo/options.js';
import { createGame } from '../../games/registry.js';
import { choiceField, numberField, optionsOf, selectField, switchField } from '../shell/fields.js';
import { words } from '../words/words.js';
import type { Choices } from './choices.js';

/** The sheet as each game's fields see it. */
export interface Draft {
  readonly choices: Choices;
  /** Go's "Other" size stays open even while its numbers are those of a usual board. */
  otherSize: boolean;
  change(change: Partial<Choices>): void;
}

/** One game's part of the sheet: beside the preview, and under More. */
export interface BoardFields {
  readonly main: TemplateResult;
  readonly more: TemplateResult;
}

/** Each usual size, with the largest handicap that is usual on it. */
const USUAL_HANDICAP = { 9: 3, 13: 5, 19: 9 };
const USUAL_SIZES = [9, 13, 19] as const;
const LARGEST_KOMI = 500;

const range = (from: number, to: number): number[] =>
  Array.from({ length: to - from + 1 }, (_, index) => from + index);

function komiField(label: string, value: number, change: (komi: number) => void): TemplateResult {
  return numberField({ label, value, change, min: -LARGEST_KOMI, max: LARGEST_KOMI, step: 0.5 });
}

function goFields(draft: Draft, chosen: GoOptions): BoardFields {
  const { sheet } = words();
  const { size, handicap, rules, komi } = createGame(chosen).options;
  const [width, height] = sidesOf(size);
  const set = (change: Partial<GoOptions>): void =>
    draft.change({ options: { ...chosen, ...change } });
  const resize = (newWidth: number, newHeight: number): void => {
    const fitting = Math.min(handicap, Math.max(1, mostHandicapStones(newWidth, newHeight)));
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
        draft.otherSize = value === 0;
        resize(value || width, value || height);
      },
    })}
    ${usual ? '' : ownSize}
    ${selectField({
      label: sheet.handicap,
      value: handicap,
      help: usual && handicap > USUAL_HANDICAP[usual] ? sheet.unusualHandicap : undefined,
      options: range(0, Math.max(1, mostHandicapStones(width, height))).map((value) => ({
        value,
        label: sheet.handicapStones(value),
      })),
      change: (to) => set({ handicap: to, komi: undefined }),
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

function sizeField(value: number, sizes: number[], change: (size: number) => void): TemplateResult {
  const options = sizes.map((size) => ({ value: size, label: `${size}×${size}` }));
  return selectField({ label: words().sheet.board, value, options, change });
}

function blockGoFields(draft: Draft, chosen: BlockGoOptions): BoardFields {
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

function margoFields(draft: Draft, chosen: MargoOptions): BoardFields {
  const { sheet } = words();
  const { size, rules, firstCapture } = createGame(chosen).options;
  const set = (change: Partial<MargoOptions>): void =>
    draft.change({ options: { ...chosen, ...change } });
  return {
    main: html`${sizeField(size, range(3, 9), (to) => set({ size: to }))}
    ${switchField({
      label: sheet.swap,
      help: sheet.swapHelp,
      value: draft.choices.swap,
      change: (swap) => draft.change({ swap }),
    })}`,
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

export function boardFields(draft: Draft): BoardFields {
  const { options } = draft.choices;
  switch (options.game) {
    case 'go':
      return goFields(draft, options);
    case 'blockgo':
      return blockGoFields(draft, options);
    case 'margo':
      return margoFields(draft, options);
  }
}
