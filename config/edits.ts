export interface Edit {
  readonly start: number;
  readonly end: number;
  readonly text: string;
}

/** Replaces spans that do not overlap, last first, so that the earlier offsets stay true. */
export function applyEdits(code: string, edits: readonly Edit[]): string {
  return edits
    .toSorted((a, b) => b.start - a.start)
    .reduce(
      (edited, { start, end, text }) => edited.slice(0, start) + text + edited.slice(end),
      code,
    );
}
