import type { BlockGoPosition } from '../../games/blockgo/position.js';
import type { Knowledge } from '../knowledge.js';

export const BLOCKGO_KNOWLEDGE: Knowledge<BlockGoPosition> = {
  exploration: 1.2,
  topVisits: 2000,
  skills: [
    1, 2.8, 4, 5.1, 6, 6.15, 6.4, 6.75, 7.1, 7.6, 8.3, 9.1, 9.9, 10.7, 11.5, 12.4, 13.6, 15.1, 17.2,
    20,
  ],
  leadScale: ({ options }) => options.size,
  distance: ({ placements: { grid, corners } }, from, to) =>
    grid.distance(corners[from], corners[to]),
  hiddenState: ({ passes }) => passes,
};
