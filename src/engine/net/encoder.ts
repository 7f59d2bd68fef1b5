import type { Position } from '../../core/position.js';

/** A second kind of cell keeps its planes this far up in a point's bits. */
export const BITS_A_CELL = 16;

export type Span = readonly [width: number, height: number];

/** A rectangle of the network's points, counted from 0. */
interface Patch {
  readonly x: number;
  readonly y: number;
  readonly span: Span;
}

/** Numbered things that each lie on a patch. Each span has a map, and a patch is kept at its corner. */
export interface Patches {
  readonly spans: readonly Span[];
  /** `null` for a number that is not used. */
  readonly patches: readonly (Patch | null)[];
}

/** Turns a position on a square board into a network's inputs, always for the side to move. */
export interface InputEncoder<P extends Position = Position> {
  readonly side: number;
  readonly factCount: number;
  readonly cells: Patches;
  readonly moves: Patches;
  /** Fills `bits` by cell, and `facts`. The first `count` of `moves` are the legal ones. */
  encode(
    position: P,
    moves: Int32Array,
    count: number,
    bits: Int32Array,
    facts: Float32Array,
  ): void;
  /** For a network that sums over zones: numbers each cell's from 0, and returns how many. */
  findZones?(position: P, zones: Int32Array): number;
  /** How much of a cell is Black's at the end of a game, from −1 to 1. */
  ownerOf(end: P, cell: number): number;
}

/**
 * Where each patch is kept once the board is turned: its map's number times the board's area, plus
 * its point; or −1. Bit 0 of `symmetry` mirrors the rows, bit 1 the columns, and bit 2 swaps the axes.
 */
export function slotsOf({ spans, patches }: Patches, side: number, symmetry: number): Int16Array {
  return Int16Array.from(patches, (patch) => {
    if (patch === null) return -1;
    let [width, height] = patch.span;
    let x = symmetry & 2 ? side - width - patch.x : patch.x;
    let y = symmetry & 1 ? side - height - patch.y : patch.y;
    if (symmetry & 4) [x, y, width, height] = [y, x, height, width];
    const map = spans.findIndex((span) => span[0] === width && span[1] === height);
    return (map * side + y) * side + x;
  });
}
