import type { Messages } from '../../../core/language.js';
import { language } from '../../shell/appearance.js';
import { en, type FriendWords } from './en.js';
import { ja } from './ja.js';

const FRIEND_WORDS: Messages<FriendWords> = { en, ja };

export function friendWords(): FriendWords {
  return FRIEND_WORDS[language()];
}
