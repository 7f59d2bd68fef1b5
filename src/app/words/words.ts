import { inLanguage } from '../shell/appearance.js';
import { en, type AppWords } from './en.js';
import { ja } from './ja.js';

export function words(): AppWords {
  return inLanguage({ en, ja });
}
