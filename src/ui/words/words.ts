import type { Messages } from '../../core/language.js';
import { en, type Words } from './en.js';
import { ja } from './ja.js';

export const BOARD_WORDS: Messages<Words> = { en, ja };
