import { html, type TemplateResult } from 'lit';
import type { Color } from '../../core/color.js';
import { hasRanks, kyuOfLevel, STRONGEST_KYU, usualSide, WEAKEST_KYU } from '../../engine/ranks.js';
import type { Level } from '../../engine/types.js';
import { largestHandicap } from '../../games/go/handicap.js';
import { sidesOf, type GoOptions } from '../../games/go/options.js';
import type { GameOptions } from '../../games/registry.js';
import { selectField } from '../shell/fields.js';
import { words } from '../words/words.js';
import { range } from './board-fields.js';

/** By the side of the board, how many ranks one stone makes up for. */
const RANKS_A_STONE = { 9: 6, 13: 3, 19: 1 };

export interface FairGame {
  readonly handicap: number;
  /** The player's. In an even game either will do. */
  readonly color?: Color;
  /** Whether a fair game would need more stones than can be given. */
  readonly fallsShort: boolean;
}

/** `max` has none, since it depends on the device. */
export function kyuOfComputer(level: Level, options: GameOptions): number | undefined {
  if (!hasRanks(options) || level === 'max') return undefined;
  return kyuOfLevel(level, sidesOf(options.size));
}

export function fairGame(ownKyu: number, otherKyu: number, options: GoOptions): FairGame {
  const sides = sidesOf(options.size);
  const wanted = Math.round(Math.abs(ownKyu - otherKyu) / RANKS_A_STONE[usualSide(sides)]);
  const handicap = Math.min(wanted, largestHandicap(...sides));
  const color = ownKyu > otherKyu ? 'black' : 'white';
  return { handicap, fallsShort: handicap < wanted, ...(handicap > 0 && { color }) };
}

export function ownRankField(
  kyu: number | undefined,
  change: (kyu: number | undefined) => void,
): TemplateResult {
  const { ownRank, unknownRank, rank } = words().sheet;
  const ranks = range(STRONGEST_KYU, WEAKEST_KYU).reverse();
  return selectField({
    label: ownRank,
    value: kyu,
    options: [
      { value: undefined, label: unknownRank },
      ...ranks.map((value) => ({ value, label: rank(value) })),
    ],
    change,
  });
}

/** Once the game is fair the button stays, so that the focus is not lost. */
export function fairGameField(
  { handicap, color, fallsShort }: FairGame,
  isInUse: boolean,
  use: () => void,
): TemplateResult {
  const { fair } = words().sheet;
  const offer = color ? fair[color](handicap) : fair.even;
  return html`<div class="field row">
    <span id="fair-game">
      ${fair.label}
      <small class="help" aria-live="polite">${fallsShort ? fair.fallsShort(offer) : offer}</small>
    </span>
    <button
      type="button"
      class="button"
      aria-describedby="fair-game"
      aria-disabled=${isInUse}
      @click=${use}
    >
      ${isInUse ? fair.inUse : fair.use}
    </button>
  </div>`;
}
