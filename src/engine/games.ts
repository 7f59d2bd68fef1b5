import type { Position } from '../core/position.js';
import type { GameName } from '../games/registry.js';
import { BLOCKGO_KNOWLEDGE } from './blockgo/knowledge.js';
import { GO_KNOWLEDGE } from './go/knowledge.js';
import type { Knowledge } from './knowledge.js';
import { MARGO_KNOWLEDGE } from './margo/knowledge.js';

const KNOWLEDGE: Record<GameName, Knowledge> = {
  blockgo: BLOCKGO_KNOWLEDGE,
  go: GO_KNOWLEDGE,
  margo: MARGO_KNOWLEDGE,
};

export function knowledgeOf(position: Position): Knowledge {
  return KNOWLEDGE[position.game as GameName];
}
