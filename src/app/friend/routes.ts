import { GAME_NAMES } from '../../games/registry.js';
import type { Route } from '../shell/router.js';

const screens = () => import('./screens.js');

export const FRIEND_ROUTES: readonly Route[] = [
  ...GAME_NAMES.map((game) => ({
    path: new RegExp(`^/friend/new/${game}$`),
    open: async () => new (await screens()).NewFriendScreen(game),
  })),
  {
    path: /^\/friend\/([\w-]+)(?:\/([\w-]*))?$/,
    open: async (id, invite) => new (await screens()).FriendScreen(id, invite),
  },
  { path: /^\/link\/(.*)$/, open: async (text) => (await screens()).openLetter(text) },
  { path: /^\/link-game\/(\w+)$/, open: async (id) => new (await screens()).LinkGameScreen(id) },
];
