import { inLanguage } from '../../shell/appearance.js';
import { en, type ReviewWords } from './en.js';
import { ja } from './ja.js';

export function reviewWords(): ReviewWords {
  return inLanguage({ en, ja });
}
