import type { Unchecked } from '../core/options.js';
import type { GameName, GamesByName } from '../games/registry.js';
import type { Properties } from './tree.js';

/** The games that SGF does not define. Their moves and setup are in their own notation. */
export type CustomGame = Exclude<GameName, 'go'>;

type CustomOptions = GamesByName[CustomGame]['options'];

/** How a game keeps its options, other than size and setup, in the root of a record. */
interface CustomFormat<Options> {
  /** The value of `GM`, far beyond the numbers that SGF has given out. */
  readonly number: number;
  write(options: Options): Properties;
  /** `KM` and `RU` come already read. The game checks what this gives. */
  read(root: Properties, info: { readonly komi?: number; readonly rules?: string }): Unchecked;
}

const flag = (isOn: boolean): string[] => [isOn ? '1' : '0'];
const isOn = (values?: readonly string[]): boolean => values?.[0] === '1';

function parsePile(value: string): Unchecked {
  const [width, height, count] = value.split(/[x:]/, 3).map(Number);
  return { shape: [width, height], count };
}

const FORMATS: { readonly [Name in CustomGame]: CustomFormat<GamesByName[Name]['options']> } = {
  blockgo: {
    number: 4101,
    write: ({ komi, blocks, freePass }) => ({
      KM: [String(komi)],
      BLOCKS: blocks.map(({ shape, count }) => `${shape.join('x')}:${count}`),
      FREEPASS: flag(freePass),
    }),
    read: ({ BLOCKS, FREEPASS }, { komi }) => ({
      komi,
      blocks: BLOCKS?.map(parsePile),
      freePass: isOn(FREEPASS),
    }),
  },
  margo: {
    number: 4102,
    write: ({ rules, firstCapture }) => ({ RU: [rules], FIRSTCAPTURE: flag(firstCapture) }),
    read: ({ FIRSTCAPTURE }, { rules }) => ({ rules, firstCapture: isOn(FIRSTCAPTURE) }),
  },
};

export function customFormat(game: CustomGame): CustomFormat<CustomOptions> {
  return FORMATS[game];
}
