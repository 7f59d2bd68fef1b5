import { html, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { otherColor } from '../../../core/color.js';
import { Random } from '../../../core/random.js';
import { icon, ICONS } from '../../../ui/index.js';
import { boardWords, language } from '../../shell/appearance.js';
import { focusBoard, positionView } from '../../shell/board.js';
import { APP_ICONS } from '../../shell/icons.js';
import { choicesOf } from '../facts.js';
import type { Step } from '../lesson.js';
import { missText } from '../miss.js';
import { Practice } from '../practice.js';
import { LearnScreen, learnWords, lessonSettings, solver, type Action } from './parts.js';
import { BY_BUTTON, practiceContent } from './practice-content.js';
import { slidingLines } from './slide.js';

/** The tasks whose answer "Show me" can give. */
const SHOWABLE = ['play', 'solve', 'judged', 'find'];
const NAMES_A_POINT = /\b[A-Z]\d/;

/** One step on the real board: its words, the learner's tries, and the way on. */
export abstract class PracticeScreen extends LearnScreen {
  protected practice!: Practice;
  /** An answer was shown during this visit, whatever was started again since. */
  protected wasShown = false;
  private closed = new AbortController();

  protected abstract topBar(): TemplateResult;
  /** Where the last button leads once the step is done; before that it skips. */
  protected abstract onward(): Pick<Action, 'label' | 'run'>;
  protected abstract onDone(): void;

  /** A try went wrong, or the answer was asked for. */
  protected onMiss(): void {}

  protected menu(): unknown {
    return '';
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.closed.abort();
  }

  protected begin(step: Step): void {
    this.closed.abort();
    const { signal } = (this.closed = new AbortController());
    // A pause that is overtaken never ends, so whatever was being played out stops there.
    const pause = (ms: number): Promise<void> =>
      new Promise((resolve) => setTimeout(() => signal.aborted || resolve(), ms));
    const changed = (): void => {
      if (signal.aborted) return;
      if (this.practice.lastTry === 'wrong') this.onMiss();
      if (this.practice.stage === 'done') this.onDone();
      this.requestUpdate();
    };
    this.practice = new Practice(step, { random: new Random(Date.now()), solver, pause, changed });
    this.requestUpdate();
    if (this.hasUpdated) void this.focusOnTask();
  }

  protected override render(): TemplateResult {
    const { practice } = this;
    const { step, stage, start } = practice;
    const slides = step.task.kind === 'slide' && stage === 'done';
    return positionView(
      practiceContent(practice, () => this.retry()),
      html`${this.topBar()} ${slides ? slidingLines(start) : ''}
        <div slot="panel" class="teacher" role="status" aria-atomic="false">${this.teacher()}</div>
        ${this.taskActions().map((action) => this.action(action))} ${this.action(this.mainAction())}
        ${this.menu()} ${this.menuItem(learnWords().restart, ICONS.undo, () => this.begin(step))}`,
      lessonSettings({
        ...(step.task.kind === 'slide' && { view: '2d' }),
        ...(NAMES_A_POINT.test(step.say.en + step.done.en) && { coordinates: true }),
      }),
    );
  }

  private async focusOnTask(): Promise<void> {
    await this.updateComplete;
    if (BY_BUTTON.includes(this.practice.step.task.kind))
      this.querySelector<HTMLElement>('.action')?.focus();
    else focusBoard(this);
  }

  protected override spoken(): string {
    const lines = this.lines();
    // While moves are played out there is nothing new to say.
    return this.practice.stage === 'watching' && lines.length === 1
      ? ''
      : (lines.at(-1)?.text ?? '');
  }

  /** The task, and under it how the last try went. */
  private lines(): { kind: string; icon?: string; text: string }[] {
    const { practice } = this;
    const { step, stage, lastTry, said } = practice;
    if (stage === 'done')
      return [{ kind: 'done', icon: ICONS.check, text: (said ?? step.done)[language()] }];
    const task = { kind: 'task', text: step.say[language()] };
    const miss = (text: string) => [task, { kind: 'miss', icon: ICONS.turn, text }];
    if (lastTry === 'wrong') return miss(missText(practice, language()));
    if (lastTry === 'unchecked') return miss(boardWords().status.computerFailed);
    const soFar = (): string => said?.[language()] ?? this.progressText();
    return lastTry === 'right'
      ? [task, { kind: 'so-far', icon: ICONS.check, text: soFar() }]
      : [task];
  }

  private teacher(): unknown {
    return this.lines().map(({ kind, icon: path, text }) =>
      keyed(
        kind,
        html`<p class=${kind}>${path ? icon(path) : ''}<span>${this.say(text)}</span></p>`,
      ),
    );
  }

  private progressText(): string {
    const { step, found, game } = this.practice;
    if (step.task.kind === 'find') return learnWords().found(found.length, step.task.count);
    const { status, sentences } = boardWords();
    const passed = game.moves.at(-1) === 'pass' ? status.passed(otherColor(game.turn)) : '';
    return sentences([
      passed,
      step.task.kind === 'solve' ? learnWords().goOn : learnWords().yourTurn,
    ]);
  }

  private mainAction(): Action {
    const { practice } = this;
    const words = learnWords();
    if (practice.stage === 'refuted') {
      return { label: words.tryAgain, icon: ICONS.turn, filled: true, run: () => this.retry() };
    }
    const isDone = practice.stage === 'done';
    const { label, run } = this.onward();
    // It takes the place of Place, so a second tap must not skip what is being played out.
    const disabled = practice.stage === 'watching';
    return {
      label: isDone ? label : words.skip,
      icon: APP_ICONS.forward,
      filled: isDone,
      disabled,
      run,
    };
  }

  private retry(): void {
    this.practice.reset();
    void this.focusOnTask();
  }

  /** They stay, disabled, once the step is done, so that the focus has somewhere to be. */
  private taskActions(): Action[] {
    const { practice } = this;
    const { step, stage } = practice;
    const { task } = step;
    const { buttons, color } = boardWords();
    const button = (label: string, path: string | undefined, run: () => void): Action => ({
      label,
      icon: path,
      run,
      filled: stage === 'asking' && task.kind !== 'choose',
      disabled: stage !== 'asking',
    });
    const press = (): void => practice.press();
    if (task.kind === 'do-over') return [button(buttons.takeBack, ICONS.undo, press)];
    if (task.kind === 'swap') return [button(buttons.swap, ICONS.swap, press)];
    if (task.kind === 'slide') return [button(learnWords().slide, ICONS.swap, press)];
    if (task.kind === 'choose') {
      return choicesOf(task.question).map((choice) =>
        button(typeof choice === 'number' ? String(choice) : color[choice], undefined, () =>
          practice.choose(choice),
        ),
      );
    }
    if ('example' in task && task.example === 'pass')
      return [button(buttons.pass, ICONS.pass, () => this.pass())];
    if (!SHOWABLE.includes(task.kind)) return [];
    const run = (): void => {
      this.wasShown = true;
      this.onMiss();
      void practice.showSolution();
    };
    return [
      {
        label: learnWords().showMe,
        icon: ICONS.eye,
        run,
        disabled: stage === 'watching' || stage === 'done',
      },
    ];
  }

  private pass(): void {
    const { practice } = this;
    const reason = practice.game.whyIllegal('pass');
    if (reason) practice.refused(reason);
    else practice.play('pass');
  }
}
