import type { Route } from '../shell/router.js';

const lessons = () => import('./screens/index.js');
const puzzles = () => import('../puzzles/screens.js');

export const LEARN_ROUTES: readonly Route[] = [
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
  { path: /^\/puzzles(?:\/(\w+))?$/, open: async (game) => (await puzzles()).openList(game) },
  {
    path: /^\/puzzles\/(\w+)\/(\w+)$/,
    open: async (game, id) => (await puzzles()).openPuzzle(game, id),
  },
];
