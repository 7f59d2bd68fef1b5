import { fixedHandicap, mostHandicapStones } from '../../games/go/handicap.js';
import type { GoPosition } from '../../games/go/position.js';
import type { Grid } from '../../games/grid/grid.js';
import { formatKataRules, namedRules, parseKataRules, type AskedRules } from './rules.js';
import type { Handlers, Session } from './session.js';
import { GtpError, parseCount } from './syntax.js';

const WRONG_COUNT = 'invalid number of stones';
/** A free handicap stone avoids the first two lines while it can. */
const BEST_INSET = 2;

function emptyGrid({ game }: Session): Grid {
  if (!game.isEmpty) throw new GtpError('board not empty');
  return (game.position as GoPosition).grid;
}

function setHandicap(session: Session, black: string[]): void {
  const changes = { handicap: black.length, setup: { black, turn: 'white' as const } };
  session.game = session.game.cleared(changes, 'bad vertex list');
}

function placeHandicap(session: Session, grid: Grid, points: number[]): string {
  const stones = points.map((point) => grid.names[point]);
  setHandicap(session, stones);
  return stones.join(' ');
}

function starPoints(grid: Grid, count: number): number[] {
  return fixedHandicap(grid.width, grid.height, count).map(({ x, y }) => grid.pointAt(x, y));
}

/** The star points, and after them the points with the most room around them. */
function freeHandicap(grid: Grid, count: number): number[] {
  const { width, height } = grid;
  const points = starPoints(grid, Math.min(count, mostHandicapStones(width, height)));
  const room = (point: number): number => {
    const { x, y } = grid.placeOf(point);
    const inset = Math.min(x, y, width - 1 - x, height - 1 - y, BEST_INSET);
    const gaps = points.map((other) => Math.hypot(x - grid.xOf(other), y - grid.yOf(other)));
    return Math.min(width + height, ...gaps) * (inset + 1) ** 2;
  };
  while (points.length < count) {
    const rooms = Array.from(grid.points, room);
    points.push(grid.points[rooms.indexOf(Math.max(...rooms))]);
  }
  return points;
}

function setRules(session: Session, rules: AskedRules | undefined): void {
  if (!rules) throw new GtpError('unknown rules');
  session.game = session.game.withOptions({ rules: rules.played });
  session.rules = rules;
}

/** The commands that mean nothing in the other games. */
export const GO_COMMANDS: Handlers = {
  fixed_handicap(session, [word]) {
    const count = parseCount(word);
    const grid = emptyGrid(session);
    const most = mostHandicapStones(grid.width, grid.height);
    if (count < 2 || count > most) throw new GtpError(WRONG_COUNT);
    return placeHandicap(session, grid, starPoints(grid, count));
  },
  place_free_handicap(session, [word]) {
    const count = parseCount(word);
    const grid = emptyGrid(session);
    if (count < 2 || count >= grid.points.length) throw new GtpError(WRONG_COUNT);
    return placeHandicap(session, grid, freeHandicap(grid, count));
  },
  set_free_handicap(session, words) {
    emptyGrid(session);
    if (words.length === 0) throw new GtpError('bad vertex list');
    setHandicap(session, words);
  },

  'kgs-rules': (session, [name = '']) => setRules(session, namedRules(name)),
  'kata-set-rules': (session, words) => setRules(session, parseKataRules(words.join(' '))),
  'kata-get-rules': ({ rules }) => rules && formatKataRules(rules.asked),
};
