import type { Scene, ScenePiece } from '../core/scene.js';
import { identityOf } from './svg/layers.js';

export const SETTLE_MS = 120;
export const CAPTURE_WAIT_MS = 150;
export const CAPTURE_MS = 300;
export const WOBBLE_MS = 320;

/** More of the mover's own pieces than this leave only when a record is scrubbed. */
const MOST_OWN_LOSSES = 6;

export interface Motion {
  readonly placed?: ScenePiece;
  readonly captured: readonly ScenePiece[];
}

const STILL: Motion = { captured: [] };

function missingFrom(scene: Scene, pieces: readonly ScenePiece[]): ScenePiece[] {
  const present = new Set(scene.pieces.map(identityOf));
  return pieces.filter((piece) => !present.has(identityOf(piece)));
}

/** What to animate between two scenes: one move, and nothing for an undo or a jump. */
export function motionBetween(before: Scene | undefined, after: Scene): Motion {
  if (!before || before.pieces === after.pieces) return STILL;
  const added = missingFrom(before, after.pieces);
  if (added.length !== 1) return STILL;
  const [placed] = added;
  const captured = missingFrom(after, before.pieces);
  const ownLosses = captured.filter(({ color }) => color === placed.color).length;
  const isMove = captured.length === 0 || (placed.last && ownLosses <= MOST_OWN_LOSSES);
  return isMove ? { placed, captured } : STILL;
}
