// Asks a far stronger network which of two players chooses the better moves. A match between them
// cannot tell how far to trust the search, since both believe in the same kills that do not work.
// Usage: referee.ts SIZE POSITIONS FIRST SECOND, with players as in ../player.ts
import { readFileSync } from 'node:fs';
import { legalMovesOf, PASS } from '../../src/core/position.js';
import { Random } from '../../src/core/random.js';
import { loadKataGoNetwork } from '../../src/engine/go/net/go-network.js';
import { SYMMETRIES } from '../../src/engine/net/symmetry.js';
import type { GoPosition } from '../../src/games/go/position.js';
import { createGame, type Game } from '../../src/games/registry.js';
import { askKataGo, kataGoNetworkPath } from '../../tools/support/katago.js';
import { playerOf } from '../player.js';

/** Odd, so that both colours are asked. */
const MOVES_APART = 5;
/** A game is followed for this many moves for each point of the board. */
const GAME_LENGTH = 0.6;
const TEMPERATURE = 0.7;

const [size, count, ...described] = process.argv.slice(2);
const newGame = (): Game => createGame({ game: 'go', size: +size, rules: 'chinese' });
const random = new Random(1);
const guide = await loadKataGoNetwork(readFileSync(kataGoNetworkPath('b10c128')));
const players = await Promise.all(described.map((each) => playerOf(each, newGame().position)));

/** Moments of games that neither player had a hand in, each with a komi that makes it close. */
function* moments(): Generator<{ game: Game; position: GoPosition }> {
  for (;;) {
    const game = newGame();
    const position = game.position as GoPosition;
    const logits = new Float32Array(position.moveLimit);
    while (position.lastMove !== PASS && position.moveCount < GAME_LENGTH * (+size) ** 2) {
      guide.run(position, random.below(SYMMETRIES));
      guide.readLogits(logits);
      if (position.moveCount % MOVES_APART === MOVES_APART - 1) {
        const evened = position.clone();
        evened.komi = Math.floor(position.komi + guide.blackLead()) + 0.5;
        yield { game, position: evened };
      }
      const move = random.draw(legalMovesOf(position), (each) => logits[each] / TEMPERATURE);
      game.play(position.formatMove(move));
    }
  }
}

/** The referee's commands for a position in which the players differ. */
function question({ moves, turn }: Game, komi: number, choices: readonly string[]): string[] {
  return [
    'clear_board',
    `komi ${komi}`,
    ...moves.map((move, index) => `play ${index % 2 === 0 ? 'black' : 'white'} ${move}`),
    ...choices.flatMap((move) => [`play ${turn} ${move}`, 'kata-raw-nn 0', 'undo']),
  ];
}

const commands = [`boardsize ${size}`];
const whiteSigns: number[] = [];
let asked = 0;
for (const { game, position } of moments()) {
  for (const player of players) player.forget();
  const choices = players.map((player) => player.choose(position));
  if (choices[0] !== choices[1]) {
    commands.push(...question(game, position.komi, choices));
    whiteSigns.push(game.turn === 'white' ? 1 : -1);
  }
  if (++asked === +count) break;
}

const answers = askKataGo(kataGoNetworkPath('b28c512'), commands).join('');
console.log(`They differ in ${whiteSigns.length} of ${asked} positions. The first gains, a move:`);
for (const [field, unit, scale] of [
  ['whiteLead', 'points', 1],
  ['whiteWin', 'percentage points of winning', 100],
] as const) {
  const figures = Array.from(answers.matchAll(RegExp(`^${field} (\\S+)`, 'gm')), ([, x]) => +x);
  const gains = whiteSigns.map(
    (sign, at) => scale * sign * (figures[2 * at] - figures[2 * at + 1]),
  );
  const mean = gains.reduce((sum, gain) => sum + gain, 0) / asked;
  const meanSquare = gains.reduce((sum, gain) => sum + gain ** 2, 0) / asked;
  const error = 1.96 * Math.sqrt((meanSquare - mean ** 2) / asked);
  console.log(`${mean.toFixed(2)} ± ${error.toFixed(2)} ${unit}`);
}
