import type { Point } from '../../board/svg/shapes.js';
import { aspectRatioOf, BoardView } from '../../board/view.js';
import type { Piece, Place, Scene } from '../../core/scene.js';
import type { PositionView } from '../../games/position-view.js';
import { presenterFor } from '../games/index.js';
import type { Presenter } from '../games/presenter.js';
import { nameBoard, nameCell } from '../speech/cells.js';
import { BoardState, type Given } from './board-state.js';
import { Input } from './input.js';
import { MoveAttempts } from './move-attempts.js';
import { settledScene, withHighlight } from './scene.js';
import { BoardSounds } from './sounds.js';

/** The legal move nearest to the middle of the board, so that Enter plays at once. */
function openingCursor({ scene, placements }: PositionView): Place {
  const { columns, rows } = scene.surface;
  const cost = ({ x, y, width, height }: Piece): number =>
    1000 * width * height + Math.hypot(x - (columns.length - 1) / 2, y - (rows.length - 1) / 2);
  return placements.toSorted((a, b) => cost(a) - cost(b))[0] ?? { x: 0, y: 0, z: 0 };
}

interface Settled {
  readonly key: readonly unknown[];
  readonly scene: Scene;
  nameCell(place: Place): string;
}

/** The board itself: its drawing, its input and its sounds, from one position to the next. */
export class InteractiveBoard {
  readonly state: BoardState;
  readonly attempts: MoveAttempts;
  readonly input: Input;
  readonly drawing: BoardView;
  private readonly sounds: BoardSounds;
  private lastSettled?: Settled;

  constructor(
    given: Given,
    private readonly redraw: () => void,
  ) {
    const state = (this.state = new BoardState(given, redraw));
    this.sounds = new BoardSounds(state);
    this.attempts = new MoveAttempts(state, (move, reason) => {
      this.sounds.play({ kind: 'refusal' });
      state.shown.onRefusal?.(move, reason);
    });
    this.input = new Input(state, this.attempts, () => this.drawing);
    this.drawing = new BoardView(this.input);
    this.drawing.cursor = openingCursor(state.view);
  }

  get presenter(): Presenter {
    return presenterFor(this.state.view.game, this.redraw);
  }

  /** Without the ghost and the highlight. Cells are named from it. */
  get scene(): Scene {
    return this.settled().scene;
  }

  get aspectRatio(): number {
    return aspectRatioOf(this.scene, this.state.preferences);
  }

  take(given: Given): void {
    const before = this.state.shown;
    this.state.take(given);
    this.sounds.playMoveSince(before);
  }

  /** `captureTarget` gives the client point that a captured piece travels to. */
  draw(captureTarget: (piece: Piece) => Point | undefined): void {
    const { words, view, shown, preferences, interaction } = this.state;
    const { aim, highlight, lift } = interaction;
    const settled = this.settled();
    this.drawing.update(
      { ...withHighlight(settled.scene, highlight), ghost: aim?.ghost },
      {
        ...preferences,
        interactive: true,
        touchScrolls: shown.tap.kind === 'look',
        label: nameBoard(words, view),
        nameCell: settled.nameCell,
        topLevel: lift > 0 ? Math.round((1 - lift) * view.highestLevel) : undefined,
        spread: lift,
        captureTarget,
      },
    );
  }

  close(): void {
    this.sounds.close();
    this.drawing.destroy();
  }

  /** Naming every cell is slow, so it is not done again for a hover or a clock's tick. */
  private settled(): Settled {
    const { state, presenter } = this;
    const { words, view, shown, isOver } = state;
    const { held, counting, hint } = state.interaction;
    const { speech } = state.preferences;
    const { coach, dead, isUnconfirmed, decorate } = shown;
    const key = [
      view,
      words,
      speech,
      coach,
      String(dead),
      isOver,
      isUnconfirmed,
      decorate,
      held,
      counting,
      hint,
      presenter,
    ];
    if (!this.lastSettled?.key.every((part, index) => part === key[index])) {
      const plain = withHighlight(settledScene(state, presenter), hint);
      const scene = decorate?.(plain) ?? plain;
      this.lastSettled = {
        key,
        scene,
        nameCell: (place) => nameCell(words, view, place, scene, speech),
      };
    }
    return this.lastSettled;
  }
}
