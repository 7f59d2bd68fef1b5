import type { IllegalReason } from '../../core/errors.js';
import type { Random } from '../../core/random.js';
import { samePlace, type Place } from '../../core/scene.js';
import type { Game } from '../../games/registry.js';
import type { PlayerAction } from '../../match/actions.js';
import { HANDS } from '../../match/janken.js';
import { otherSeat, seatToMove, withSeat, type Match, type Seat } from '../../match/match.js';
import { reduce } from '../../match/reduce.js';
import type { Player, Session } from '../../match/session.js';
import { listOf } from '../../puzzles/puzzle.js';
import { placesSought, rightChoice, type Choice } from './facts.js';
import { judgeOf, solutionOf, type Judge, type Verdict } from './judges.js';
import type { Step, Text } from './lesson.js';
import { afterMove, matchFrom, ShownMatch } from './shown-match.js';

/** Long enough to see one move before the next, and to see a stray move before it is taken away. */
const MOVE_MS = 650;
const MISS_MS = 1300;

/** `watching`: moves are being played out. `refuted`: they showed a wrong move to fail. */
export type Stage = 'asking' | 'watching' | 'refuted' | 'done';

export interface Surroundings {
  readonly random: Random;
  pause(ms: number): Promise<void>;
}

function matchFor({ board, task: { kind } }: Step): Match {
  const blackSeat = kind === 'janken' ? kind : 0;
  const start = matchFrom(board.options, {
    blackSeat,
    swap: kind === 'swap',
    strict: kind === 'do-over',
  });
  return listOf(board.moves).reduce(afterMove, start);
}

/** A learner at work on one step or puzzle. */
export class Practice extends ShownMatch {
  readonly players: Session['players'];
  readonly start: Match;
  stage: Stage = 'asking';
  /** How the last try went. It stays through the reset, so that it can be read. */
  lastTry: Verdict['outcome'] | null = null;
  trapSays: Text | undefined;
  wasShown = false;
  found: readonly Place[] = [];

  private judge: Judge;

  constructor(
    readonly step: Step,
    private readonly around: Surroundings,
  ) {
    super(matchFor(step));
    this.start = this.match;
    const nobody: Player = { kind: 'remote' };
    this.players = withSeat<Player>([nobody, nobody], seatToMove(this.start), { kind: 'here' });
    this.judge = judgeOf(step.task, this.start.game, around.random);
  }

  act(seat: Seat, action: PlayerAction): void {
    if (this.stage !== 'asking') return;
    const { game } = this.match;
    this.match = reduce(this.match, { ...action, seat, at: 0 });
    if (action.type === 'move') void this.answerMove(game);
    else if (action.type === 'janken') this.answerHand(otherSeat(seat));
    else this.conclude('solved');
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
    if (!sought.some(isHere)) return this.conclude('wrong');
    this.found = [...this.found.filter((each) => !isHere(each)), place];
    this.conclude(this.found.length === sought.length ? 'solved' : 'right');
  }

  choose(choice: Choice): void {
    const { board, task } = this.step;
    if (task.kind !== 'choose' || this.stage !== 'asking') return;
    this.conclude(choice === rightChoice(board, task.question) ? 'solved' : 'wrong');
  }

  slide(): void {
    this.conclude('solved');
  }

  /** Goes back to the step's first position. */
  reset(): void {
    if (this.stage === 'done') [this.lastTry, this.found] = [null, []];
    this.stage = 'asking';
    this.judge = judgeOf(this.step.task, this.start.game, this.around.random);
    this.show(this.start);
  }

  async showSolution(): Promise<void> {
    const { board, task } = this.step;
    this.reset();
    this.wasShown = true;
    this.lastTry = null;
    if (task.kind === 'find') this.found = placesSought(board, task.sought);
    await this.playOut(solutionOf(task, this.start.game));
    this.conclude('solved');
  }

  private async answerMove(before: Game): Promise<void> {
    this.stage = 'watching';
    this.lastTry = null;
    this.show();
    // The learner's move is drawn before the search starts.
    await this.around.pause(0);
    const { outcome, line, say } = this.judge(before, this.match.game.moves[before.moves.length]);
    await this.playOut(line);
    this.trapSays = say;
    if (outcome !== 'wrong') return this.conclude(outcome);
    this.lastTry = outcome;
    if (line.length > 0) this.stage = 'refuted';
    this.show();
    if (line.length > 0) return;
    await this.around.pause(MISS_MS);
    this.reset();
  }

  private answerHand(seat: Seat): void {
    const hand = this.around.random.pick(HANDS);
    this.match = reduce(this.match, { type: 'janken', hand, seat, at: 0 });
    if (this.match.blackSeat === null) this.show();
    else this.conclude('solved');
  }

  private async playOut(line: readonly string[]): Promise<void> {
    this.stage = 'watching';
    this.show();
    for (const move of line) {
      await this.around.pause(MOVE_MS);
      this.show(afterMove(this.match, move));
    }
  }

  private conclude(outcome: Verdict['outcome']): void {
    this.lastTry = outcome;
    this.stage = outcome === 'solved' ? 'done' : 'asking';
    this.show();
  }
}
