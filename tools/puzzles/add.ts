// Fills up src/puzzles/data/GAME.json from what find.ts found. The puzzles in it stay, since their
// addresses are known: npx tsx tools/puzzles/add.ts GAME found.jsonl [--measure-again]
import { readFileSync, writeFileSync } from 'node:fs';
import { checkChoice } from '../../src/core/options.js';
import { GAME_NAMES, type GameName } from '../../src/games/registry.js';
import { loadPuzzles } from '../../src/puzzles/games.js';
import { gradeOf, type Puzzle } from '../../src/puzzles/puzzle.js';
import { DROPPED } from './dropped.js';
import { likeness, solutionOf } from './identity.js';
import { levelOf } from './level.js';
import { themeOf } from './themes.js';

const WANTED: Record<GameName, number> = { blockgo: 150, go: 600, margo: 150 };

const [name, found, again] = process.argv.slice(2);
const game = checkChoice('game', name, GAME_NAMES);
const kept: Puzzle[] = [];
const seen = new Set<string>();

for (const puzzle of await loadPuzzles(game)) {
  if (puzzle.id in DROPPED) continue;
  const line = await solutionOf(puzzle);
  seen.add(likeness(puzzle, line));
  kept.push(
    again ? { ...puzzle, theme: themeOf(puzzle, line), level: await levelOf(puzzle) } : puzzle,
  );
}

const left = readFileSync(found, 'utf8')
  .split('\n')
  .filter(Boolean)
  .map((line): Puzzle => JSON.parse(line))
  .filter((puzzle) => puzzle.game === game && !(puzzle.id in DROPPED));
const kindOf = (puzzle: Puzzle): string => `${puzzle.theme} ${gradeOf(puzzle)}`;

// The next is always one of the scarcest theme and grade, so that all are well stocked.
while (kept.length < WANTED[game] && left.length > 0) {
  const stock = new Map<string, number>();
  for (const kind of kept.map(kindOf)) stock.set(kind, (stock.get(kind) ?? 0) + 1);
  const stocks = left.map((puzzle) => stock.get(kindOf(puzzle)) ?? 0);
  const [puzzle] = left.splice(stocks.indexOf(Math.min(...stocks)), 1);
  const key = likeness(puzzle, await solutionOf(puzzle));
  if (!seen.has(key)) kept.push(puzzle);
  seen.add(key);
}

// A first day's come first. By id within a level, which mixes the themes.
const isLonger = ({ moves }: Puzzle): number => Number(moves !== 1);
kept.sort(
  (a, b) =>
    gradeOf(a) - gradeOf(b) ||
    isLonger(a) - isLonger(b) ||
    a.level - b.level ||
    a.id.localeCompare(b.id),
);
const lines = kept.map((puzzle) => JSON.stringify(puzzle));
writeFileSync(
  new URL(`../../src/puzzles/data/${game}.json`, import.meta.url),
  `[\n${lines.join(',\n')}\n]\n`,
);
console.error(`${game}: ${kept.length} of ${WANTED[game]}`);
