// Loaded with the first friend game.
import { MessageScreen, type Screen } from '../shell/screen.js';
import { readLetter } from './by-link/format.js';
import { LetterScreen } from './by-link/letter-screen.js';
import { friendWords } from './words/words.js';
import './friend.css';

export { LinkGameScreen } from './by-link/screen.js';
export { NewFriendScreen } from './online/new-screen.js';
export { FriendScreen } from './online/screen.js';

export function openLetter(text: string): Screen {
  const letter = readLetter(text);
  if (typeof letter === 'string') return new MessageScreen(() => friendWords().byLink[letter]);
  return new LetterScreen(letter);
}
