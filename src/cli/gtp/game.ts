import { colorOf, sideOf, type Color } from '../../core/color.js';
import { OptionError } from '../../core/errors.js';
import type { Setup } from '../../core/options.js';
import { legalMovesOf, type Position } from '../../core/position.js';
import { GoPosition } from '../../games/go/position.js';
import { kindOf, type FilledOptions } from '../../games/registry.js';
import { replayTranscript, type Step, type Transcript } from '../../games/transcript.js';
import { GtpError, syntaxError, type ColoredMove } from './syntax.js';

/** Clients replay records, so a move that only the rules forbid is accepted. */
function isTolerated(position: Position, move: number): boolean {
  const reason = position.whyIllegal(move);
  if (!(position instanceof GoPosition)) return !position.isOver() && [null, 'ko'].includes(reason);
  if (reason !== 'suicide') return reason !== 'occupied';
  return position.grid.steps.some((step) => position.board.cells[move + step] === position.turn);
}

/** The game on the client's board. Never changed, so a command that fails halfway leaves no trace. */
export class GtpGame implements Transcript {
  private constructor(
    readonly options: FilledOptions,
    readonly steps: readonly Step[],
    readonly position: Position,
  ) {}

  static of(transcript: Transcript): GtpGame {
    return new GtpGame(transcript.options, transcript.steps, replayTranscript(transcript));
  }

  static start(options: FilledOptions): GtpGame {
    return GtpGame.of({ options, steps: [], turn: options.setup.turn });
  }

  get turn(): Color {
    return colorOf(this.position.turn);
  }

  get isEmpty(): boolean {
    return kindOf(this.options).pieces(this.position).length === 0;
  }

  /** Throws `refusal` if the game does not take the changed options. */
  withOptions(changes: object, refusal?: string): GtpGame {
    const options = this.fill(changes, refusal);
    return GtpGame.of({ options, steps: this.steps, turn: this.turn });
  }

  /** A new game with the same settings, but for `changes`. */
  cleared(
    changes: { size?: unknown; setup?: Partial<Setup>; handicap?: number } = {},
    refusal?: string,
  ): GtpGame {
    const noHandicap = this.options.game === 'go' ? { handicap: 0 } : {};
    return GtpGame.start(this.fill({ ...noHandicap, setup: undefined, ...changes }, refusal));
  }

  withTurn(color: Color): GtpGame {
    const position = this.position.clone();
    position.turn = sideOf(color);
    return new GtpGame(this.options, this.steps, position);
  }

  after(moves: readonly ColoredMove[]): GtpGame {
    const position = this.position.clone();
    const played = moves.map(({ color, move: text }) => {
      position.turn = sideOf(color);
      const move = position.parseMove(text);
      if (move === 'bad-notation') throw syntaxError();
      if (typeof move !== 'number' || !isTolerated(position, move)) {
        throw new GtpError('illegal move');
      }
      position.playAssumingLegal(move);
      return { color, move: position.formatMove(move) };
    });
    return new GtpGame(this.options, [...this.steps, ...played], position);
  }

  undone(count: number): GtpGame {
    if (count === 0) return this;
    const undone = this.steps.slice(-count).filter((step) => 'move' in step);
    if (undone.length < count) throw new GtpError('cannot undo');
    const steps = this.steps.slice(0, -count);
    return GtpGame.of({ options: this.options, steps, turn: undone[0].color });
  }

  /** For the side to move. Go may go on after two passes. */
  legalMoves(): string[] {
    const position = this.position.clone();
    if (position instanceof GoPosition) position.passes = 0;
    return legalMovesOf(position).map((move) => position.formatMove(move));
  }

  private fill(changes: object, refusal?: string): FilledOptions {
    const kind = kindOf(this.options);
    try {
      const options = kind.fillOptions({ ...this.options, ...changes });
      kind.start(options);
      return options;
    } catch (error) {
      throw error instanceof OptionError ? new GtpError(refusal ?? error.message) : error;
    }
  }
}
