import type { MargoPosition } from '../../games/margo/position.js';
import type { Knowledge } from '../knowledge.js';

export const MARGO_KNOWLEDGE: Knowledge<MargoPosition> = {
  exploration: 1,
  topVisits: 2000,
  leadScale: ({ options }) => 2 * options.size,
  distance({ pyramid: { places } }, from, to) {
    return (Math.abs(places[from].x - places[to].x) + Math.abs(places[from].y - places[to].y)) / 2;
  },
};
