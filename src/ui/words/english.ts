import { gameWordsIn } from '../games/index.js';
import { en, type Words } from './en.js';

export const ENGLISH: Words = { ...en, games: gameWordsIn('en') };
