import { GAME_NAMES, type GameName } from '../../../games/registry.js';
import { LinkError, unpackSgf } from '../../../records/link.js';
import { parseRecords } from '../../../records/parse.js';
import { reviewWords } from '../../review/words/words.js';
import { MessageScreen, type Screen } from '../../shell/screen.js';
import { dueProblems, gameToPractise } from '../attempts.js';
import { builtIn } from '../built-in.js';
import { problemOfMistake } from '../mistakes.js';
import type { Series } from '../problem.js';
import { seriesOfSet } from '../sets/series.js';
import { solveRecords } from '../sets/opening.js';
import { problemSets } from '../sets/stored.js';
import { today } from '../today.js';
import { puzzleWords } from '../current-words.js';
import { PuzzleListScreen } from './list-screen.js';
import { SeriesScreen } from './series-screen.js';
import { SetScreen } from './set-screen.js';
import { TodayScreen } from './today-screen.js';
import { TrainerScreen } from './trainer-screen.js';
import { WorksheetScreen } from './worksheet-screen.js';

const gameNamed = (name: string = gameToPractise()): GameName | undefined =>
  GAME_NAMES.find((game) => game === name);

/** What `path` names within a series: one of its problems, or its worksheet. */
function within(series: Series, path: string): Screen | null {
  const index = series.problems.findIndex((_, at) => series.pathTo(at) === path);
  if (index >= 0) return new TrainerScreen(series, index);
  const first = Number(/^\/print\/(\d+)$/.exec(path.slice(series.path.length))?.[1]) - 1;
  return series.problems[first] ? new WorksheetScreen(series, first) : null;
}

export async function openPuzzles(path: string, name?: string): Promise<Screen | null> {
  const game = gameNamed(name);
  if (!game) return null;
  const puzzles = await builtIn(game);
  const { all, grades, themes } = puzzles;
  if (!name || path === all.path) return new PuzzleListScreen(game, puzzles);
  const series = [...grades, ...themes].find((each) => `${path}/`.startsWith(`${each.path}/`));
  return series?.path === path
    ? new SeriesScreen(series, `#${all.path}`)
    : within(series ?? all, path);
}

export async function openToday(path: string, name?: string): Promise<Screen | null> {
  const game = gameNamed(name);
  if (!game) return null;
  const series = await today(game);
  return !name || path === series.path ? new TodayScreen(series, game) : within(series, path);
}

export function openSet(path: string, id: string): Screen | null {
  const set = problemSets.get(id);
  if (!set?.problems.length) return new MessageScreen(() => puzzleWords().sets.missing);
  return path === `/sets/${id}` ? new SetScreen(id, set) : within(seriesOfSet(id, set), path);
}

export async function openSetLink(text: string): Promise<Screen | null> {
  const refusal = (code: LinkError['code']): Screen =>
    new MessageScreen(() => reviewWords().open.links[code]);
  try {
    return (await solveRecords(parseRecords(await unpackSgf(text)))) ? null : refusal('damaged');
  } catch (error) {
    return refusal(error instanceof LinkError ? error.code : 'damaged');
  }
}

/** One of My mistakes, and after it those that are due. */
export function openMistake(id: string): Screen {
  const due = dueProblems().flatMap((address) => /^mistake\/(.*)/.exec(address)?.[1] ?? []);
  const [problem, ...others] = [id, ...due.filter((other) => other !== id)].map(problemOfMistake);
  if (!problem) return new MessageScreen(() => reviewWords().mistakes.missing);
  const problems = [problem, ...others.flatMap((other) => other ?? [])];
  const pathTo = (index: number): string => problems[index].address.replace('mistake', '/mistakes');
  const title = (): string => reviewWords().mistakes.title;
  return new TrainerScreen({ title, path: '/mistakes', problems, pathTo, isUnnumbered: true }, 0);
}
