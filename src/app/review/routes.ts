import { COLORS } from '../../core/color.js';
import { seatOf } from '../../match/match.js';
import { LinkError, unpackSgf } from '../../records/link.js';
import { parseRecords } from '../../records/parse.js';
import { recordOfMatch } from '../screens/after-game.js';
import { cameFrom, go } from '../shell/router.js';
import { MessageScreen, type Screen } from '../shell/screen.js';
import { matchOf, savedGames } from '../storage/saved-games.js';
import { words } from '../words/words.js';
import { FiguresScreen } from './figures-screen.js';
import { newRecord } from './library/entry.js';
import { OpenScreen } from './library/open-screen.js';
import { findRecord, keepRecord } from './library/opening.js';
import { MistakesScreen } from './mistakes-screen.js';
import { ownReports, ProgressScreen } from './progress-screen.js';
import { ReviewScreen } from './review-screen.js';
import { titleOf } from './views/parts.js';
import { reviewWords } from './words/words.js';
import { workspaceFor } from './workspaces.js';
import './review.css';

const missing = (): Screen => new MessageScreen(() => reviewWords().open.missing);

async function reviewScreen(id: string, back: string, analyses: boolean): Promise<Screen> {
  const workspace = await workspaceFor(id);
  return workspace ? new ReviewScreen(workspace, { back, analyses }) : missing();
}

/** A game of My games. Its edits are kept apart from it, so that the game itself can go on. */
async function savedGame(gameId: string): Promise<Screen> {
  const saved = savedGames.get(gameId);
  const match = saved && matchOf(saved);
  if (!saved || !match) return new MessageScreen(() => words().play.missing);
  const id = `${gameId}-${saved.actions.length}`;
  if (!(await findRecord(id))) {
    const here = COLORS.filter((color) => saved.players[seatOf(match, color)].kind === 'here');
    const record = await recordOfMatch(match, saved.players, saved.createdAt);
    await keepRecord(newRecord(record), { id, player: here.length === 1 ? here[0] : 'both' });
  }
  return reviewScreen(id, `#/play/${gameId}`, true);
}

/** The link gives way to the record's own address, so that a reload keeps any edits. */
async function linkedRecord(text: string): Promise<Screen | null> {
  try {
    const [record] = parseRecords(await unpackSgf(text));
    go(`/review/record/${await keepRecord(newRecord(record))}`, { replace: true });
    return null;
  } catch (error) {
    const code = error instanceof LinkError ? error.code : 'damaged';
    return new MessageScreen(() => reviewWords().open.links[code]);
  }
}

async function figures(id: string): Promise<Screen> {
  const workspace = await workspaceFor(id);
  if (!workspace) return missing();
  const { editor, summary, keeper } = workspace;
  return new FiguresScreen(
    editor,
    titleOf(summary, keeper.entry.fileName),
    `#/review/record/${id}`,
  );
}

/** The screens at `#/review/KIND/ID`. */
const KINDS = new Map<string, (id: string) => Promise<Screen | null>>([
  ['record', (id) => reviewScreen(id, '#/open', false)],
  ['analyse', (id) => reviewScreen(id, '#/', true)],
  ['game', savedGame],
  ['link', linkedRecord],
  ['figures', figures],
]);

export const recordScreen = async (kind: string, id: string): Promise<Screen | null> =>
  KINDS.get(kind)?.(id) ?? null;

export const openScreen = (): Screen => new OpenScreen();

export const progressScreen = async (): Promise<Screen> =>
  new ProgressScreen(await ownReports(), cameFrom());

export const mistakesScreen = (): Screen => new MistakesScreen();
