import type { Random } from '../../src/core/random.js';
import { PASS } from '../../src/core/position.js';
import { mostHandicapStones } from '../../src/games/go/handicap.js';
import { fillGoOptions } from '../../src/games/go/options.js';
import type { GoPosition } from '../../src/games/go/position.js';
import { startGo } from '../../src/games/go/start.js';

interface Style {
  /** Above 1, unlikely moves are played more often than the network would. */
  readonly temperature: number;
  /** The share of moves played anywhere at all. */
  readonly wildness: number;
}

const STRONG: Style = { temperature: 0.7, wildness: 0.003 };
const CLUB: Style = { temperature: 1, wildness: 0.01 };
const WEAK: Style = { temperature: 1.5, wildness: 0.03 };
const BEGINNER: Style = { temperature: 2.2, wildness: 0.12 };
const STYLES = [STRONG, STRONG, STRONG, STRONG, CLUB, CLUB, CLUB, WEAK, WEAK, BEGINNER];

/** Repeats make a choice likelier. */
const RULES = [
  'japanese',
  'japanese',
  'japanese',
  'japanese',
  'japanese',
  'chinese',
  'chinese',
  'chinese',
  'aga',
  'new-zealand',
  'tromp-taylor',
];
const HANDICAP_SHARE = 0.15;
const ODD_KOMI_SHARE = 0.3;
const KEPT_CLOSE_SHARE = 0.45;
const KOMI_CHANGE_SHARE = 0.12;
const SAME_STYLE_SHARE = 0.75;

/** A game with rules, komi, handicap and players drawn at random, to reach positions of every kind. */
export class PracticeGame {
  readonly position: GoPosition;
  private readonly styles: Style[];
  private readonly keptClose: boolean;
  private readonly side: number;

  constructor(
    width: number,
    height: number,
    private readonly random: Random,
  ) {
    this.side = Math.sqrt(width * height);
    const most = Math.min(mostHandicapStones(width, height), Math.floor(this.side / 2));
    const handicap = this.chance(HANDICAP_SHARE) ? 1 + random.below(most) : 0;
    const rules = random.pick(RULES);
    this.position = startGo(fillGoOptions({ game: 'go', size: [width, height], rules, handicap }));
    if (this.chance(ODD_KOMI_SHARE)) this.shiftKomi(this.noise(8));
    const style = random.pick(STYLES);
    this.styles = [style, this.chance(SAME_STYLE_SHARE) ? style : random.pick(STYLES)];
    this.keptClose = this.chance(KEPT_CLOSE_SHARE);
  }

  isOver(): boolean {
    return this.position.isOver() || this.position.moveCount > 1.5 * this.side ** 2;
  }

  /** A decided game teaches nothing about win rates, so in some the komi follows the lead. */
  keepClose(blackLead: number): void {
    if (!this.keptClose || !this.chance(KOMI_CHANGE_SHARE)) return;
    this.shiftKomi(blackLead + this.noise(this.side * (this.chance(0.3) ? 2 : 0.7)));
  }

  /** Plays one of the legal `moves`, by a network's `logits`. */
  play(moves: Int32Array, logits: Float32Array): void {
    const { moveCount } = this.position;
    const style = this.styles[moveCount % 2];
    const opening = moveCount < this.side ? 0.5 : 0;
    const temperature = this.chance(style.wildness) ? 100 : style.temperature + opening;
    // Adding Gumbel noise and taking the best draws from the softmax.
    const draw = (move: number) =>
      logits[move] / temperature - Math.log(-Math.log(this.random.fraction()));
    const passes = bestBy(moves, (move) => logits[move]) === PASS;
    this.position.playAssumingLegal(passes ? PASS : bestBy(moves, draw));
  }

  private shiftKomi(points: number): void {
    const limit = this.side ** 2 / 3;
    const komi = Math.max(-limit, Math.min(limit, this.position.komi + points));
    this.position.komi = Math.round(2 * komi) / 2;
  }

  private chance(share: number): boolean {
    return this.random.fraction() < share;
  }

  private noise(reach: number): number {
    return reach * (this.random.fraction() - this.random.fraction());
  }
}

export function legalMoves(position: GoPosition): Int32Array {
  const moves = new Int32Array(position.moveLimit);
  return moves.subarray(0, position.listMoves(moves));
}

export function bestBy(moves: Int32Array, worth: (move: number) => number): number {
  const worths = Array.from(moves, worth);
  return moves[worths.indexOf(Math.max(...worths))];
}
