import { tidy } from './numbers.js';

/** Each set of rules by our name, with the spelling we write and then the others we read. */
const SPELLINGS: Readonly<Record<string, readonly string[]>> = {
  japanese: ['Japanese', 'JP', 'JPN'],
  chinese: ['Chinese', 'CN', 'CH'],
  korean: ['Korean', 'KR'],
  aga: ['AGA', 'BGA', 'French'],
  'new-zealand': ['NZ', 'New Zealand'],
  'tromp-taylor': ['Tromp-Taylor'],
  ing: ['GOE', 'Ing'],
};

function bare(spelling: string): string {
  return tidy(spelling)
    .toLowerCase()
    .replace(/[-_\s]rules$/, '')
    .replace(/[-_\s]/g, '');
}

const NAMES = new Map(
  Object.entries(SPELLINGS).flatMap(([name, all]) => all.map((one) => [bare(one), name])),
);

/** Our name for the rules, or the value itself if we have none. */
export function parseRules(value: string): string {
  return NAMES.get(bare(value)) ?? value;
}

export function formatRules(value: string): string {
  const name = NAMES.get(bare(value));
  return name ? SPELLINGS[name][0] : value;
}
