import { EMPTY } from '../../core/color.js';
import { OptionError, quote } from '../../core/errors.js';
import {
  checkChoice,
  checkKeys,
  checkObject,
  checkStrings,
  type Unchecked,
} from '../../core/options.js';
import { winnerByLead, type Result, type Score } from '../../core/position.js';
import { Game, type DeadStones, type Phase, type SavedGame } from '../game.js';
import { countPosition, type Count } from './count.js';
import { GO, totals } from './kind.js';
import type { FilledGoOptions } from './options.js';
import type { GoPosition } from './position.js';
import type { Counting } from './rule-sets.js';

export interface CountOptions extends DeadStones {
  /** By default the way of the game's rules. */
  readonly counting?: Counting;
}

export class GoGame extends Game<FilledGoOptions, GoPosition> {
  /** `null` until the count is agreed. */
  private agreedDead: readonly string[] | null = null;

  /** @internal */
  constructor(options: Unchecked) {
    super(GO, options);
  }

  override get phase(): Phase {
    if (!this.position.isOver()) return 'playing';
    return this.agreedDead ? 'finished' : 'counting';
  }

  override get result(): Result | null {
    if (!this.agreedDead) return null;
    const score = this.score();
    return { winner: winnerByLead(score.black - score.white), reason: 'score', score };
  }

  /** The stones that each player has captured in play. */
  get prisoners(): Score {
    return { black: this.position.blackPrisoners, white: this.position.whitePrisoners };
  }

  /** The score term by term. In a finished game `dead` defaults to the stones agreed. */
  count(options: CountOptions = {}): Count {
    checkKeys('a count', checkObject('count options', options), ['dead', 'counting']);
    const { position } = this;
    const counting = options.counting ?? position.rules.counting;
    checkChoice('counting', counting, ['territory', 'area']);
    return countPosition(position, this.deadPoints(options.dead ?? this.agreedDead), counting);
  }

  override score(stones?: DeadStones): Score {
    return totals(this.count(stones));
  }

  override finish(stones: DeadStones = {}): void {
    super.finish();
    checkKeys('finish', checkObject('finish options', stones), ['dead']);
    const points = [...this.deadPoints(stones.dead)].sort((a, b) => a - b);
    this.agreedDead = points.map((point) => this.position.formatMove(point));
  }

  override toJSON(): SavedGame<FilledGoOptions> {
    const saved = { ...super.toJSON(), phase: this.phase };
    return this.agreedDead ? { ...saved, dead: [...this.agreedDead] } : saved;
  }

  /** @internal */
  protected override reopen(): void {
    if (this.position.isOver()) this.position.passes = 0;
    this.agreedDead = null;
  }

  private deadPoints(dead: unknown): Set<number> {
    const { board, grid, rules } = this.position;
    const points = new Set<number>();
    for (const name of checkStrings('dead', dead ?? [], 'a list of stones on the board')) {
      const point = grid.parsePoint(name);
      if (typeof point !== 'number' || board.cells[point] === EMPTY) {
        throw new OptionError('dead', `expected stones on the board, and ${quote(name)} is none`);
      }
      if (!rules.deadStones || points.has(point)) continue;
      for (const stone of board.stonesOf(point)) points.add(stone);
    }
    return points;
  }
}
