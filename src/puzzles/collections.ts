import type { GameName } from '../games/registry.js';
import type { Puzzle } from './puzzle.js';

const FILES = {
  blockgo: () => import('./data/blockgo.json'),
  go: () => import('./data/go.json'),
  margo: () => import('./data/margo.json'),
};

/** Easiest first. tools/puzzles writes the files. */
export async function loadPuzzles(game: GameName): Promise<readonly Puzzle[]> {
  return (await FILES[game]()).default as Puzzle[];
}
