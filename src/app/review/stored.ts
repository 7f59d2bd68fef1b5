import * as v from 'valibot';
import { replayTranscript, type Transcript } from '../../games/transcript.js';
import type { Fact, FaultKind } from '../../review/facts/fact.js';
import { Collection } from '../storage/collection.js';

const COLOR = v.picklist(['black', 'white']);

const STORED_RECORD = v.object({
  version: v.literal(1),
  updatedAt: v.number(),
  sgf: v.string(),
  /** An edited record stays until it is deleted. Others make room for newer ones. */
  edited: v.boolean(),
  /** Whose mistakes the review is about. */
  player: v.picklist(['black', 'white', 'both']),
});

export type StoredRecord = v.InferOutput<typeof STORED_RECORD>;
export type Player = StoredRecord['player'];

export const storedRecords = new Collection('record', STORED_RECORD);

function canBeReplayed(value: unknown): boolean {
  try {
    replayTranscript(value as Transcript);
    return true;
  } catch {
    return false;
  }
}

const PIECE = v.looseObject({ name: v.string() });
const FAULT = v.object({
  kind: v.string(),
  pieces: v.array(PIECE),
  move: PIECE,
  count: v.number(),
});

const STORED_MISTAKE = v.object({
  version: v.literal(1),
  updatedAt: v.number(),
  solved: v.number(),
  due: v.nullable(v.number()),
  before: v.custom<Transcript>(canBeReplayed),
  mistake: v.object({
    color: COLOR,
    move: v.string(),
    grade: v.picklist(['doubtful', 'mistake', 'blunder']),
    points: v.number(),
    chances: v.pipe(v.tuple([v.number(), v.number()]), v.readonly()),
    better: v.pipe(v.array(v.string()), v.nonEmpty(), v.readonly()),
    refutation: v.pipe(v.array(v.string()), v.readonly()),
    faults: v.pipe(v.array(v.custom<Fact<FaultKind>>((it) => v.is(FAULT, it))), v.readonly()),
  }),
});

export type StoredMistake = v.InferOutput<typeof STORED_MISTAKE>;

export const storedMistakes = new Collection('mistake', STORED_MISTAKE);
