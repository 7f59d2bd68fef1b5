import { COLORS, otherColor, type Color } from '../core/color.js';
import { quote } from '../core/errors.js';
import { createGame, type FilledOptions, type Game } from '../games/registry.js';
import { transcriptOf } from '../games/transcript.js';
import { formatResult, type Ending } from '../records/games.js';
import { countAtEnd, type Judge } from './final-count.js';
import { EngineFault } from './gtp-process.js';
import type { Player } from './players.js';

export interface Outcome {
  readonly game: Game;
  /** As SGF spells it. */
  readonly result: string;
  /** Anything unusual about the way it ended. */
  readonly note?: string;
}

/** Simple ko lets a game go round for ever. */
const MOST_MOVES = 2000;

/** Runs one game by our rules. `judge` settles what the players cannot. */
export class Referee {
  private readonly game: Game;
  /** Whose answer is awaited, and so who loses by a fault. */
  private asked: Color = 'black';

  constructor(
    options: FilledOptions,
    private readonly players: Readonly<Record<Color, Player>>,
    private readonly judge: Judge,
    private readonly onMove: (count: number) => void,
  ) {
    this.game = createGame(options);
  }

  async run(opening: readonly string[]): Promise<Outcome> {
    try {
      for (const color of COLORS) await this.ask(color).begin(this.game);
      for (const move of opening) await this.play(move, COLORS);
      return await this.playOut();
    } catch (error) {
      if (!(error instanceof EngineFault)) throw error;
      const note = `${this.players[this.asked].name} ${error.message}`;
      return this.ended({ winner: otherColor(this.asked), reason: error.reason }, note);
    }
  }

  private ask(color: Color): Player {
    this.asked = color;
    return this.players[color];
  }

  private async play(move: string, listeners: readonly Color[]): Promise<void> {
    const { game } = this;
    const { turn } = game;
    const reason = game.whyIllegal(move);
    if (reason) throw new EngineFault(`played the illegal move ${quote(move)} (${reason})`);
    game.play(move);
    const { moves } = game;
    this.onMove(moves.length);
    for (const color of listeners) await this.ask(color).observe(turn, moves[moves.length - 1]);
  }

  private async playOut(): Promise<Outcome> {
    const { game } = this;
    while (game.phase === 'playing') {
      if (game.moves.length >= MOST_MOVES) {
        const { result } = await countAtEnd(transcriptOf(game), this.judge);
        return { game, result, note: `counted as it stood after ${MOST_MOVES} moves` };
      }
      const waiting = otherColor(game.turn);
      const move = await this.ask(game.turn).choose(game);
      if (move.toLowerCase() === 'resign') return this.ended({ winner: waiting, reason: 'resign' });
      await this.play(move, [waiting]);
    }
    const note = game.phase === 'counting' ? await this.settleDeadStones() : undefined;
    return this.ended(game.result as Ending, note);
  }

  /** The players' own list stands if they agree on it. A player without one takes the referee's. */
  private async settleDeadStones(): Promise<string | undefined> {
    const { game } = this;
    const stones = COLORS.flatMap((color) => game.pieces(color));
    const ruling = (await countAtEnd(transcriptOf(game), this.judge)).dead;
    const claims = await Promise.all(COLORS.map((color) => this.players[color].deadStones()));
    const [black, white] = claims.map((claim) => new Set(claim ?? ruling));
    const disputed = stones.filter((stone) => black.has(stone) !== white.has(stone));
    const isAgreed = disputed.length === 0;
    game.finish({ dead: isAgreed ? stones.filter((stone) => black.has(stone)) : ruling });
    return isAgreed ? undefined : `the referee ruled on the disputed stones ${disputed.join(' ')}`;
  }

  private ended(ending: Ending, note?: string): Outcome {
    return { game: this.game, result: formatResult(ending), note };
  }
}
