import { BLACK, WHITE, type Side } from '../../core/color.js';
import { PASS } from '../../core/position.js';
import type { Random } from '../../core/random.js';
import { GoPosition } from '../../games/go/position.js';
import { RULE_SETS } from '../../games/go/rule-sets.js';
import { Evaluation, type Evaluator } from '../evaluator.js';
import { isEye } from '../go/shapes.js';
import { signOf } from '../sides.js';
import { holdOf, SIDES, type Group, type Outlook } from './groups.js';

/** A fight is played out on the points this near to the group. */
const REACH = 3;
const LONGEST_LINE = 14;
/** A group held this firmly, by either side, needs no more reading. */
const DECIDED = 0.9;

/** Asks an evaluator what becomes of a finished board if play goes on. */
export class Reader {
  /** How many positions have been evaluated. */
  looks = 0;
  /** Counted by area, so that capturing costs nothing, and without the moves that led to it. */
  private readonly start: GoPosition;
  private readonly line: GoPosition;
  private readonly evaluation: Evaluation;

  constructor(
    { grid, board }: GoPosition,
    private readonly evaluator: Evaluator<GoPosition>,
    private readonly random: Random,
  ) {
    this.start = new GoPosition(grid, RULE_SETS.chinese);
    this.start.board.copyFrom(board);
    this.start.rememberBoard();
    this.line = this.start.clone();
    this.evaluation = new Evaluation(this.start.moveLimit);
    // A side that is far ahead or far behind does not fight for a group, so the game is made even.
    for (const side of SIDES) {
      this.begin(side);
      this.start.komi += Math.round(signOf(side) * this.look([PASS]).lead);
    }
    this.start.komi += 0.5;
  }

  /** The mean of `samples` evaluations with each side to move. */
  outlook(samples: number): Outlook {
    return {
      [BLACK]: this.meanOwnership(BLACK, samples),
      [WHITE]: this.meanOwnership(WHITE, samples),
    };
  }

  /** Plays the likeliest moves around `group`, `first` beginning, and gives the ownership then. */
  fight(group: Group, first: Side): Float32Array {
    const { line } = this;
    const { grid } = line;
    const zone = Array.from(grid.points).filter((point) =>
      group.stones.some((stone) => grid.distance(stone, point) <= REACH),
    );
    this.begin(first);
    for (let ply = 0; ; ply++) {
      const moves = [PASS, ...zone.filter((point) => this.isPlayable(point))];
      const { priors, ownership } = this.look(moves);
      const hold = holdOf(group, ownership);
      if (ply === LONGEST_LINE || (ply > 1 && Math.abs(hold) > DECIDED)) return ownership;
      const weights = priors.subarray(0, moves.length);
      line.playAssumingLegal(moves[weights.indexOf(Math.max(...weights))]);
      if (line.isOver()) return ownership;
    }
  }

  private isPlayable(point: number): boolean {
    const { line } = this;
    return line.whyIllegal(point) === null && !isEye(line.board, point, line.turn);
  }

  private begin(first: Side): void {
    this.line.copyFrom(this.start);
    this.line.turn = first;
  }

  private look(moves: number[]): Evaluation {
    const { evaluator, line, evaluation, random } = this;
    this.looks++;
    evaluator.evaluate(line, Int32Array.from(moves), moves.length, evaluation, random);
    return evaluation;
  }

  private meanOwnership(first: Side, samples: number): Float32Array {
    const mean = new Float32Array(this.start.moveLimit);
    this.begin(first);
    for (let sample = 0; sample < samples; sample++) {
      this.look([PASS]).ownership.forEach((owner, point) => (mean[point] += owner / samples));
    }
    return mean;
  }
}
