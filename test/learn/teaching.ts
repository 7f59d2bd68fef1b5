import { BLOCKGO_TEACHING } from '../../src/app/learn/courses/blockgo.js';
import { GO_TEACHING } from '../../src/app/learn/courses/go.js';
import { MARGO_TEACHING } from '../../src/app/learn/courses/margo.js';

export const TEACHING = { blockgo: BLOCKGO_TEACHING, go: GO_TEACHING, margo: MARGO_TEACHING };

export const COURSES = Object.fromEntries(
  Object.values(TEACHING).flatMap(({ courses }) => courses.map((course) => [course.name, course])),
);

export const RULES = Object.fromEntries(
  Object.entries(TEACHING).map(([game, { rules }]) => [game, rules]),
);
