// Writes src/puzzles/data/GAME.json: `npx tsx tools/puzzles/main.ts [GAME…]`.
import { writeFileSync } from 'node:fs';
import { format, resolveConfig } from 'prettier';
import type { Puzzle } from '../../src/puzzles/puzzle.js';
import { checkChoice } from '../../src/core/options.js';
import { GAME_NAMES, type GameName } from '../../src/games/registry.js';
import { DROPPED } from './dropped.js';
import { framed } from './frame.js';
import { generate } from './generate.js';
import { recipesOf } from './recipes.js';

/** Takes one of each list in turn, so that the goal changes from puzzle to puzzle. */
function interleaved(lists: Puzzle[][]): Puzzle[] {
  const longest = Math.max(...lists.map(({ length }) => length));
  return Array.from({ length: longest }, (_, at) => lists.flatMap((list) => list[at] ?? [])).flat();
}

function puzzlesOf(game: GameName): Puzzle[] {
  const seen = new Set<string>();
  const lists = recipesOf(game).map((recipe, seed) => {
    const made = generate(game, recipe, seed, seen);
    console.error(`${game}, grade ${recipe.grade}, ${recipe.goal}: ${made.length}/${recipe.count}`);
    return made;
  });
  const kept = interleaved(lists).filter(({ id }) => !(id in DROPPED));
  return kept.sort((a, b) => a.grade - b.grade).map(framed);
}

const asked = process.argv.slice(2).map((name) => checkChoice('game', name, GAME_NAMES));
for (const game of asked.length > 0 ? asked : GAME_NAMES) {
  const file = new URL(`../../src/puzzles/data/${game}.json`, import.meta.url);
  const style = { ...(await resolveConfig(file)), parser: 'json' };
  writeFileSync(file, await format(JSON.stringify(puzzlesOf(game)), style));
}
