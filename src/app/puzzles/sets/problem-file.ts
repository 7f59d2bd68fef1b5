import { playableGame } from '../../../games/playable.js';
import type { Game } from '../../../games/registry.js';
import { ProblemTree } from '../../../puzzles/problem-tree.js';
import { RecordError } from '../../../records/errors.js';
import { gameOf, setGameInfo } from '../../../records/info.js';
import { parseRecords } from '../../../records/parse.js';
import { writeSgf } from '../../../records/sgf/write.js';
import { transcriptAt } from '../../../records/transcript.js';
import type { GameRecord } from '../../../records/tree.js';
import { fingerprintOf } from '../../review/library/fingerprint.js';
import type { ProblemSet, StoredProblem } from './stored.js';

/** A record that poses a position which can be played. */
export interface Posed {
  readonly record: GameRecord;
  readonly tree: ProblemTree;
  readonly game: Game;
}

/** Absent for a record that starts from an empty board, or from a position against the rules. */
export function posed(record: GameRecord): Posed | undefined {
  const tree = new ProblemTree(record);
  try {
    const game = playableGame(transcriptAt(record, tree.start));
    const hasPieces = game && game.pieces('black').length + game.pieces('white').length > 0;
    return hasPieces ? { record, tree, game } : undefined;
  } catch (error) {
    if (error instanceof RecordError) return undefined;
    throw error;
  }
}

/** A handicap game has pieces at its start too, and a review has marked moves. */
export function isPlainlyProblem(record: GameRecord): boolean {
  const { game, tree } = posed(record) ?? {};
  const { RE, HA } = record.root.properties;
  return Boolean(game && !RE && !(Number(HA) > 1) && tree?.isMarked && tree.hasSolution);
}

const withEvent = (record: GameRecord, event: string): GameRecord => {
  const copy = { ...record, root: { ...record.root } };
  setGameInfo(copy, { event });
  return copy;
};

export function storedProblem(record: GameRecord): StoredProblem {
  const sgf = writeSgf([withEvent(record, '')]);
  return { key: fingerprintOf(sgf), game: gameOf(record.root), sgf };
}

/** A set as a file or a link holds it: an SGF collection, whose first game has its name for an event. */
export function sgfOfSet({ name, problems: [first, ...rest] }: ProblemSet): string {
  const named = writeSgf([withEvent(parseRecords(first.sgf)[0], name)]);
  return named + rest.map(({ sgf }) => sgf).join('');
}
