import type { Messages } from '../../core/language.js';
import type { Words } from './en.js';
import { ENGLISH } from './english.js';
import { JAPANESE } from './japanese.js';

/** Every language at once. The element takes `wordsIn` instead. */
export const BOARD_WORDS: Messages<Words> = { en: ENGLISH, ja: JAPANESE };
