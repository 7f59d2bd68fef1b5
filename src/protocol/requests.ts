import * as v from 'valibot';
import { LARGEST_SIDE } from '../games/grid/grid.js';
import { HANDS } from '../match/match.js';

/** All that players can say to each other. There is no chat, because children play. */
export const GREETINGS = ['hello', 'good-luck', 'nice-move', 'oops', 'thanks'] as const;

export type Greeting = (typeof GREETINGS)[number];

const SECOND_MS = 1000;
const LONGEST_TIME_MS = 30 * 24 * 3600 * SECOND_MS;
const MOST_PERIODS = 100;

const whole = (least: number, most = Number.MAX_SAFE_INTEGER) =>
  v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));
const time = (least: number) => whole(least, LONGEST_TIME_MS);
const secret = v.pipe(v.string(), v.nonEmpty(), v.maxLength(200));

const ClockSchema = v.variant('kind', [
  v.strictObject({ kind: v.literal('fischer'), mainMs: time(SECOND_MS), incrementMs: time(0) }),
  v.strictObject({
    kind: v.literal('byoyomi'),
    mainMs: time(0),
    periodMs: time(SECOND_MS),
    periods: whole(1, MOST_PERIODS),
  }),
]);

export const CreateSchema = v.strictObject({
  // `createGame` checks these, and its errors name what each option accepts.
  options: v.unknown(),
  clock: v.nullish(ClockSchema, null),
  color: v.nullish(v.picklist(['black', 'white', 'random', 'janken']), 'random'),
  swap: v.optional(v.boolean(), false),
  strict: v.optional(v.boolean(), false),
});

export const JoinSchema = v.strictObject({ invite: secret, key: v.optional(secret) });

export const MoveSchema = v.strictObject({
  ply: whole(0),
  move: v.string(),
  version: v.optional(whole(0)),
});

/** Every action of a match but a move, each with the `common` fields. */
export function matchActionSchemas<Common extends v.ObjectEntries>(common: Common) {
  const dead = v.pipe(v.array(v.string()), v.maxLength(LARGEST_SIDE ** 2), v.readonly());
  const plain = ['swap', 'resign', 'takeback', 'do-over', 'accept', 'resume'] as const;
  return [
    v.strictObject({ ...common, type: v.picklist(plain) }),
    v.strictObject({ ...common, type: v.literal('janken'), hand: v.picklist(HANDS) }),
    v.strictObject({ ...common, type: v.literal('answer-takeback'), accept: v.boolean() }),
    v.strictObject({ ...common, type: v.literal('mark'), dead }),
  ] as const;
}

const version = whole(0);

export const ActionSchema = v.variant('type', [
  ...matchActionSchemas({ version }),
  v.strictObject({ version, type: v.literal('rematch') }),
  v.strictObject({ version, type: v.literal('greet'), greeting: v.picklist(GREETINGS) }),
]);

export type CreateRequest = v.InferOutput<typeof CreateSchema>;
export type JoinRequest = v.InferOutput<typeof JoinSchema>;
export type MoveRequest = v.InferOutput<typeof MoveSchema>;
export type ActionRequest = v.InferOutput<typeof ActionSchema>;
