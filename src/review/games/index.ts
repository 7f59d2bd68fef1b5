import type { GameName } from '../../games/registry.js';
import { BLOCKGO_PROFILE } from './blockgo.js';
import { GO_PROFILE } from './go.js';
import { MARGO_PROFILE } from './margo.js';
import type { ReviewProfile } from './profile.js';

export const PROFILES: Readonly<Record<GameName, ReviewProfile>> = {
  blockgo: BLOCKGO_PROFILE,
  go: GO_PROFILE,
  margo: MARGO_PROFILE,
};
