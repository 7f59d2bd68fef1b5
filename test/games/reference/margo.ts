import { keyOf, other, piecesOf } from './grid.js';

// A spot is the number xxyyzz, with x and y from 1 as in the rules, so steps are sums.
const spot = (x, y, z) => x * 10000 + y * 100 + z;
const DIAGONALS = [spot(1, 1, 0), spot(1, -1, 0), spot(-1, 1, 0), spot(-1, -1, 0)];
const SIDEWAYS = [spot(2, 0, 0), spot(-2, 0, 0), spot(0, 2, 0), spot(0, -2, 0)];
const levelOf = (at) => at % 100;
const above = (at) => DIAGONALS.map((step) => at + step + 1);
const below = (at) => (levelOf(at) ? DIAGONALS.map((step) => at + step - 1) : []);
const column = (at) =>
  String.fromCharCode(64 + Math.floor(at / 10000)) + (Math.floor(at / 100) % 100);

export function referenceMargo({ size, rules, firstCapture }) {
  const spots = new Set();
  for (let z = 0; z < size; z++) {
    for (let x = z + 1; x <= 2 * size - 1 - z; x += 2) {
      for (let y = z + 1; y <= 2 * size - 1 - z; y += 2) spots.add(spot(x, y, z));
    }
  }
  const past = [{ board: new Map(), turn: 'white' }];
  const now = () => past.at(-1);

  function groupAt(board, start) {
    const color = board.get(start);
    const buried = (at) => board.has(at + 2);
    const cut = (a, b) =>
      above(a).filter((over) => above(b).includes(over) && board.get(over) === other(color))
        .length === 2;
    const balls = new Set([start]);
    for (const ball of buried(start) ? [] : balls) {
      const beside = SIDEWAYS.map((step) => ball + step).filter((next) => !cut(ball, next));
      for (const next of [...above(ball), ...below(ball), ...beside]) {
        if (board.get(next) === color && !buried(next)) balls.add(next);
      }
    }
    const besideHole = (ball) =>
      SIDEWAYS.some((step) => spots.has(ball + step) && !board.has(ball + step));
    return {
      balls,
      free: [...balls].some((ball) => levelOf(ball) === 0 && !buried(ball) && besideHole(ball)),
    };
  }

  function sweep(board, color, placed) {
    const judged = new Set(groupAt(board, placed).balls);
    const marked = [];
    for (const ball of piecesOf(board, color)) {
      if (judged.has(ball)) continue;
      const { balls, free } = groupAt(board, ball);
      balls.forEach((each) => judged.add(each));
      if (!free) marked.push(...balls);
    }
    const before = board.size;
    for (const ball of marked.sort((a, b) => levelOf(b) - levelOf(a))) {
      if (!above(ball).some((over) => board.has(over))) board.delete(ball);
    }
    return board.size < before;
  }

  function attempt(move) {
    if (move === 'pass') return 'must-play';
    const { turn } = now();
    const inColumn = [...spots].filter((at) => column(at) === move);
    if (inColumn.length === 0) return 'off-board';
    const has = (at) => now().board.has(at);
    const open = inColumn.find((at) => !has(at) && below(at).every(has));
    if (!open) return inColumn.some(has) ? 'occupied' : 'unsupported';
    const board = new Map(now().board).set(open, turn);
    if (sweep(board, other(turn), open)) {
      if (rules === 'standard' && sweep(new Map(board), turn, open)) return 'suicide';
      let color = turn;
      while (rules === 'browne' && sweep(board, color, open)) color = other(color);
    }
    if (!groupAt(board, open).free) return 'suicide';
    const repeats = (old) =>
      old.turn !== turn && old.board.size === board.size && keyOf(old.board) === keyOf(board);
    return past.some(repeats) ? 'ko' : board;
  }

  return {
    candidates: [...new Set([...spots].map(column)), 'B1', 'pass'],
    reasons(moves) {
      const reasons = moves.map(attempt).map((is) => (typeof is === 'string' ? is : null));
      const captured = now().board.size < past.length - 1;
      const isOver = (firstCapture && captured) || !reasons.includes(null);
      return isOver ? moves.map(() => 'game-over') : reasons;
    },
    play: (move) => past.push({ board: attempt(move), turn: other(now().turn) }),
    pieces: (color) => piecesOf(now().board, color).map((at) => `${column(at)}@${levelOf(at)}`),
  };
}
