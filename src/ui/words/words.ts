import type { Language, Messages } from '../../core/language.js';
import { UI_GAMES } from '../games/index.js';
import { en, type Words } from './en.js';
import { ja } from './ja.js';

function gamesIn(language: Language): Words['games'] {
  const entries = Object.entries(UI_GAMES).map(([name, { words }]) => [name, words[language]]);
  return Object.fromEntries(entries);
}

export const BOARD_WORDS: Messages<Words> = {
  en: { ...en, games: gamesIn('en') },
  ja: { ...ja, games: gamesIn('ja') },
};
