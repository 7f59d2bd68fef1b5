import { answerAboutRecord, inEnglish, STEP_KEYS, type Typed } from '../../ui/index.js';
import { boardWords } from '../shell/appearance.js';
import { inquiryWords } from './inquiry/words.js';
import { reviewWords } from './words/words.js';
import type { Workspace } from './workspace.js';

const ARROW_STEPS = new Map([
  ['ArrowLeft', -1],
  ['ArrowRight', 1],
  ['Home', -Infinity],
  ['End', Infinity],
]);
const ARROW_SWITCHES = new Map<string, 1 | -1>([
  ['ArrowUp', -1],
  ['ArrowDown', 1],
]);

/** These keep all their keys, as does anything in a dialog. */
const FIELDS = 'dialog *, textarea, select, input:not([type=radio], .graph *)';
const USE_ARROWS = '[role=grid], input, .story:focus';

/** The keys that work on the board as well as beside it. True if the key was used. */
function useLetter(workspace: Workspace, key: string): boolean {
  const steps = STEP_KEYS.get(key);
  if (steps) workspace.step(steps);
  else if (key.toLowerCase() === 'n' && !workspace.retry) workspace.goToNextMistake();
  else return false;
  return true;
}

function useArrow(workspace: Workspace, key: string): boolean {
  const [steps, switches] = [ARROW_STEPS.get(key), ARROW_SWITCHES.get(key)];
  if (steps) workspace.step(steps);
  else if (switches && !workspace.retry) workspace.browse((it) => it.switchVariation(switches));
  else return false;
  return true;
}

function useShortcut(workspace: Workspace, { key, shiftKey }: KeyboardEvent): boolean {
  const letter = key.toLowerCase();
  if (workspace.retry || (letter !== 'z' && letter !== 'y')) return false;
  workspace.edit((editor) => (letter === 'y' || shiftKey ? editor.redo() : editor.undo()));
  return true;
}

/**
 * Listens for the review's keys until `signal` aborts. The board and the controls keep their own
 * use of the arrows for whoever came to them by keyboard; after a click the arrows go on stepping.
 */
export function listenForKeys(current: () => Workspace, signal: AbortSignal): void {
  let cameByPointer = false;
  const onKey = (event: KeyboardEvent): void => {
    const { key, altKey, ctrlKey, metaKey } = event;
    const [target] = event.composedPath() as Element[];
    if (key === 'Tab') cameByPointer = false;
    if (altKey || target.matches?.(FIELDS)) return;
    const ownsArrows = !cameByPointer && target.closest?.(USE_ARROWS);
    const isUsed =
      ctrlKey || metaKey
        ? useShortcut(current(), event)
        : useLetter(current(), key) || (!ownsArrows && useArrow(current(), key));
    if (!isUsed) return;
    event.preventDefault();
    event.stopPropagation();
  };
  addEventListener('pointerdown', () => (cameByPointer = true), { signal, capture: true });
  addEventListener('keydown', onKey, { signal, capture: true });
}

/** What the text box answers in a review, before the board is asked. */
export function answerInReview(workspace: Workspace, typed: Typed): string | null {
  const [words, own] = [boardWords(), reviewWords().record];
  if (workspace.retry) return workspace.retry.answer(words, typed);
  const { command } = inEnglish(own.commands, typed);
  if (command === 'analyse') workspace.analyst.start();
  else if (command === 'mistake') workspace.goToNextMistake();
  else {
    const answer = answerAboutRecord(words, workspace.editor, typed);
    workspace.browse(() => {});
    const help = [answer ?? '', own.help, inquiryWords().help, own.keys];
    return command === 'help' ? words.sentences(help) : answer;
  }
  workspace.onChange();
  return '';
}
