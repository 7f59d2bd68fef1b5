import type { Language } from '../../core/language.js';
import type { GameName } from '../../games/registry.js';
import type { GameWords } from '../words/game-words.js';
import { BLOCKGO_WORDS } from './blockgo/words.js';
import { GO_WORDS } from './go/words.js';
import { MARGO_WORDS } from './margo/words.js';

export function gameWordsIn(language: Language): Record<GameName, GameWords> {
  return {
    blockgo: BLOCKGO_WORDS[language],
    go: GO_WORDS[language],
    margo: MARGO_WORDS[language],
  };
}
