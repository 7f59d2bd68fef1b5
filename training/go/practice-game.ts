import { otherSide } from '../../src/core/color.js';
import type { Random } from '../../src/core/random.js';
import { legalMovesOf, PASS } from '../../src/core/position.js';
import { mostHandicapStones } from '../../src/games/go/handicap.js';
import { fillGoOptions } from '../../src/games/go/options.js';
import type { GoPosition } from '../../src/games/go/position.js';
import { startGo } from '../../src/games/go/start.js';
import type { Grid } from '../../src/games/grid/grid.js';
import { addFights } from './fights.js';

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
const STYLES = [...Array<Style>(7).fill(STRONG), CLUB, CLUB, CLUB, CLUB, WEAK, WEAK, BEGINNER];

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
const KEPT_CLOSE_SHARE = 0.85;
const KOMI_CHANGE_SHARE = 0.3;
const SAME_STYLE_SHARE = 0.8;
const WITHOUT_HISTORY_SHARE = 0.1;
/** Dead stones are judged from the last board alone, so it is shown with either side to move. */
const LAST_BOARD_TURNS = 4;

const LABELLED_SHARE = { usual: 0.33, variation: 0.6 };
/** Late in a game little is left to learn, so most stop after this many moves for each point. */
const EARLY_END = 0.62;
const PLAYED_OUT_SHARE = 0.4;
/** Games are lost by the few positions in which the network misjudges a group this large. */
const MISJUDGED = 6.5;
const VARIATION_MOVES = 14;
const MOST_VARIATIONS = 5;

interface Setup {
  readonly position: GoPosition;
  readonly styles: readonly Style[];
  readonly keptClose: boolean;
  readonly mostMoves: number;
  readonly isVariation?: boolean;
}

const sideOf = ({ points }: Grid): number => Math.sqrt(points.length);

/** A game with rules, komi, handicap and players drawn at random, to reach positions of every kind. */
export class PracticeGame {
  readonly position: GoPosition;
  private readonly side: number;
  private lastBoardTurns = 0;
  private variations = 0;

  private constructor(
    private readonly setup: Setup,
    private readonly random: Random,
  ) {
    this.position = setup.position;
    this.side = sideOf(setup.position.grid);
  }

  static start(kind: 'whole' | 'fight', grid: Grid, random: Random): PracticeGame {
    const [{ width, height }, side] = [grid, sideOf(grid)];
    const most = Math.min(mostHandicapStones(width, height), Math.floor(side / 2));
    const hasHandicap = kind === 'whole' && random.fraction() < HANDICAP_SHARE;
    const handicap = hasHandicap ? 1 + random.below(most) : 0;
    const rules = random.pick(RULES);
    const position = startGo(fillGoOptions({ game: 'go', size: [width, height], rules, handicap }));
    if (kind === 'fight') addFights(position, random);
    const movesAPoint = random.fraction() < PLAYED_OUT_SHARE ? 1.2 : EARLY_END;
    const mostMoves = kind === 'fight' ? 2 * side : movesAPoint * side ** 2;
    const style = random.pick(STYLES);
    const styles = [style, random.fraction() < SAME_STYLE_SHARE ? style : random.pick(STYLES)];
    const keptClose = kind === 'fight' || random.fraction() < KEPT_CLOSE_SHARE;
    return new PracticeGame({ position, styles, keptClose, mostMoves }, random);
  }

  /**
   * Another way that the game could go on, if the network misjudges it. `error` is the sum of the
   * squares of its ownership's differences from the teacher's.
   */
  variation(error: number): PracticeGame | null {
    if (error < MISJUDGED || this.setup.isVariation || this.position.isOver()) return null;
    if (this.variations++ >= MOST_VARIATIONS) return null;
    const position = this.position.clone();
    const mostMoves = position.moveCount + VARIATION_MOVES;
    const setup = { position, styles: [CLUB, CLUB], keptClose: true, mostMoves, isVariation: true };
    return new PracticeGame(setup, this.random);
  }

  /** The teacher plays and labels these turns. Our network plays the rest, so its mistakes show. */
  asksTeacher(): boolean {
    return this.chance(LABELLED_SHARE[this.setup.isVariation ? 'variation' : 'usual']);
  }

  isFinished(): boolean {
    if (this.position.isOver()) return this.lastBoardTurns >= LAST_BOARD_TURNS;
    return this.position.moveCount > this.setup.mostMoves;
  }

  showsHistory(): boolean {
    return !this.position.isOver() && !this.chance(WITHOUT_HISTORY_SHARE);
  }

  /** Takes one turn, by what a network says of the position. */
  advance(logits: Float32Array, blackLead: number): void {
    const { position } = this;
    // A decided game teaches little about moves or win rates, so in most the komi follows the lead.
    if (this.setup.keptClose && (position.moveCount < 2 || this.chance(KOMI_CHANGE_SHARE))) {
      this.shiftKomi(blackLead + this.noise(this.side * (this.chance(0.25) ? 1.6 : 0.4)));
    }
    if (position.isOver()) {
      position.turn = otherSide(position.turn);
      this.lastBoardTurns++;
    } else {
      this.play(logits);
    }
  }

  /** Plays a legal move, drawn by a network's `logits`. */
  play(logits: Float32Array): void {
    const moves = legalMovesOf(this.position);
    const { moveCount } = this.position;
    const style = this.setup.styles[moveCount % 2];
    const opening = moveCount < this.side ? 0.35 : 0;
    const temperature = this.chance(style.wildness) ? 100 : style.temperature + opening;
    const passes = moves.every((move) => logits[move] <= logits[PASS]);
    const move = passes ? PASS : this.random.draw(moves, (each) => logits[each] / temperature);
    this.position.playAssumingLegal(move);
  }

  private shiftKomi(points: number): void {
    const limit = this.side ** 2 * (this.side < 10 ? 1 : 0.45);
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
