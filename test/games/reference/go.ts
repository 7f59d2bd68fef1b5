import { groupAt, keyOf, neighbours, other, piecesOf, pointName } from './grid.js';

export function referenceGo({ size, rules }) {
  const [width, height] = Array.isArray(size) ? size : [size, size];
  const past = [{ board: new Map(), turn: 'black', move: '' }];
  const now = () => past.at(-1);
  const isOver = () => past.slice(-2).every(({ move }) => move === 'pass');

  function repeats(board) {
    if (rules === 'japanese' || rules === 'korean') {
      return past.length > 1 && keyOf(past.at(-2).board) === keyOf(board);
    }
    const anyTurn = rules === 'chinese' || rules === 'tromp-taylor';
    return past.some(
      (old) =>
        old.board.size === board.size &&
        (anyTurn || old.turn !== now().turn) &&
        keyOf(old.board) === keyOf(board),
    );
  }

  function attempt(move) {
    const { turn } = now();
    if (isOver()) return 'game-over';
    if (move === 'pass') return now().board;
    if (now().board.has(move)) return 'occupied';
    const board = new Map(now().board).set(move, turn);
    for (const next of neighbours(move, width, height)) {
      if (board.get(next) !== other(turn)) continue;
      const group = groupAt(board, next, width, height);
      if (!group.breathes) group.points.forEach((point) => board.delete(point));
    }
    const own = groupAt(board, move, width, height);
    if (!own.breathes) {
      const allowed = ['new-zealand', 'tromp-taylor'].includes(rules) && own.points.size > 1;
      if (!allowed) return 'suicide';
      own.points.forEach((point) => board.delete(point));
    }
    return repeats(board) ? 'ko' : board;
  }

  const points = Array.from({ length: width * height }, (_, i) =>
    pointName(i % width, (i / width) | 0),
  );
  return {
    candidates: [...points, 'pass'],
    reasons: (moves) => moves.map(attempt).map((is) => (typeof is === 'string' ? is : null)),
    play: (move) => past.push({ board: attempt(move), turn: other(now().turn), move }),
    pieces: (color) => piecesOf(now().board, color),
  };
}
