import { branchOf } from '../../records/edit/branch.js';
import { Editor } from '../../records/edit/editor.js';
import { recordOf } from '../../records/games.js';
import { movesAlong } from '../../records/replay.js';
import { mainLine, type Path } from '../../records/tree.js';
import { usualVisits } from '../../review/game-review.js';
import { analyzeWith, type Analyze } from '../../review/mistake.js';
import { tryAgain, type Attempt, type Exercise } from '../../review/practice.js';
import { answerAboutRecord, type Typed, type Words } from '../../ui/index.js';
import { engine } from '../shell/engine.js';

export type RetryState =
  | { readonly kind: 'trying' | 'checking' | 'failed' }
  | { readonly kind: 'checked'; readonly attempt: Attempt; readonly move: string }
  | { readonly kind: 'showing'; readonly line: 'better' | 'played' };

export const isSolved = (state: RetryState): boolean =>
  state.kind === 'checked' && !('mistake' in state.attempt);

/** "Try again" and "Show me" for one mistake, on a board of their own. */
export class Retry {
  readonly editor: Editor;
  readonly start: Path;
  state: RetryState = { kind: 'trying' };

  constructor(
    readonly exercise: Exercise,
    private readonly onChange: () => void,
  ) {
    this.editor = new Editor(recordOf(exercise.before));
    this.start = mainLine(this.editor.record.root);
    this.editor.goTo(this.start);
  }

  get isAtStart(): boolean {
    return this.editor.path.length <= this.start.length;
  }

  /** The moves on the board since the start, with the rest of their line. */
  get moves(): string[] {
    const { editor, start } = this;
    return movesAlong(editor.record, editor.line().slice(start.length)).map(({ move }) => move);
  }

  tryAgain(): void {
    this.layOut([]);
    this.enter({ kind: 'trying' });
  }

  show(line: 'better' | 'played'): void {
    const { move, better, refutation } = this.exercise.mistake;
    this.layOut(line === 'better' ? better : [move, ...refutation]);
    this.editor.step(1);
    this.enter({ kind: 'showing', line });
  }

  step(by: number): void {
    this.editor.step(by);
    if (this.editor.path.length < this.start.length) this.editor.goTo(this.start);
    this.onChange();
  }

  /** Answers the text box. Its steps stay within the line that is being studied. */
  answer(words: Words, typed: Typed): string | null {
    const answer = answerAboutRecord(words, this.editor, typed);
    this.step(0);
    return answer;
  }

  /** While a line is shown, the player may wander off it. */
  play(move: string): void {
    this.editor.play(move);
    if (this.state.kind === 'trying') void this.check(move);
    else this.onChange();
  }

  private async check(move: string): Promise<void> {
    const checking = this.enter({ kind: 'checking' });
    const limits = { visits: usualVisits(this.exercise.before.options) };
    const search: Analyze = async (...asked) => analyzeWith(await engine.get(), limits)(...asked);
    const attempt = await tryAgain(search, this.exercise, move).catch(() => undefined);
    if (this.state !== checking) return;
    if (attempt && 'mistake' in attempt) {
      this.layOut([move, ...attempt.mistake.refutation]);
      this.editor.step(1);
    }
    this.enter(attempt ? { kind: 'checked', attempt, move } : { kind: 'failed' });
  }

  private layOut(moves: readonly string[]): void {
    const { editor, start } = this;
    editor.goTo(start);
    editor.node.children = [branchOf(editor.stop.position, moves) ?? []].flat();
  }

  private enter(state: RetryState): RetryState {
    this.state = state;
    this.onChange();
    return state;
  }
}
