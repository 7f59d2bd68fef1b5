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

/** A game with rules, komi, handicap and players drawn at random, to reach positions of every kind. */
export class PracticeGame {
  readonly position: GoPosition;
  private readonly styles: Style[];
  private readonly keptClose: boolean;
  private readonly side: number;
  private readonly mostMoves: number;
  private lastBoardTurns = 0;

  constructor(
    kind: 'whole' | 'fight',
    { width, height }: Grid,
    private readonly random: Random,
  ) {
    this.side = Math.sqrt(width * height);
    const most = Math.min(mostHandicapStones(width, height), Math.floor(this.side / 2));
    const handicap = kind === 'whole' && this.chance(HANDICAP_SHARE) ? 1 + random.below(most) : 0;
    const rules = random.pick(RULES);
    this.position = startGo(fillGoOptions({ game: 'go', size: [width, height], rules, handicap }));
    if (kind === 'fight') addFights(this.position, random);
    this.mostMoves = kind === 'fight' ? 2 * this.side : 1.2 * this.side ** 2;
    const style = random.pick(STYLES);
    this.styles = [style, this.chance(SAME_STYLE_SHARE) ? style : random.pick(STYLES)];
    this.keptClose = kind === 'fight' || this.chance(KEPT_CLOSE_SHARE);
  }

  isFinished(): boolean {
    if (this.position.isOver()) return this.lastBoardTurns >= LAST_BOARD_TURNS;
    return this.position.moveCount > this.mostMoves;
  }

  showsHistory(): boolean {
    return !this.position.isOver() && !this.chance(WITHOUT_HISTORY_SHARE);
  }

  /** Takes one turn, by what a network says of the position. */
  advance(logits: Float32Array, blackLead: number): void {
    const { position } = this;
    // A decided game teaches little about moves or win rates, so in most the komi follows the lead.
    if (this.keptClose && (position.moveCount < 2 || this.chance(KOMI_CHANGE_SHARE))) {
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
    const style = this.styles[moveCount % 2];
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
