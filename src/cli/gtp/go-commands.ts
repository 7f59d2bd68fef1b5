import { mostHandicapStones } from '../../games/go/handicap.js';
import type { GoPosition } from '../../games/go/position.js';
import type { Grid } from '../../games/grid/grid.js';
import { dragonStatus } from './dragon-status.js';
import { freeHandicap, starPoints } from './handicap.js';
import { formatKataRules, namedRules, parseKataRules, type AskedRules } from './rules.js';
import type { Handlers, Session } from './session.js';
import { GtpError, parseCount } from './syntax.js';

const WRONG_COUNT = 'invalid number of stones';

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

  dragon_status: dragonStatus,

  'kgs-rules': (session, [name = '']) => setRules(session, namedRules(name)),
  'kata-set-rules': (session, words) => setRules(session, parseKataRules(words.join(' '))),
  'kata-get-rules': ({ rules }) => rules && formatKataRules(rules.asked),
};
