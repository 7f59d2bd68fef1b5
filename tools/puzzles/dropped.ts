/** Puzzles that are sound but, looked at as pictures, teach nothing new. */
export const DROPPED: Readonly<Record<string, string>> = {};
