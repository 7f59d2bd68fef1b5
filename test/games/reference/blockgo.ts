import { coordinatesOf, groupAt, keyOf, neighbours, other, piecesOf, pointName } from './grid.js';

function squaresOf(block) {
  const [[left, bottom], [right, top] = [left, bottom]] = block.split('-').map(coordinatesOf);
  const squares = [];
  for (let x = left; x <= right; x++) for (let y = bottom; y <= top; y++) squares.push([x, y]);
  const shape = String([right - left + 1, top - bottom + 1].sort());
  return { shape, squares: squares.map(([x, y]) => pointName(x, y)) };
}

export function referenceBlockGo({ size, blocks, freePass }) {
  const past = [{ laid: new Map(), turn: 'black', move: '' }];
  const now = () => past.at(-1);
  const inSet = (shape) =>
    blocks.find((pile) => String([...pile.shape].sort()) === shape)?.count ?? 0;
  const total = blocks.reduce((sum, pile) => sum + pile.count, 0);
  const isOver = () =>
    past.slice(-2).every(({ move }) => move === 'pass') ||
    ['black', 'white'].some((color) => piecesOf(now().laid, color).length === total);

  function attempt(move) {
    const { turn } = now();
    const { shape, squares } = squaresOf(move);
    const used = piecesOf(now().laid, turn).filter((block) => squaresOf(block).shape === shape);
    if (used.length >= inSet(shape)) return 'no-block';
    const board = new Map();
    for (const [block, color] of now().laid)
      squaresOf(block).squares.forEach((s) => board.set(s, color));
    if (squares.some((square) => board.has(square))) return 'occupied';
    squares.forEach((square) => board.set(square, turn));
    if (!groupAt(board, squares[0], size, size).breathes) return 'suicide';
    const laid = new Map(now().laid).set(move, turn);
    const touched = squares.flatMap((square) => neighbours(square, size, size));
    for (const start of touched.filter((square) => board.get(square) === other(turn))) {
      const { points, breathes } = groupAt(board, start, size, size);
      for (const block of laid.keys())
        if (!breathes && points.has(block.split('-')[0])) laid.delete(block);
    }
    const repeats = (old) =>
      old.turn !== turn && old.laid.size === laid.size && keyOf(old.laid) === keyOf(laid);
    return past.some(repeats) ? 'ko' : laid;
  }

  const rectangles = [];
  for (let corner = 0; corner < size * size; corner++) {
    const [x, y] = [corner % size, (corner / size) | 0];
    for (let extent = 0; extent < 9; extent++) {
      const [right, top] = [x + (extent % 3), y + ((extent / 3) | 0)];
      const far = extent === 0 ? '' : `-${pointName(right, top)}`;
      if (right < size && top < size) rectangles.push(pointName(x, y) + far);
    }
  }

  return {
    candidates: [...rectangles, 'pass'],
    reasons(moves) {
      if (isOver()) return moves.map(() => 'game-over');
      const placed = rectangles.map(attempt).map((is) => (typeof is === 'string' ? is : null));
      return [...placed, freePass || !placed.includes(null) ? null : 'must-play'];
    },
    play: (move) =>
      past.push({
        laid: move === 'pass' ? now().laid : attempt(move),
        turn: other(now().turn),
        move,
      }),
    pieces: (color) => piecesOf(now().laid, color),
  };
}
