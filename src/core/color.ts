export type Color = 'black' | 'white';

export const COLORS: readonly Color[] = ['black', 'white'];

export function otherColor(color: Color): Color {
  return color === 'black' ? 'white' : 'black';
}

export const EMPTY = 0;
export const BLACK = 1;
export const WHITE = 2;

/** A colour as the typed arrays hold it. */
export type Side = typeof BLACK | typeof WHITE;

export function otherSide(side: Side): Side {
  return (3 - side) as Side;
}

export function sideOf(color: Color): Side {
  return color === 'black' ? BLACK : WHITE;
}

export function colorOf(side: number): Color {
  return side === BLACK ? 'black' : 'white';
}
