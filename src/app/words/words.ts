import type { Messages } from '../../core/language.js';
import { language } from '../shell/appearance.js';
import { en, type AppWords } from './en.js';
import { ja } from './ja.js';

const APP_WORDS: Messages<AppWords> = { en, ja };

export function words(): AppWords {
  return APP_WORDS[language()];
}
