// Life and death by brute force, on strings, with none of the solver's code or short cuts.
// A board is its rows joined, with X, O and '.'; the wall, which cannot be captured, is x or o.
const THREATS = 3;
const PASS = -1;
const other = (side) => (side === 'X' ? 'O' : 'X');

/** Every position that can be reached is listed, and results are carried back from the ends. */
export class Minimax {
  constructor(
    board,
    width,
    target,
    { suicide = false, defender = board[target], bentFourDies = false } = {},
  ) {
    Object.assign(this, { board, width, target, suicide, defender, bentFourDies });
    this.near = Array.from(board, (_, at) =>
      [
        at % width > 0 ? at - 1 : -1,
        (at + 1) % width > 0 ? at + 1 : -1,
        at - width,
        at + width,
      ].filter((each) => each >= 0 && each < board.length),
    );
    this.successors = new Map();
  }

  /** The chain at `start`, if it has no liberty and does not touch its own wall. */
  breathless(cells, start) {
    const chain = [start];
    for (const at of chain) {
      for (const next of this.near[at]) {
        if (cells[next] === '.' || cells[next] === cells[start].toLowerCase()) return [];
        if (cells[next] === cells[start] && !chain.includes(next)) chain.push(next);
      }
    }
    return chain;
  }

  /** Three along one edge from the corner, and one along the other. */
  isBentFour(points) {
    const corner = points.find((at) => this.near[at].length === 2);
    const isOnEdges = points.every((at) => this.near[at].length < 4);
    return (
      points.length === 4 && isOnEdges && this.near[corner]?.every((at) => points.includes(at))
    );
  }

  movesOn(board, side) {
    const key = board + side;
    if (this.successors.has(key)) return this.successors.get(key);
    const moves = [{ move: PASS, board, ko: PASS, taken: 0 }];
    for (let move = 0; move < board.length; move++) {
      if (board[move] !== '.') continue;
      const cells = [...board];
      cells[move] = side;
      const enemies = this.near[move].filter((at) => cells[at] === other(side));
      const taken = [...new Set(enemies.flatMap((at) => this.breathless(cells, at)))];
      for (const at of taken) cells[at] = '.';
      const lost = this.breathless(cells, move);
      if (lost.length > 0 && (!this.suicide || lost.length === 1)) continue;
      for (const at of lost) cells[at] = '.';
      const isShut = (at) => at === taken[0] || cells[at].toUpperCase() === other(side);
      const ko = taken.length === 1 && this.near[move].every(isShut) ? taken[0] : PASS;
      moves.push({
        move,
        board: cells.join(''),
        ko,
        taken: taken.length,
        isBentFour: this.isBentFour(taken),
      });
    }
    this.successors.set(key, moves);
    return moves;
  }

  options({ board, turn, ko, threats }, koWinner) {
    const isGone = board[this.target] !== this.defender;
    const isSnapback = ({ move, taken }) => move === this.target && taken > 1;
    const isShutIn = this.near[this.target].every((at) => board[at] !== '.');
    return this.movesOn(board, turn)
      .filter((each) => !isGone || (turn === this.defender && isShutIn && isSnapback(each)))
      .filter(({ move }) => move === PASS || move !== ko || (turn === koWinner && threats > 0))
      .map((next) => {
        const left = threats - Number(next.move !== PASS && next.move === ko);
        const losesThreats =
          this.bentFourDies && next.isBentFour && turn === koWinner && turn === this.defender;
        return { ...next, turn: other(turn), threats: losesThreats ? 0 : left };
      });
  }

  /** Whether no number of moves in a row lets the attacker take the target. */
  isSafe(board) {
    const boards = new Set([board]);
    for (const each of boards) {
      if (each[this.target] !== this.defender) return false;
      for (const next of this.movesOn(each, other(this.defender))) boards.add(next.board);
    }
    return true;
  }

  /** For the start and for each first move, whether `seeker` can force its goal. */
  forces(seeker, koWinner, turn, ko) {
    const nodes = new Map();
    const nodeOf = (state) => {
      const key = `${state.board}${state.turn}${state.ko} ${state.threats}`;
      if (!nodes.has(key)) nodes.set(key, { state, parents: [] });
      return nodes.get(key);
    };
    const start = { board: this.board, turn, ko, threats: THREATS };
    const firsts = this.options(start, koWinner).map((next) => [next.move, nodeOf(next)]);
    const safety = new Map();
    const won = [];
    for (const node of nodes.values()) {
      const { board } = node.state;
      if (!safety.has(board)) safety.set(board, this.isSafe(board));
      const options = safety.get(board) ? [] : this.options(node.state, koWinner);
      if (options.length === 0 && safety.get(board) === (seeker === this.defender)) won.push(node);
      node.needed = options.length && (node.state.turn === seeker ? 1 : options.length);
      for (const next of options) nodeOf(next).parents.push(node);
    }
    for (const node of won) {
      node.isWon = true;
      for (const parent of node.parents) if (--parent.needed === 0) won.push(parent);
    }
    return new Map(firsts.map(([move, node]) => [move, node.isWon === true]));
  }

  /** The outcome with `turn` to move, and the moves that reach it unless a pass does. */
  solve(turn, ko = PASS) {
    const [defender, attacker] = [this.defender, other(this.defender)];
    const lives = this.forces(defender, attacker, turn, ko);
    const diesInKo = this.forces(attacker, attacker, turn, ko);
    const dies = this.forces(attacker, defender, turn, ko);
    const outcomeAfter = (move) =>
      lives.get(move) ? 'alive' : dies.get(move) ? 'dead' : diesInKo.get(move) ? 'ko' : 'seki';
    const order = ['dead', 'ko', 'seki', 'alive'];
    const reaching = (outcome) =>
      [...lives.keys()].filter((move) => outcomeAfter(move) === outcome);
    if (lives.size === 0) return { outcome: 'dead', moves: [] };
    const outcome = (turn === defender ? order.toReversed() : order).find(
      (each) => reaching(each).length,
    );
    return {
      outcome,
      moves: lives.has(PASS) && outcomeAfter(PASS) === outcome ? [] : reaching(outcome),
    };
  }
}
