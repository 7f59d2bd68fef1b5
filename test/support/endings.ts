import { createGame } from '../../src/index.js';

const COLUMNS = 'ABCDEFGHJKLMNOPQRSTUVWXYZ';

/** A Go game set up from a diagram, in which `x` and `o` are the dead stones of `X` and `O`. */
export function finishedBoard(diagram, options = {}) {
  const rows = diagram
    .trim()
    .split('\n')
    .map((row) => row.trim().split(' '));
  const marked = (marks) =>
    rows.flatMap((row, y) =>
      row.flatMap((mark, x) => (marks.includes(mark) ? `${COLUMNS[x]}${rows.length - y}` : [])),
    );
  const size = [rows[0].length, rows.length];
  const setup = { black: marked('Xx'), white: marked('Oo') };
  return { game: createGame({ game: 'go', size, setup, ...options }), dead: marked('xo') };
}
