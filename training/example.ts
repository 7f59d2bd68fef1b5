// Writes the files that examples.py describes and reads.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

/** The logit stored for a move that the rules bar. */
export const ILLEGAL = -1000;

export function writeExamples(
  folder: string,
  width: number,
  height: number,
  rows: readonly Float32Array[],
): void {
  mkdirSync(folder, { recursive: true });
  const bytes = Buffer.concat(rows.map(({ buffer }) => new Uint8Array(buffer)));
  writeFileSync(join(folder, `${width}x${height}.f32`), bytes);
}
