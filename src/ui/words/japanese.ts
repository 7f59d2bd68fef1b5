import { gameWordsIn } from '../games/index.js';
import type { Words } from './en.js';
import { ja } from './ja.js';

export const JAPANESE: Words = { ...ja, games: gameWordsIn('ja') };
