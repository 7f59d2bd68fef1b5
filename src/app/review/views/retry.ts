import { html, type TemplateResult } from 'lit';
import { replayTranscript } from '../../../games/transcript.js';
import { explainMistake, explainReason } from '../../../review/explain.js';
import { findReason } from '../../../review/facts/merits.js';
import { numberOf } from '../../../review/practice.js';
import { icon, ICONS, narrate, stepButtons } from '../../../ui/index.js';
import { boardWords } from '../../shell/appearance.js';
import { choiceField, optionsOf } from '../../shell/fields.js';
import { isSolved, type Retry } from '../retry.js';
import { reviewWords } from '../words/words.js';
import { button, gradeBadge, nameAt, sentence, voiceAt } from './parts.js';

/** A headline, and the smaller print under it. */
function tell({ state, exercise, editor, moves }: Retry): [string, string] {
  const { mistake, before } = exercise;
  const [own, words, voice] = [reviewWords().retry, boardWords(), voiceAt(editor)];
  switch (state.kind) {
    case 'trying':
      return [own.task(mistake.color, nameAt(editor, mistake.move)), ''];
    case 'checking':
      return [own.checking, ''];
    case 'failed':
      return [words.status.computerFailed, ''];
    case 'showing': {
      const line = words.list(moves.map((move) => nameAt(editor, move)));
      return [narrate(words, editor), own.expected(line)];
    }
    case 'checked': {
      const { attempt, move } = state;
      const why =
        'mistake' in attempt
          ? explainMistake(voice, attempt.mistake, { keepSecret: true })
          : explainReason(voice, findReason(replayTranscript(before), move), mistake.color);
      return [own[attempt.outcome], why];
    }
  }
}

export interface RetryExits {
  /** The filled button once the position is solved. */
  readonly label: string;
  leave(): void;
  /** Where there is a record to add the line to. */
  keep?(): void;
}

function lineChoice(retry: Retry, shown: 'better' | 'played'): TemplateResult {
  const { editor, exercise } = retry;
  const own = reviewWords().retry;
  const text = explainMistake(voiceAt(editor), exercise.mistake, { number: numberOf(exercise) });
  return html`<p class="mistake-sentence">
      ${gradeBadge(exercise.mistake.grade)} <span>${sentence(editor, text)}</span>
    </p>
    ${choiceField({
      label: own.line,
      value: shown,
      options: optionsOf(own.lines),
      change: (line) => retry.show(line),
    })}`;
}

function retryPanel(retry: Retry, { keep }: RetryExits): TemplateResult {
  const { state, editor } = retry;
  const [headline, detail] = tell(retry);
  const mayKeep = keep && (state.kind === 'showing' || state.kind === 'checked');
  return html`<div slot="panel" class="retry ${isSolved(state) ? 'solved' : ''}">
    ${state.kind === 'showing' ? lineChoice(retry, state.line) : ''}
    <div role="status" aria-atomic="false">
      <p class="headline" tabindex="-1">${sentence(editor, headline)}</p>
      <p>${sentence(editor, detail)}</p>
    </div>
    ${mayKeep ? button(reviewWords().retry.keep, keep) : ''}
  </div>`;
}

function action(path: string, label: string, run: () => void, isFilled = false): TemplateResult {
  return html`<button slot="actions" class="action ${isFilled ? 'filled' : ''}" @click=${run}>
    ${icon(path)}<span>${label}</span>
  </button>`;
}

/** What fills the board's slots during "Try again" and "Show me". */
export function retryView(retry: Retry, exits: RetryExits): TemplateResult {
  const { state, editor } = retry;
  const own = reviewWords().retry;
  const isShowing = state.kind === 'showing';
  const isOver = isShowing || isSolved(state);
  const step = (by: number): void => retry.step(by);
  const steps = stepButtons(boardWords(), editor, {
    step,
    names: ['back', 'next'],
    slot: 'actions',
  });
  return html`${retryPanel(retry, exits)}
  ${isShowing ? steps : action(ICONS.eye, own.showMe, () => retry.show('better'))}
  ${state.kind === 'trying' ? '' : action(ICONS.undo, own.tryAgain, () => retry.tryAgain(), !isOver)}
  ${action(ICONS.check, exits.label, exits.leave, isOver)}`;
}
