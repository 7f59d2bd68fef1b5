import { html, type TemplateResult } from 'lit';
import { otherColor } from '../../../core/color.js';
import { Random } from '../../../core/random.js';
import type { Scene } from '../../../core/scene.js';
import type { BoardHost } from '../../../element/host.js';
import { icon, ICONS } from '../../../element/views/icons.js';
import { seatToMove } from '../../../match/match.js';
import { boardWords, inLanguage, preferences } from '../../shell/appearance.js';
import { boardView } from '../../shell/board.js';
import { APP_ICONS } from '../../shell/icons.js';
import { choicesOf } from '../facts.js';
import type { Step } from '../lesson.js';
import { withStepMarks } from '../marks.js';
import { Practice } from '../practice.js';
import { bareHost, LearnScreen, learnWords, type Action } from './parts.js';
import { asSquares, slidingLines } from './slide.js';

/** The tasks that are done with the bar's buttons, or whose moves "Show me" can play. */
const BY_BUTTON = ['choose', 'do-over', 'swap', 'slide'];
const SHOWABLE = ['play', 'solve', 'find'];

/** One step on the real board: its words, the learner's tries, and the way on. */
export abstract class PracticeScreen extends LearnScreen {
  protected practice!: Practice;
  private host?: { readonly key: readonly unknown[]; readonly extras: Partial<BoardHost> };
  private closed = new AbortController();

  protected abstract topBar(): TemplateResult;
  /** Where the last button leads once the step is done; before that it skips. */
  protected abstract onward(): Pick<Action, 'label' | 'run'>;
  protected abstract onDone(): void;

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
    const practice = (this.practice = new Practice(step, {
      random: new Random(Date.now()),
      pause,
    }));
    practice.subscribe(() => {
      if (practice.stage === 'done') this.onDone();
      this.requestUpdate();
    });
    this.requestUpdate();
    if (this.hasUpdated) void this.focusOnTask();
  }

  protected override render(): TemplateResult {
    const { practice } = this;
    const { step, stage, start } = practice;
    const slides = step.task.kind === 'slide' && stage === 'done';
    return boardView(
      practice,
      html`${this.topBar()} ${slides ? slidingLines(start.game) : ''}
        <div slot="panel" class="teacher" role="status" aria-atomic="false">${this.teacher()}</div>
        ${this.taskActions().map((action) => this.action(action))} ${this.action(this.mainAction())}
        ${this.menu()} ${this.menuItem(learnWords().restart, ICONS.undo, () => this.begin(step))}`,
      this.extras(),
    );
  }

  private async focusOnTask(): Promise<void> {
    await this.updateComplete;
    const board = this.querySelector('kokyu-board');
    await board?.updateComplete;
    if (BY_BUTTON.includes(this.practice.step.task.kind))
      this.querySelector<HTMLElement>('.action')?.focus();
    else board?.focus();
  }

  private teacher(): TemplateResult {
    const { step, stage, lastTry } = this.practice;
    const isDone = stage === 'done';
    const line = (kind: string, path: string, text: string): TemplateResult =>
      html`<p class=${kind}>${icon(path)}<span>${this.say(text)}</span></p>`;
    return html`${isDone ? '' : html`<p class="task">${this.say(inLanguage(step.say))}</p>`}
    ${isDone ? line('done', ICONS.check, inLanguage(step.done)) : ''}
    ${lastTry === 'wrong' ? line('miss', ICONS.turn, this.missText()) : ''}
    ${lastTry === 'right' ? line('so-far', ICONS.check, this.progressText()) : ''}`;
  }

  private missText(): string {
    const { step, trapSays, start } = this.practice;
    const words = learnWords();
    const own = trapSays ?? step.miss;
    if (own) return inLanguage(own);
    if (step.task.kind === 'solve')
      return words.misses[step.task.goal.kind](otherColor(start.game.turn));
    return step.task.kind === 'play' && step.task.trap ? words.pickLetter : words.miss;
  }

  private progressText(): string {
    const { step, found, match } = this.practice;
    if (step.task.kind === 'find') return learnWords().found(found.length, step.task.count);
    const { status, sentences } = boardWords();
    const passed =
      match.game.moves.at(-1) === 'pass' ? status.passed(otherColor(match.game.turn)) : '';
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
    const { step, stage, match } = practice;
    const { task } = step;
    const { buttons, color } = boardWords();
    const button = (label: string, path: string | undefined, run: () => void): Action => ({
      label,
      icon: path,
      run,
      filled: stage === 'asking' && task.kind !== 'choose',
      disabled: stage !== 'asking',
    });
    const act = (type: 'do-over' | 'swap') => () => practice.act(seatToMove(match), { type });
    if (task.kind === 'do-over') return [button(buttons.takeBack, ICONS.undo, act(task.kind))];
    if (task.kind === 'swap') return [button(buttons.swap, ICONS.swap, act(task.kind))];
    if (task.kind === 'slide')
      return [button(learnWords().slide, ICONS.swap, () => practice.slide())];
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
    const run = (): void => void practice.showSolution();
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
    const reason = practice.match.game.whyIllegal('pass');
    if (reason) practice.refused(reason);
    else practice.act(seatToMove(practice.match), { type: 'move', move: 'pass' });
  }

  private extras(): Partial<BoardHost> {
    const { practice } = this;
    const { step, stage, found } = practice;
    const key = [practice, stage, found, preferences()];
    if (this.host?.key.every((part, index) => part === key[index])) return this.host.extras;
    const { kind } = step.task;
    const extras: Partial<BoardHost> = {
      ...bareHost(kind === 'slide' ? { view: '2d' } : {}),
      strips: step.showsScore,
      readonly: stage !== 'asking' || kind === 'find' || BY_BUTTON.includes(kind),
      pick:
        stage === 'refuted'
          ? () => this.retry()
          : kind === 'find'
            ? (at) => practice.pick(at)
            : undefined,
      onRefusal: (reason) => practice.refused(reason),
      decorate: (scene: Scene) =>
        kind === 'slide' && stage !== 'done'
          ? asSquares(scene)
          : withStepMarks(scene, step, practice.start.game, practice.match.game, found),
    };
    this.host = { key, extras };
    return extras;
  }
}
