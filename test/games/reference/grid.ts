// The references follow the rule book word for word, slowly, and share no code with src/.

export const LETTERS = 'ABCDEFGHJKLMNOPQRSTUVWXYZ';

export const other = (color) => (color === 'black' ? 'white' : 'black');
export const pointName = (x, y) => LETTERS[x] + (y + 1);
export const coordinatesOf = (name) => [LETTERS.indexOf(name[0]), Number(name.slice(1)) - 1];

export function neighbours(name, width, height) {
  const [x, y] = coordinatesOf(name);
  return [
    [x + 1, y],
    [x - 1, y],
    [x, y + 1],
    [x, y - 1],
  ]
    .filter(([a, b]) => a >= 0 && b >= 0 && a < width && b < height)
    .map(([a, b]) => pointName(a, b));
}

/** `board` maps each covered point to its colour. */
export function groupAt(board, start, width, height) {
  const points = new Set([start]);
  let breathes = false;
  for (const point of points) {
    for (const next of neighbours(point, width, height)) {
      if (!board.has(next)) breathes = true;
      if (board.get(next) === board.get(start)) points.add(next);
    }
  }
  return { points, breathes };
}

export const keyOf = (pieces) => [...pieces].map(String).sort().join(' ');

export const piecesOf = (pieces, color) =>
  [...pieces.keys()].filter((p) => pieces.get(p) === color);
