import { inLanguage } from '../../shell/appearance.js';
import { en, type FriendWords } from './en.js';
import { ja } from './ja.js';

export function friendWords(): FriendWords {
  return inLanguage({ en, ja });
}
