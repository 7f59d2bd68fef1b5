import type { GameName } from '../../../games/registry.js';
import { BLOCKGO_RULES } from './blockgo.js';
import { GO_RULES } from './go.js';
import { MARGO_RULES } from './margo.js';
import type { Rule } from './rule.js';

export const RULES: Readonly<Record<GameName, readonly Rule[]>> = {
  blockgo: BLOCKGO_RULES,
  go: GO_RULES,
  margo: MARGO_RULES,
};
