import type { Messages } from '../../../core/language.js';
import { language } from '../../shell/appearance.js';
import { en, type ReviewWords } from './en.js';
import { ja } from './ja.js';

export const REVIEW_WORDS: Messages<ReviewWords> = { en, ja };

export function reviewWords(): ReviewWords {
  return REVIEW_WORDS[language()];
}
