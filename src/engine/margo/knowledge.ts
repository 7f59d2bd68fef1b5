import type { MargoPosition } from '../../games/margo/position.js';
import type { Knowledge } from '../knowledge.js';

export const MARGO_KNOWLEDGE: Knowledge<MargoPosition> = {
  exploration: 1,
  topVisits: 2000,
  skills: [
    1, 2.2, 3, 3.7, 4.4, 5.1, 5.9, 6.15, 6.35, 6.6, 6.85, 7.3, 8, 8.9, 10.1, 11.5, 13.1, 15, 17.3,
    20,
  ],
  leadScale: ({ options }) => 2 * options.size,
  distance({ pyramid: { places } }, from, to) {
    return (Math.abs(places[from].x - places[to].x) + Math.abs(places[from].y - places[to].y)) / 2;
  },
};
