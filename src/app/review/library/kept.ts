import * as v from 'valibot';
import { MISTAKE } from '../stored-mistakes.js';

// What is kept beside a record. A value that its schema refuses is passed over.

const list = <T extends v.GenericSchema>(item: T) => v.pipe(v.array(item), v.readonly());

export const KEPT_PLACE = v.object({
  version: v.literal(1),
  depth: v.number(),
  forks: list(v.pipe(v.tuple([v.number(), v.number()]), v.readonly())),
  isEditing: v.boolean(),
});

/** The move last looked at. */
export type KeptPlace = v.InferOutput<typeof KEPT_PLACE>;

export const KEPT_ANALYSIS = v.object({
  version: v.literal(1),
  /** The name of the user's own network, if that made it. */
  model: v.optional(v.string()),
  review: v.object({
    options: v.string(),
    steps: list(v.string()),
    estimates: list(v.object({ winRate: v.number(), scoreLead: v.number() })),
    findings: list(v.nullable(v.object({ loss: v.number(), mistake: v.optional(MISTAKE) }))),
  }),
  /** What it has put into My mistakes: the position's fingerprint, the mistake's id, and when. */
  collected: list(v.object({ position: v.string(), id: v.string(), at: v.number() })),
});

export type KeptAnalysis = v.InferOutput<typeof KEPT_ANALYSIS>;

export function readKept<T>(schema: v.GenericSchema<unknown, T>, value: unknown): T | undefined {
  const result = v.safeParse(schema, value);
  return result.success ? result.output : undefined;
}
