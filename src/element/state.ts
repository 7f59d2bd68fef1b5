import type { Game } from '../games/registry.js';
import type { MatchResult } from '../match/match.js';

type Reads = 'turn' | 'moves' | 'phase' | 'options';
type Questions = 'legalMoves' | 'whyIllegal' | 'pieces' | 'groups' | 'score' | 'clone' | 'toJSON';

/** The library's game without the members that change it. `clone()` gives one to play on. */
export type GameState = Readonly<Pick<Game, Reads | Questions>> & {
  readonly result: MatchResult | null;
};

/** A live view. `forfeit` is a result that the game itself does not know, such as a resignation. */
export function stateOf(
  game: () => Game,
  forfeit: () => MatchResult | null = () => null,
): GameState {
  return Object.freeze({
    get turn() {
      return game().turn;
    },
    get moves() {
      return game().moves;
    },
    get options() {
      return game().options;
    },
    get phase() {
      return forfeit() ? 'finished' : game().phase;
    },
    get result() {
      return forfeit() ?? game().result;
    },
    legalMoves: () => (forfeit() ? [] : game().legalMoves()),
    whyIllegal: (move) => (forfeit() ? 'game-over' : game().whyIllegal(move)),
    pieces: (color) => game().pieces(color),
    groups: () => game().groups(),
    score: (stones) => game().score(stones),
    clone: () => game().clone(),
    toJSON: () => game().toJSON(),
  } satisfies GameState);
}
