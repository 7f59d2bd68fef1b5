// Looks for new puzzles, and prints each as a line of JSON for add.ts:
// npx tsx tools/puzzles/find.ts life|race|go|blockgo|margo MINUTES [SEED] >> found.jsonl
import { checkChoice } from '../../src/core/options.js';
import { Random } from '../../src/core/random.js';
import { loadWeights } from '../../src/engine/go/life/move-policy.js';
import type { GoPosition } from '../../src/games/go/position.js';
import { GAME_NAMES, type GameName } from '../../src/games/registry.js';
import { gameOf, type Puzzle } from '../../src/puzzles/puzzle.js';
import { fightsInGames, loadGoNetwork } from '../support/go-fights.js';
import { framed } from './frame.js';
import { generate } from './generate.js';
import { likeness, solutionOf, withId } from './identity.js';
import { levelOf } from './level.js';
import { LifePuzzles } from './life-puzzles.js';
import { drawRace } from './races.js';
import { recipesOf } from './recipes.js';
import { themeOf } from './themes.js';

const [kindName, minutes, firstSeed = '1'] = process.argv.slice(2);
const kind = checkChoice('kind', kindName, ['life', 'race', ...GAME_NAMES]);
const end = performance.now() + 60_000 * Number(minutes);
const seen = new Set<string>();

/** A ko puzzle must show the ko, and take more than one move to get there. */
function showsKo(puzzle: Puzzle, line: readonly string[]): boolean {
  const game = gameOf(puzzle);
  for (const move of line) game.play(move);
  return line.length > 2 && (game.position as GoPosition).koPoint !== 0;
}

async function* lifePuzzles(): AsyncGenerator<Puzzle | undefined> {
  const random = new Random(Number(firstSeed));
  const maker = new LifePuzzles(await loadWeights(), random);
  const fights = fightsInGames(await loadGoNetwork(), random);
  for (;;) {
    const race = kind === 'race' && drawRace(random);
    const made = kind === 'life' ? maker.inGame(fights.next().value) : race ? maker.near(race) : [];
    for (const puzzle of made) {
      const line = await solutionOf(puzzle);
      if (seen.has(likeness(puzzle, line)) || (puzzle.theme === 'ko' && !showsKo(puzzle, line)))
        continue;
      seen.add(likeness(puzzle, line));
      yield { ...puzzle, theme: themeOf(puzzle, line) };
    }
    yield undefined;
  }
}

function* recipePuzzles(game: GameName): Generator<Puzzle | undefined> {
  for (let seed = 1000 * Number(firstSeed); ;) {
    for (const recipe of recipesOf(game))
      yield* [...generate(game, recipe, seed++, seen), undefined];
  }
}

for await (const puzzle of kind === 'life' || kind === 'race'
  ? lifePuzzles()
  : recipePuzzles(kind)) {
  if (puzzle)
    console.log(JSON.stringify(withId(framed({ ...puzzle, level: await levelOf(puzzle) }))));
  if (performance.now() > end) break;
}
