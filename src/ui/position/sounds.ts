import type { Cue, Sounds } from '../../board/sound.js';
import type { Piece, Surface } from '../../core/scene.js';
import { PositionView } from '../../games/position-view.js';
import { OnDemand } from '../on-demand.js';
import type { BoardState } from './board-state.js';
import type { Shown } from './shown.js';

const SOUNDS = new OnDemand(async () => (await import('../../board/sound.js')).Sounds);

const LANDINGS: Record<Surface['kind'], (piece: Piece) => Cue> = {
  lines: () => ({ kind: 'stone' }),
  squares: ({ width, height }) => ({ kind: 'block', squares: width * height }),
  holes: ({ z }) => ({ kind: 'ball', level: z }),
};

/** A board's sounds, loaded only if they are switched on. */
export class BoardSounds {
  private sounds?: Sounds;

  constructor(private readonly state: BoardState) {
    this.loaded();
  }

  play(cue: Cue): void {
    const Player = this.loaded();
    if (Player) (this.sounds ??= new Player()).play(cue);
  }

  /** The last piece and its captures, if play has gone on since `before`. */
  playMoveSince(before: Shown): void {
    const { shown, view } = this.state;
    const gained = shown.moveNumber - before.moveNumber;
    const { pieces, surface } = view.scene;
    const piece = gained > 0 && pieces.find(({ last }) => last);
    if (!this.loaded() || !piece) return;
    this.play(LANDINGS[surface.kind](piece));
    const count = PositionView.of(before.position).scene.pieces.length + 1 - pieces.length;
    if (gained === 1 && count > 0) this.play({ kind: 'capture', count });
  }

  close(): void {
    this.sounds?.close();
  }

  private loaded(): typeof Sounds | undefined {
    return this.state.preferences.sound ? SOUNDS.now() : undefined;
  }
}
