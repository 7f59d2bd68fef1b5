import { otherColor, type Color } from '../../core/color.js';

export interface Palette {
  readonly wood: string;
  readonly line: string;
  readonly black: string;
  readonly white: string;
  readonly mark: string;
  readonly warning: string;
  /** Round white pieces, which would otherwise melt into the wood. */
  readonly rim: string;
  /** No grain, sheen or shadow. */
  readonly flat: boolean;
}

const light: Palette = {
  wood: '#E3BC76',
  line: '#3A2A14',
  black: '#17181B',
  white: '#FAF7EF',
  mark: '#1F4E8C',
  warning: '#A3240F',
  rim: '#5A4A32',
  flat: false,
};

const stark = { line: '#000', black: '#000', white: '#FFF', rim: '#000', flat: true };

export const PALETTES = {
  light,
  dark: { ...light, wood: '#C39F62' },
  contrast: { ...stark, wood: '#F2D48F', mark: '#0033B8', warning: '#A80000' },
  print: { ...stark, wood: '#FFF', mark: '#000', warning: '#000' },
} satisfies Record<string, Palette>;

const PROPERTIES = {
  wood: '--kokyu-wood',
  line: '--kokyu-line',
  black: '--kokyu-black',
  white: '--kokyu-white',
  mark: '--kokyu-mark',
  warning: '--kokyu-mark-warning',
} as const;

/** The palette with each colour that a page may set passed through `read`. */
export function customised(
  palette: Palette,
  read: (property: string, fallback: string) => string,
): Palette {
  const result = { ...palette };
  for (const key of Object.keys(PROPERTIES) as (keyof typeof PROPERTIES)[]) {
    result[key] = read(PROPERTIES[key], palette[key]);
  }
  return result;
}

/** The colour that reads on a piece of `color`, or on the wood. */
export function inkOn(palette: Palette, color?: Color): string {
  return color ? palette[otherColor(color)] : palette.line;
}
