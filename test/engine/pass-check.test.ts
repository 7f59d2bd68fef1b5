import { expect, test } from 'vitest';
import { createGame } from '../../src/games/registry.js';
import { localService } from './support.js';

/** The board looks finished, but a shortage of liberties loses over ten points after a pass. */
const ENDINGS = [
  {
    defences: ['L1', 'M1', 'M2'],
    moves: `
      K11 K10 L10 D10 J11 L9 K4 D4 K9 L8 M10 L4 L3 L5 M3 F3 K5 K6 L6 M6 J6 L7 J3 B10 E11 J7 E10
      E9 C4 C5 C3 B5 D9 D11 E2 F2 E3 F4 E4 E5 F5 H6 G5 D5 C2 H4 G7 H5 F7 B4 G4 H3 C9 D12 H8 D3
      H2 G3 E8 E12 G11 F11 F10 B9 D2 A2 F12 C7 M9 J9 K8 J8 J10 M4 H1 F1 M8 N2 N3 D8 G1 N4 A3 B3
      B2 C8 J5 M7 K2 H7 F9 J4 K3 K7 H9 E6 G6 F13 G13 E13 A1 C1 E7 C10 N8 N7 E9 D7 K10 L12 F6 G2`,
  },
  {
    defences: ['N5'],
    moves: `
      C10 K4 C4 L10 L3 L4 K10 K11 J11 L11 K3 D10 H3 C11 K9 H4 G4 J3 J2 J4 G2 G5 D9 C9 B10 B9 D11
      E10 E11 B11 L9 F11 J12 F4 G3 G10 M9 D4 C3 C5 F5 E5 F6 G6 E3 E4 B5 D3 E9 F10 C6 J10 G12 D7
      G7 H7 H8 J8 F7 G8 H6 H9 H5 M12 L6 M10 C8 K7 K6 M8 F12 C12 L8 L7 M6 M7 B8 A10 D12 D13 B2 B6
      C7 M5 N7 N8 K12 L12 N6 A8 A7 D6 D8 M3 K2 B4 D5 J6 J5 C5 A5 J7 F9 C2 B3 K5 E13 E12 M2 N3 N2
      F8 E8 G9 A9`,
  },
  {
    defences: ['A2', 'A3', 'B3'],
    moves: `
      D10 K4 D4 K11 G3 H4 L9 C11 D11 C10 C8 C9 D9 B8 L6 G4 C12 C7 D8 B12 F3 K9 K10 L10 J10 M10
      B9 B10 J6 J11 M4 L3 K2 H7 B7 A9 J8 H10 J9 L8 K8 G9 E6 M8 G8 H8 G11 H11 H9 J2 M3 L2 H2 H3
      J3 J4 M7 K3 G10 F9 H6 L7 H12 G12 F12 C3 B5 E2 D3 D2 B2 E3 C2 K7 J7 K6 F4 F6 G5 E4 D5 F5
      L11 K12 L12 M6 F7 M12 K13 B6 F1 G2 B13 F2 A12 B11 C6 A7 D12 M11 J12 D7 E7 B7 E5 B4 K5 N8
      A5 J5 G6 D6 C5 C1 B1 D1 F4 M13 M9 N9 F3 K9 L9 A11 L13 A13 C13 A12 H5 G3 F5 A6 M9 K9 pass
      L9`,
  },
  {
    defences: ['J6', 'K7'],
    moves: `
      D10 K4 D4 K10 H3 C3 D3 C4 C6 H4 G4 J3 J10 J11 H5 J4 H2 J9 H10 K9 C5 D2 E2 F11 K6 L6 K11
      J12 F10 G5 F4 H6 E11 H9 G11 L11 K2 D7 E6 C11 G6 C10 B9 J5 C9 F12 E12 G12 G8 G7 F13 G9 L3
      J2 H12 J1 L4 L5 F6 B5 B6 M5 N2 E3 C2 F8 E8 G2 G3 H1 M1 F5 E5 F2 H7 E1 B2 G10 G13 E4 D5 M4
      M3 F3 F7 K3 F9 N4 L2 J7 J13 K13 H11 B3 K12 A3 A4 A2 B1 A5 L9 M11 L8 L10 A6 B4 L12 H8 M12
      N12 G7 K1 L1 M13 L13 N3 N13 N11 M13`,
  },
];

function gameAfter(moves) {
  const game = createGame({ game: 'go', size: 13, rules: 'chinese' });
  for (const move of moves.trim().split(/\s+/)) game.play(move);
  return game;
}

test.each(ENDINGS)('it defends at $defences before it passes', async ({ moves, defences }) => {
  const request = { visits: 600, deadAgreed: true };
  const { move, visits } = await localService().choose(gameAfter(moves), request);
  expect(defences).toContain(move);
  expect(visits).toBe(600);
});

test('reading a pass does not make it the favourite of the next search', async () => {
  const { choose, analyze } = localService();
  const wall = (column) => [1, 2, 3, 4, 5, 6, 7].map((row) => column + row);
  const setup = { black: [...wall('C'), 'A4', 'B4'], white: [...wall('D'), 'E4', 'F4', 'G4'] };
  const game = createGame({ game: 'go', size: 7, rules: 'japanese', komi: -5.5, setup });
  expect((await choose(game, { visits: 300, deadAgreed: true })).move).toBe('pass');
  const { visits } = await analyze(game, { timeMs: 0 });
  expect(visits).toBeLessThan(150);
});
