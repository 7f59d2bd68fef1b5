import { GAME_NAMES } from '../games/registry.js';
import { HomeScreen } from './screens/home.js';
import { MyGamesScreen } from './screens/my-games.js';
import { PlayScreen } from './screens/play.js';
import { SettingsScreen } from './screens/settings.js';
import { cameFrom, type Route } from './shell/router.js';

const friend = () => import('./friend/screens.js');
const lessons = () => import('./learn/screens/index.js');
const puzzles = () => import('./puzzles/screens/index.js');
const review = () => import('./review/routes.js');

/** Every screen, by the path after `#`. Links live on, so a path is never renamed. */
export const ROUTES: readonly Route[] = [
  { path: /^\/?$/, open: () => new HomeScreen() },
  { path: /^\/play\/([\w-]+)$/, open: (id) => new PlayScreen(id) },
  { path: /^\/games$/, open: () => new MyGamesScreen() },
  { path: /^\/settings$/, open: () => new SettingsScreen(cameFrom()) },
  { path: /^\/open$/, open: async () => (await review()).openScreen() },
  {
    path: /^\/review\/(\w+)\/(.*)$/,
    open: async (kind, id) => (await review()).recordScreen(kind, id),
  },
  { path: /^\/mistakes$/, open: async () => (await review()).mistakesScreen() },
  { path: /^\/mistakes\/(\w+)$/, open: async (id) => (await puzzles()).openMistake(id) },
  { path: /^\/progress$/, open: async () => (await review()).progressScreen() },
  ...GAME_NAMES.map((game) => ({
    path: new RegExp(`^/friend/new/${game}$`),
    open: async () => new (await friend()).NewFriendScreen(game),
  })),
  {
    path: /^\/friend\/([\w-]+)(?:\/([\w-]*))?$/,
    open: async (id, invite) => new (await friend()).FriendScreen(id, invite),
  },
  { path: /^\/link\/(.*)$/, open: async (text) => (await friend()).openLetter(text) },
  { path: /^\/link-game\/(\w+)$/, open: async (id) => new (await friend()).LinkGameScreen(id) },
  { path: /^\/learn\/blockgo\/exercises$/, open: async () => (await lessons()).openExercises() },
  { path: /^\/learn\/([\w-]+)$/, open: async (course) => (await lessons()).openCourse(course) },
  {
    path: /^\/learn\/([\w-]+)\/([\w-]+)$/,
    open: async (course, id) => (await lessons()).openLesson(course, id),
  },
  {
    path: /^\/why\/(\w+)\/([\w-]+)$/,
    open: async (game, reason) => (await lessons()).openWhy(game, reason),
  },
  { path: /^\/rules\/(\w+)$/, open: async (game) => (await lessons()).openRules(game) },
  {
    path: /^(\/puzzles(?:\/(\w+)(?:\/.+)?)?)$/,
    open: async (path, game) => (await puzzles()).openPuzzles(path, game),
  },
  {
    path: /^(\/today(?:\/(\w+)(?:\/.+)?)?)$/,
    open: async (path, game) => (await puzzles()).openToday(path, game),
  },
  { path: /^\/sets\/link\/(.*)$/, open: async (text) => (await puzzles()).openSetLink(text) },
  {
    path: /^(\/sets\/([\w-]+)(?:\/.+)?)$/,
    open: async (path, id) => (await puzzles()).openSet(path, id),
  },
  {
    path: /^\/players$/,
    open: async () => new (await import('./players/players-screen.js')).PlayersScreen(cameFrom()),
  },
];
