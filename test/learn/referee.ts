// A second opinion on the puzzles' search: plain minimax on the rules, sharing none of its code.
import { colorOf, otherColor, sideOf } from '../../src/core/color.js';
import { areaOf } from '../../src/puzzles/proof/life-opponent.js';
import { Minimax } from '../support/minimax.js';

function played(game, move) {
  const after = game.clone();
  after.play(move);
  return after;
}

/** What each game holds at a piece's place. */
const CONTENT = {
  blockgo: ({ layout: { board } }, { x, y }) => board.cells[board.grid.pointAt(x, y)],
  go: ({ board }, { x, y }) => board.cells[board.grid.pointAt(x, y)],
  margo: ({ stack, pyramid }, { x, y, z }) => stack.balls[pyramid.spotAt(x, y, z)],
};

/** The points inside a life-and-death puzzle's wall, and how many are not the marked chain's. */
export function insideOf({ position }, goal) {
  const stone = position.parseMove(goal.marked[0]);
  const { points } = areaOf(position, goal);
  return { stone, points, free: points.size - position.board.groupSize(stone) };
}

function lifeReferee(start, goal) {
  const { stone, points } = insideOf(start, goal);
  const { grid } = start.position;
  const all = Array.from(grid.points);
  const wanted = goal.kind === 'kill' ? ['dead'] : ['alive', 'seki'];
  return {
    isRight(line) {
      const { board, turn, koPoint } = line.reduce(played, start).position;
      const cells = all.map((at) => (points.has(at) ? '.XO' : '-xo')[board.cells[at]]);
      const defender = ' XO'[start.position.board.cells[stone]];
      const minimax = new Minimax(cells.join(''), grid.width, all.indexOf(stone), {
        defender,
        bentFourDies: true,
      });
      const { outcome } = minimax.solve(' XO'[turn], all.indexOf(koPoint));
      return wanted.includes(outcome) || (goal.byKo === true && outcome === 'ko');
    },
    movesAfter: (line) =>
      line
        .reduce(played, start)
        .legalMoves()
        .filter((move) => points.has(start.position.parseMove(move))),
  };
}

export function referee(start, goal) {
  if (goal.kind === 'kill' || goal.kind === 'live') return lifeReferee(start, goal);
  const { kind, marked, moves } = goal;
  const learner = start.turn;
  const seeker = kind === 'escape' ? otherColor(learner) : learner;
  const { game: name } = start.options;
  const pieces = start.kind.pieces(start.position).filter((piece) => marked.includes(piece.name));
  const target = name === 'go' && marked.length === 1 && start.position.parseMove(marked[0]);
  const known = new Map();
  const spare = [];

  /** True once `who` has won, false once they cannot, and null until then. */
  function outcome(position, left, who) {
    if (kind === 'win') return position.isOver() ? position.winner() === who : null;
    const stands = pieces.every((piece) => CONTENT[name](position, piece) === sideOf(piece.color));
    if (!stands) return kind !== 'connect';
    // In Go the group's owner can pass while its liberties are filled one by one.
    if (marked.length === 1)
      return target && position.board.libertyCount(target) > left ? false : null;
    const isJoined = start.kind
      .groups(position)
      .some((group) => group.pieces.filter((piece) => marked.includes(piece.name)).length === 2);
    return isJoined === (kind === 'connect') || null;
  }

  function wins(position, left, who, depth = 0) {
    const settled = outcome(position, left, who);
    if (settled !== null) return settled;
    const seeking = colorOf(position.turn) === who;
    if (position.isOver() || (left === 0 && (seeking || kind !== 'win'))) return false;
    const { hashLow, hashHigh, koPoint, passes, turn } = position;
    const key = name === 'go' && `${hashLow} ${hashHigh} ${koPoint} ${passes} ${turn} ${left}`;
    if (known.has(key)) return known.get(key);
    const [next, listed] = (spare[depth] ??= [
      position.clone(),
      new Int32Array(position.moveLimit),
    ]);
    const legal = [...listed.subarray(0, position.listMoves(listed))];
    const liberties = target ? position.board.libertiesOf(target) : [];
    const ordered = new Set([...liberties.filter((move) => legal.includes(move)), ...legal]);
    const result = [...ordered][seeking ? 'some' : 'every']((move) => {
      next.copyFrom(position);
      next.playAssumingLegal(move);
      return wins(next, seeking ? left - 1 : left, who, depth + 1);
    });
    if (key) known.set(key, result);
    return result;
  }

  return {
    /** Whether the learner reaches the goal after `line`, which starts with the learner's move. */
    isRight(line) {
      const bySeeker = line.filter((_, ply) => (ply % 2 === 0) === (seeker === learner)).length;
      const { position } = line.reduce(played, start);
      return wins(position, Math.max(0, moves - bySeeker), seeker) === (seeker === learner);
    },
    /** For an endgame: whether after `line` the game is drawn, or the opponent can force a win. */
    isLost(line) {
      const { position, result } = line.reduce(played, start);
      return result ? result.winner !== learner : wins(position, moves, otherColor(learner));
    },
    movesAfter: (line) => line.reduce(played, start).legalMoves(),
  };
}
