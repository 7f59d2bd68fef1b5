import { fillGoOptions } from '../../../src/games/go/options.js';
import { startGo } from '../../../src/games/go/start.js';
import { Grid } from '../../../src/games/grid/grid.js';

const cellsOf = (diagram) =>
  diagram
    .trim()
    .split('\n')
    .map((row) => row.trim().split(' '))
    .reverse();

/** The names of the points that hold one of `symbols`, from the lower left. */
export function pointsMarked(diagram, symbols) {
  const rows = cellsOf(diagram);
  const { points, names } = Grid.of(rows[0].length, rows.length);
  return rows
    .flat()
    .flatMap((symbol, index) => (symbols.includes(symbol) ? [names[points[index]]] : []));
}

/** X and x are Black, O and o are White, and anything else is empty. */
export function positionOf(diagram, { turn = 'black', ...options } = {}) {
  const rows = cellsOf(diagram);
  const setup = { black: pointsMarked(diagram, 'Xx'), white: pointsMarked(diagram, 'Oo'), turn };
  return startGo(
    fillGoOptions({ game: 'go', size: [rows[0].length, rows.length], setup, ...options }),
  );
}

export function positionAfter(moves, options = {}) {
  const position = startGo(fillGoOptions({ game: 'go', size: 9, ...options }));
  for (const move of moves.match(/\S+/g) ?? [])
    position.playAssumingLegal(position.parseMove(move));
  return position;
}
