import type { Game } from '../games/registry.js';
import type { MatchResult } from '../match/match.js';

type Reads = 'turn' | 'moves' | 'phase' | 'options';
type Questions = 'legalMoves' | 'whyIllegal' | 'pieces' | 'groups' | 'score' | 'clone' | 'toJSON';

/** The library's game without the members that change it. `clone()` gives one to play on. */
export type GameState = Readonly<Pick<Game, Reads | Questions>> & {
  readonly result: MatchResult | null;
};

/** A live view. `forfeit` is a result that the game itself does not know, such as a resignation. */
export function stateOf(source: {
  readonly game: Game;
  readonly forfeit?: MatchResult | null;
}): GameState {
  return Object.freeze({
    get turn() {
      return source.game.turn;
    },
    get moves() {
      return source.game.moves;
    },
    get options() {
      return source.game.options;
    },
    get phase() {
      return source.forfeit ? 'finished' : source.game.phase;
    },
    get result() {
      return source.forfeit ?? source.game.result;
    },
    legalMoves: () => (source.forfeit ? [] : source.game.legalMoves()),
    whyIllegal: (move) => (source.forfeit ? 'game-over' : source.game.whyIllegal(move)),
    pieces: (color) => source.game.pieces(color),
    groups: () => source.game.groups(),
    score: (stones) => source.game.score(stones),
    clone: () => source.game.clone(),
    toJSON: () => source.game.toJSON(),
  } satisfies GameState);
}
