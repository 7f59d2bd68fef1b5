import { language } from '../shell/appearance.js';
import { PUZZLE_WORDS, type PuzzleWords } from './words.js';

export const puzzleWords = (): PuzzleWords => PUZZLE_WORDS[language()];
