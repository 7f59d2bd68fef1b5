// The fields that more than one game has.
import type { TemplateResult } from 'lit';
import { numberField, selectField } from '../shell/fields.js';
import { words } from '../words/words.js';

const LARGEST_KOMI = 500;

export const range = (from: number, to: number): number[] =>
  Array.from({ length: to - from + 1 }, (_, index) => from + index);

export function komiField(
  label: string,
  value: number,
  change: (komi: number) => void,
): TemplateResult {
  return numberField({ label, value, change, min: -LARGEST_KOMI, max: LARGEST_KOMI, step: 0.5 });
}

export function sizeField(
  value: number,
  sizes: number[],
  change: (size: number) => void,
): TemplateResult {
  const options = sizes.map((size) => ({ value: size, label: `${size}×${size}` }));
  return selectField({ label: words().sheet.board, value, options, change });
}
