import { otherColor } from '../../core/color.js';
import type { Language } from '../../core/language.js';
import type { Practice } from './practice.js';
import { LEARN_WORDS } from './words.js';

/** Goals whose usual words for a miss already allow for a capture. */
const ABOUT_CAPTURE_TOO = ['escape', 'kill', 'live', 'win'];

/** What to say of a wrong try. */
export function missText({ step, said, mishap, start }: Practice, language: Language): string {
  const words = LEARN_WORDS[language];
  const { task, miss } = step;
  const other = otherColor(start.turn);
  if (said) return said[language];
  if (mishap === 'occupied') return words.tapEmpty;
  if (mishap === 'only-ko') return words.onlyKo;
  if (task.kind !== 'solve') {
    return miss?.[language] ?? (task.kind === 'play' && task.trap ? words.pickLetter : words.miss);
  }
  const { kind } = task.goal;
  if (mishap === 'captured' && !ABOUT_CAPTURE_TOO.includes(kind)) return words.capturedFirst(other);
  return miss?.[language] ?? words.misses[kind](other);
}
