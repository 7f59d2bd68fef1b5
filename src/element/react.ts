// The types of <kokyu-board> in React's JSX. Nothing is imported, so they need no React installed.
import type { Color } from '../core/color.js';
import type { Rank } from '../engine/ranks.js';
import type { Level } from '../engine/types.js';
import type { GameOptions } from '../games/registry.js';
import type { KokyuBoardEvents } from './events.js';
import type { KokyuBoard } from './kokyu-board.js';
import type { FLAG_ATTRIBUTES, TEXT_ATTRIBUTES } from './reflection.js';
import type { BoardMark } from './marks.js';
import type { GivenPosition } from './position.js';

interface Choices {
  game: GameOptions['game'];
  view: '2d' | '3d';
  opponent: 'human' | 'computer';
  level: Level | `${number}`;
  rank: Rank;
  color: Color;
}

type Attributes = {
  [Name in (typeof TEXT_ATTRIBUTES)[number]]?: Name extends keyof Choices
    ? Choices[Name]
    : string | number;
} & { [Name in (typeof FLAG_ATTRIBUTES)[number]]?: boolean };

/** React listens to a custom element's event under its very name: `onmove`, not `onMove`. */
type Listeners = {
  [Name in keyof KokyuBoardEvents as `on${Name}`]?: (event: KokyuBoardEvents[Name]) => void;
};

export type KokyuBoardProps = Attributes &
  Listeners & {
    position?: GivenPosition | null;
    marks?: readonly BoardMark[] | null;
    ref?: { current: KokyuBoard | null } | ((board: KokyuBoard | null) => void) | null;
  };

/** What any element takes: `key`, `className`, `style`, children and the rest. */
type Usual<Elements> = Elements extends { div: infer Props } ? Props : unknown;

/* oxlint-disable typescript/ban-ts-comment, typescript/no-namespace */
/** @ts-ignore There may be no React, or none with types. */
declare module 'react' {
  namespace JSX {
    interface IntrinsicElements {
      'kokyu-board': KokyuBoardProps & Omit<Usual<IntrinsicElements>, keyof KokyuBoardProps>;
    }
  }
}
