import { COLORS, otherColor, type Color } from '../../../core/color.js';
import { covers, type Piece, type Place, type Scene } from '../../../core/scene.js';
import type { Solution } from '../../../engine/types.js';
import { ICONS, nameMove, type BarAction, type Tap } from '../../../ui/index.js';
import { boardWords } from '../../shell/appearance.js';
import { lineMarks, LONGEST_LINE } from '../candidates.js';
import { Inquiry } from './inquiry.js';
import { inquiryWords } from './words.js';

/** For each side moving first. */
const THINKING_MS = 3000;

/** "Is it alive?": what becomes of a tapped group of Go stones, with each side moving first. */
export class LifeQuestion extends Inquiry {
  override readonly tap: Tap = { kind: 'pick', onPick: (place) => this.ask(place) };

  private stone?: Piece;
  private solutions: Partial<Record<Color, Solution>> = {};
  /** Whose first move the board shows. */
  private shown?: Color;

  ask(place: Place): void {
    const stone = (this.stone = this.view.pieceAt(place));
    const solutions: typeof this.solutions = (this.solutions = {});
    this.shown = undefined;
    this.changed();
    this.work(async (client, signal) => {
      for (const turn of stone ? [otherColor(stone.color), stone.color] : []) {
        const question = { group: stone?.name, timeMs: THINKING_MS, signal };
        const solution = await client.solve({ ...this.transcript, turn }, question);
        signal.throwIfAborted();
        solutions[turn] = solution;
        if (solution.moves.length > 0) this.shown ??= turn;
        this.changed();
      }
    });
  }

  override get actions(): BarAction[] {
    if (!this.stone) return [];
    return COLORS.map((color) => ({
      label: inquiryWords().first(color),
      icon: ICONS.eye,
      filled: color === this.shown,
      disabled: !this.solutions[color]?.line.length,
      repeatable: true,
      run: () => {
        this.shown = color;
        this.changed();
      },
    }));
  }

  override get spoken(): string {
    const { shown, line, view } = this;
    const moves = boardWords().list(line.map((move) => nameMove(boardWords(), view, move)));
    return shown && moves ? inquiryWords().line(shown, moves) : '';
  }

  decorate(scene: Scene): Scene {
    const { stone, shown, view } = this;
    if (!stone) return scene;
    const group = view.groupAt(stone)?.pieces ?? [];
    const named = Object.values(this.solutions).flatMap((solution) => solution.group);
    const isMeant = (piece: Piece): boolean =>
      named.includes(piece.name) || group.some((member) => covers(member, piece));
    return {
      ...scene,
      pieces: scene.pieces.map((it) => (isMeant(it) ? { ...it, emphasis: 'chosen' } : it)),
      marks: lineMarks(view.position, this.line, shown),
    };
  }

  protected answer(): string {
    const [own, words] = [inquiryWords(), boardWords()];
    if (!this.stone) return own.tapGroup;
    const sentences = [otherColor(this.stone.color), this.stone.color].map((color) => {
      const solution = this.solutions[color];
      if (!solution) return own.reading;
      const { outcome, proved, moves } = solution;
      const move = moves[0] && nameMove(words, this.view, moves[0]);
      return own.outcome(color, move, own.outcomes[outcome][proved ? 0 : 1]);
    });
    return words.sentences([...new Set(sentences)]);
  }

  private get line(): string[] {
    const solution = this.shown && this.solutions[this.shown];
    return solution?.line.slice(0, LONGEST_LINE) ?? [];
  }
}
