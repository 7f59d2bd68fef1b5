import { withTurn } from '../../core/history.js';
import { NO_MOVE, type Position } from '../../core/position.js';
import { probeOf } from '../games.js';
import type { Objective } from './objective.js';

/** The search has looked at more positions than it was allowed. */
export class TooHard extends Error {
  override readonly name = 'TooHard';
}

/** The seeker wins with `enough` moves or more, and loses with `tooFew` or fewer. */
interface Bounds {
  tooFew: number;
  enough: number;
}

interface Ply {
  readonly position: Position;
  readonly moves: Int32Array;
  /** The last move that settled a position at this depth: likely to settle the next one too. */
  killer: number;
}

/** Settles an objective by trying every move of both sides. It guesses nothing. */
export class ProofSearch {
  /** How many positions it has looked at. */
  effort = 0;
  private readonly plies: Ply[] = [];
  private readonly known = new Map<number, Bounds>();

  constructor(
    readonly objective: Objective,
    private readonly budget = Infinity,
  ) {}

  /** With best play, and `left` more moves for the seeker. */
  seekerWins(position: Position, left: number, depth = 0): boolean {
    if (++this.effort > this.budget) throw new TooHard();
    const outcome = this.objective.outcome(position, left);
    if (outcome !== null) return outcome;
    if (position.isOver()) return false;
    const bounds = this.boundsOf(position);
    if (left >= bounds.enough) return true;
    if (left <= bounds.tooFew) return false;
    const wins = this.tryMoves(position, left, depth);
    if (wins) bounds.enough = left;
    else bounds.tooFew = left;
    return wins;
  }

  private tryMoves(position: Position, left: number, depth: number): boolean {
    const { objective } = this;
    const ply = (this.plies[depth] ??= newPly(position));
    const seeking = position.turn === objective.seeker;
    const first = [...objective.urgent(position), ply.killer];
    for (const move of first) {
      if (move === NO_MOVE || position.whyIllegal(move) !== null) continue;
      if (this.settles(position, move, left, depth)) return seeking;
    }
    if (seeking && objective.hasNoMoveToSpare(position, left)) return false;
    const count = position.listMoves(ply.moves);
    for (let index = 0; index < count; index++) {
      const move = ply.moves[index];
      if (!first.includes(move) && this.settles(position, move, left, depth)) return seeking;
    }
    return !seeking;
  }

  /** Whether the mover gets their way with this legal move. */
  private settles(position: Position, move: number, left: number, depth: number): boolean {
    const ply = this.plies[depth];
    const seeking = position.turn === this.objective.seeker;
    ply.position.copyFrom(position);
    ply.position.playAssumingLegal(move);
    if (this.seekerWins(ply.position, seeking ? left - 1 : left, depth + 1) !== seeking)
      return false;
    ply.killer = move;
    return true;
  }

  private boundsOf(position: Position): Bounds {
    const unknown = { tooFew: -1, enough: Infinity };
    const memory = probeOf(position).memory?.(position);
    if (memory === undefined) return unknown;
    const low = withTurn(position.hashLow, position.turn) ^ memory;
    const key = (position.hashHigh >>> 11) * 2 ** 32 + (low >>> 0);
    const bounds = this.known.get(key);
    if (!bounds) this.known.set(key, unknown);
    return bounds ?? unknown;
  }
}

function newPly(like: Position): Ply {
  return { position: like.clone(), moves: new Int32Array(like.moveLimit), killer: NO_MOVE };
}
