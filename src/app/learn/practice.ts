import type { IllegalReason } from '../../core/errors.js';
import type { Random } from '../../core/random.js';
import { samePlace, type Place } from '../../core/scene.js';
import { PositionView } from '../../games/position-view.js';
import type { Game } from '../../games/registry.js';
import { HANDS, type Hand } from '../../match/match.js';
import type { Solver } from '../../puzzles/solver.js';
import { gameAfter, gameOn, placesSought, rightChoice, type Choice } from './facts.js';
import type { Step, Text } from './lesson.js';
import { checkMove, solutionOf, type Outcome } from './task-checks.js';

/** Long enough to see one move before the next, and to see a stray move before it is taken away. */
const MOVE_MS = 650;
const MISS_MS = 1300;

/** `watching`: moves are being played out. `refuted`: they showed a wrong move to fail. */
export type Stage = 'asking' | 'watching' | 'refuted' | 'done';

export interface Surroundings {
  readonly random: Random;
  readonly solver: Solver;
  pause(ms: number): Promise<void>;
  changed(): void;
}

/** A learner at work on one step or puzzle. */
export class Practice {
  readonly start: Game;
  /** Replaced by each move, and never changed. */
  game: Game;
  stage: Stage = 'asking';
  /** How the last try went. It stays through the reset, so that it can be read. */
  lastTry: Outcome | 'unchecked' | null = null;
  /** What was said of the last try, in place of the step's usual words. */
  said: Text | undefined;
  /** What a wrong try ran into, where the task's usual words would not fit it. */
  mishap: 'captured' | 'occupied' | 'only-ko' | null = null;
  found: readonly Place[] = [];
  /** The last round of janken: the learner's hand, then the other. */
  hands: readonly [Hand, Hand] | null = null;

  constructor(
    readonly step: Step,
    private readonly around: Surroundings,
  ) {
    this.game = this.start = gameOn(step.board);
  }

  /** `move` must be legal. */
  play(move: string): void {
    if (this.stage !== 'asking') return;
    const before = this.game;
    this.game = gameAfter(before, move);
    this.answerMove(before, move).catch(() => this.giveUp());
  }

  refused(reason: IllegalReason): void {
    const { task } = this.step;
    const isWanted = task.kind === 'refuse' && task.reason === reason;
    if (isWanted && this.stage === 'asking') this.conclude('solved');
  }

  pick(place: Place): void {
    const { board, task } = this.step;
    if (task.kind !== 'find' || this.stage !== 'asking') return;
    const sought = placesSought(board, task.sought);
    const isHere = (each: Place): boolean => samePlace(each, place);
    const view = PositionView.of(this.game.position);
    const seeksEmpty = !sought.some((each) => view.pieceAt(each));
    this.mishap = seeksEmpty && view.pieceAt(place) ? 'occupied' : null;
    if (!sought.some(isHere)) return this.conclude('wrong');
    this.found = [...this.found.filter((each) => !isHere(each)), place];
    this.conclude(this.found.length === sought.length ? 'solved' : 'right');
  }

  choose(choice: Choice): void {
    const { board, task } = this.step;
    if (task.kind !== 'choose' || this.stage !== 'asking') return;
    this.conclude(choice === rightChoice(board, task.question) ? 'solved' : 'wrong');
  }

  showHand(hand: Hand): void {
    if (this.stage !== 'asking') return;
    this.hands = [hand, this.around.random.pick(HANDS)];
    if (this.hands[0] === this.hands[1]) this.around.changed();
    else this.conclude('solved');
  }

  /** For the tasks that are one press of a button: a do-over, a swap, sliding the lines. */
  press(): void {
    this.conclude('solved');
  }

  /** Goes back to the step's first position. */
  reset(): void {
    if (this.stage === 'done') [this.lastTry, this.found] = [null, []];
    this.game = this.start;
    this.enter('asking');
  }

  async showSolution(): Promise<void> {
    const { board, task } = this.step;
    this.reset();
    [this.lastTry, this.said] = [null, undefined];
    if (task.kind === 'find') this.found = placesSought(board, task.sought);
    this.enter('watching');
    const line = await solutionOf(task, this.start, this.around.solver).catch(() => null);
    if (!line) return this.giveUp();
    await this.playOut(line);
    this.conclude('solved');
  }

  private async answerMove(before: Game, move: string): Promise<void> {
    const { step, start, around } = this;
    this.lastTry = null;
    this.enter('watching');
    const { outcome, line, say, isOnlyKo } = await checkMove(
      step.task,
      { start, before, move },
      around,
    );
    const own = this.game.pieces(start.turn);
    await this.playOut(line);
    const left = this.game.pieces(start.turn);
    const isCaptured = own.some((piece) => !left.includes(piece));
    this.mishap = isOnlyKo ? 'only-ko' : isCaptured ? 'captured' : null;
    this.said = say;
    if (outcome !== 'wrong') return this.conclude(outcome);
    this.lastTry = outcome;
    this.enter(line.length > 0 ? 'refuted' : 'watching');
    if (line.length > 0) return;
    await around.pause(MISS_MS);
    this.reset();
  }

  private async playOut(line: readonly string[]): Promise<void> {
    for (const move of line) {
      // A file's line may break the rules.
      if (this.game.whyIllegal(move)) return;
      await this.around.pause(MOVE_MS);
      this.game = gameAfter(this.game, move);
      this.around.changed();
    }
  }

  /** The solver could not be reached. */
  private giveUp(): void {
    this.lastTry = 'unchecked';
    this.reset();
  }

  private conclude(outcome: Outcome): void {
    this.lastTry = outcome;
    this.enter(outcome === 'solved' ? 'done' : 'asking');
  }

  private enter(stage: Stage): void {
    this.stage = stage;
    this.around.changed();
  }
}
