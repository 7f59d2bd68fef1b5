import { FRIEND_ROUTES } from './friend/routes.js';
import { LEARN_ROUTES } from './learn/routes.js';
import { HomeScreen } from './screens/home.js';
import { MyGamesScreen } from './screens/my-games.js';
import { PlayScreen } from './screens/play.js';
import { SettingsScreen } from './screens/settings.js';
import type { Route } from './shell/router.js';

const review = () => import('./review/routes.js');

/** Every screen, by the path after `#`. Links live on, so a path is never renamed. */
export const ROUTES: readonly Route[] = [
  { path: /^\/?$/, open: () => new HomeScreen() },
  { path: /^\/play\/([\w-]+)$/, open: (id) => new PlayScreen(id) },
  { path: /^\/games$/, open: () => new MyGamesScreen() },
  { path: /^\/settings$/, open: () => new SettingsScreen() },
  { path: /^\/open$/, open: async () => (await review()).openScreen() },
  {
    path: /^\/review\/(\w+)\/(.*)$/,
    open: async (kind, id) => (await review()).recordScreen(kind, id),
  },
  { path: /^\/mistakes(?:\/(\w+))?$/, open: async (id) => (await review()).mistakesScreen(id) },
  ...FRIEND_ROUTES,
  ...LEARN_ROUTES,
];
