import * as v from 'valibot';
import { GAME_NAMES, type GameName } from '../../games/registry.js';
import { loadPuzzles } from '../../puzzles/games.js';
import type { Puzzle } from '../../puzzles/puzzle.js';
import { startOfDay } from '../../review/practice.js';
import { storedMistakes } from '../review/stored-mistakes.js';
import { PersonalCollection } from '../storage/players.js';
import { attempts, dueProblems } from './attempts.js';
import { problemOfPuzzle } from './built-in.js';
import { problemOfMistake } from './mistakes.js';
import type { Problem, Series } from './problem.js';
import { ratingIn, ratingOfPuzzle } from './rating.js';
import { problemOfKey } from './sets/series.js';
import { allAttempts } from './tries.js';
import { puzzleWords } from './current-words.js';

const LENGTH = 10;

/** By game, the list that was drawn up last. It stays as it is while it is being worked through. */
const lists = new PersonalCollection(
  'today',
  v.object({ version: v.literal(1), updatedAt: v.number(), addresses: v.array(v.string()) }),
);

async function problemAt(address: string): Promise<Problem | undefined> {
  const [source, id] = address.split('/');
  if (source === 'mistake') return problemOfMistake(id);
  if (source === 'set') return problemOfKey(id);
  const game = GAME_NAMES.find((name) => name === source);
  const puzzle = game && (await loadPuzzles(game)).find((each) => each.id === id);
  return puzzle && problemOfPuzzle(puzzle);
}

async function problemsAt(addresses: readonly string[]): Promise<Problem[]> {
  return (await Promise.all(addresses.map(problemAt))).flatMap((problem) => problem ?? []);
}

/** Those never tried, the nearest to the player's rating first. Their ids mix the themes. */
async function newProblems(game: GameName): Promise<Problem[]> {
  const rating = ratingIn(allAttempts(), game);
  const distance = (puzzle: Puzzle): number => Math.abs(ratingOfPuzzle(puzzle) - rating);
  return (await loadPuzzles(game))
    .toSorted((a, b) => distance(a) - distance(b) || a.id.localeCompare(b.id))
    .map(problemOfPuzzle)
    .filter((problem) => !attempts.get(problem.address) && !problem.isSolved());
}

/** Ten problems: those that are due again, in any game, and then new ones of `game`. */
export async function drawUpToday(game: GameName): Promise<void> {
  const problems = [
    ...(await problemsAt(dueProblems().slice(0, LENGTH))),
    ...(await newProblems(game)),
  ];
  const addresses = problems.slice(0, LENGTH).map(({ address }) => address);
  lists.set(game, { version: 1, updatedAt: Date.now(), addresses });
}

export async function today(game: GameName): Promise<Series> {
  if ((lists.get(game)?.updatedAt ?? 0) < startOfDay(Date.now())) await drawUpToday(game);
  const { updatedAt: since = 0, addresses = [] } = lists.get(game) ?? {};
  const isDone = ({ address }: Problem): boolean => {
    const tried = attempts.get(address) ?? storedMistakes.get(address.replace(/^mistake\//, ''));
    return tried !== undefined && tried.updatedAt >= since && !dueProblems().includes(address);
  };
  const problems = await problemsAt(addresses);
  return {
    title: () => puzzleWords().today.title,
    path: `/today/${game}`,
    problems: problems.map((problem) => ({ ...problem, isSolved: () => isDone(problem) })),
    pathTo: (index) => `/today/${game}/${index + 1}`,
    countsTries: true,
  };
}
