import type { BlockGoPosition } from '../../games/blockgo/position.js';
import type { Knowledge } from '../knowledge.js';

export const BLOCKGO_KNOWLEDGE: Knowledge<BlockGoPosition> = {
  exploration: 1.2,
  topVisits: 2000,
  leadScale: ({ options }) => options.size,
  distance: ({ placements: { grid, corners } }, from, to) =>
    grid.distance(corners[from], corners[to]),
  hiddenState: ({ passes }) => passes,
};
