import type { Color } from '../../core/color.js';
import type { Piece } from '../../core/scene.js';

/** What was wrong with a move. */
export type FaultKind =
  | 'self-atari'
  | 'left-in-atari'
  | 'capture-missed'
  | 'captured'
  | 'dies'
  | 'life-missed'
  | 'kill-missed'
  | 'gets-away'
  | 'point-taken'
  | 'stone-wasted'
  | 'already-safe'
  | 'connection-missed'
  | 'cut-missed'
  | 'eye-filled'
  | 'cut-allowed'
  | 'overpass-allowed'
  | 'overpass-missed'
  | 'no-longer-fits'
  | 'larger-block'
  | 'corner-missed';

/** What is good about a move. */
export type MeritKind =
  | 'captures'
  | 'rescues'
  | 'lives'
  | 'atari'
  | 'connects'
  | 'cuts'
  | 'strengthens'
  | 'corner'
  | 'side'
  | 'overpass'
  | 'last-block'
  | 'shuts-out'
  | 'largest-block'
  | 'small-capture'
  | 'rash-atari';

export type FactKind = FaultKind | MeritKind;

/** The four pieces of advice of the Go course. */
export type Tip = 'corners' | 'thickness' | 'chase' | 'liberties';

/** Something that was checked on the board. Plain data, so it can be stored and said later. */
export interface Fact<Kind extends FactKind = FactKind> {
  readonly kind: Kind;
  /** The pieces that it is about, if any. */
  readonly pieces: readonly Piece[];
  /** The move that it is about: the capture, the cut, the better move. */
  readonly move: Piece;
  /** The number in its sentence: of pieces, or of liberties, groups or squares. */
  readonly count: number;
}

export function factOf<Kind extends FactKind>(
  kind: Kind,
  move: Piece,
  pieces: readonly Piece[] = [],
  count = pieces.length,
): Fact<Kind> {
  return { kind, pieces, move, count };
}

/** What the engine expects after some move. */
export interface Forecast {
  /** The answer to the move, and what follows. */
  readonly line: readonly string[];
  /** By point, from 1 (Black's) to −1 (White's). Empty outside Go. */
  readonly ownership: Readonly<Record<string, number>>;
}

/** From 1, sure to stay `color`'s, to −1, sure to be lost. `undefined` where the engine cannot tell. */
export function ownershipOf(
  { ownership }: Forecast,
  pieces: readonly Piece[],
  color: Color,
): number | undefined {
  if (pieces.length === 0 || pieces.some(({ name }) => !(name in ownership))) return undefined;
  const mean = pieces.reduce((sum, { name }) => sum + ownership[name], 0) / pieces.length;
  return color === 'black' ? mean : -mean;
}
