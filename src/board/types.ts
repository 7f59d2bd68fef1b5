import type { Place, Scene, ScenePiece } from '../core/scene.js';
import type { Point } from './svg/shapes.js';

export interface ViewOptions {
  readonly view: '2d' | '3d';
  readonly theme: 'light' | 'dark' | 'contrast';
  readonly coordinates: boolean;
  readonly reducedMotion: boolean;
  /** False gives a picture, for cards and previews: no grid, and no input. */
  readonly interactive: boolean;
  readonly label: string;
  /** Asked again whenever it, the label, or the scene's surface, pieces or marks is a new value. */
  nameCell(place: Place): string;
  /** Margo in 2D: balls above this level are lifted off, leaving outlines. */
  readonly topLevel?: number;
  /** Margo in 3D: from 0 to 1, how far apart the levels are. */
  readonly spread?: number;
  /** In 2D, a finger that slides scrolls the page (and cancels) instead of dragging. */
  readonly touchScrolls?: boolean;
  /** The client point that a captured piece travels to. Without one it fades where it is. */
  captureTarget?(piece: ScenePiece): Point | undefined;
}

/** `x` and `y` are grid coordinates with fractions: whole at the centre of a place. */
export interface Pointed extends Point {
  readonly place: Place;
}

export interface BoardPointerEvent {
  readonly phase: 'hover' | 'down' | 'drag' | 'up' | 'leave' | 'cancel';
  readonly pointerType: 'mouse' | 'touch' | 'pen';
  readonly at: Pointed | null;
}

export interface BoardListener {
  onPointer?(event: BoardPointerEvent): void;
  /** A right click. */
  onSecondary?(): void;
  /** Enter or Space on a cell, or a click that no pointer made, such as a screen reader's. */
  onActivate?(place: Place): void;
  /** The keyboard moved the cursor. */
  onCursor?(place: Place): void;
  /** Any other plain key while the board has focus. Returns true if it used the key. */
  onKey?(key: string): boolean;
  /** 3D became ready, or it failed and 2D stays. */
  onViewChange?(view: '2d' | '3d'): void;
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** Where a place is on a stage, and how wide a piece is there, in pixels. */
export interface Spot extends Point {
  readonly size: number;
}

export interface Camera {
  /** By a pointer's movement, in pixels. */
  orbit(dx: number, dy: number): void;
  zoom(factor: number): void;
  moveTo(pose: 'start' | 'top'): void;
}

/** One way of showing a scene. Its points are in pixels from its upper left corner. */
export interface Stage {
  readonly element: HTMLElement;
  readonly camera?: Camera;
  /** Changes whenever `spotOf` would give other answers for the same scene. */
  readonly projection: string;
  /** `scene` is cropped already. */
  draw(scene: Scene, options: ViewOptions, size: Size): void;
  pick(point: Point): Pointed | null;
  spotOf(place: Place): Spot;
  /** Shows the surroundings of a finger enlarged, where they are small; null ends that. */
  magnify?(point: Point | null): void;
  wobble(pieceName: string): void;
  destroy(): void;
}
