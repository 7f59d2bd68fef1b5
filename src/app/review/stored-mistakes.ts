import * as v from 'valibot';
import { replayTranscript, type Transcript } from '../../games/transcript.js';
import type { Fact, FaultKind } from '../../review/facts/fact.js';
import { PersonalCollection } from '../storage/players.js';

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

export const MISTAKE = v.object({
  color: v.picklist(['black', 'white']),
  move: v.string(),
  grade: v.picklist(['doubtful', 'mistake', 'blunder']),
  points: v.number(),
  margin: v.optional(v.number()),
  chances: v.pipe(v.tuple([v.number(), v.number()]), v.readonly()),
  better: v.pipe(v.array(v.string()), v.nonEmpty(), v.readonly()),
  refutation: v.pipe(v.array(v.string()), v.readonly()),
  faults: v.pipe(v.array(v.custom<Fact<FaultKind>>((it) => v.is(FAULT, it))), v.readonly()),
});

const STORED_MISTAKE = v.object({
  version: v.literal(1),
  updatedAt: v.number(),
  solved: v.number(),
  due: v.nullable(v.number()),
  before: v.custom<Transcript>(canBeReplayed),
  mistake: MISTAKE,
});

export type StoredMistake = v.InferOutput<typeof STORED_MISTAKE>;

export const storedMistakes = new PersonalCollection('mistake', STORED_MISTAKE);
