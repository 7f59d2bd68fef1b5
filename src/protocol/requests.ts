import * as v from 'valibot';
import { HANDS } from '../match/janken.js';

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

export const ClockSchema = v.variant('kind', [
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

const action = <const Type extends string, Fields extends v.ObjectEntries>(
  type: Type,
  fields: Fields,
) => v.strictObject({ version: whole(0), type: v.literal(type), ...fields });

export const ActionSchema = v.variant('type', [
  action('janken', { hand: v.picklist(HANDS) }),
  action('swap', {}),
  action('resign', {}),
  action('takeback', {}),
  action('answer-takeback', { accept: v.boolean() }),
  action('do-over', {}),
  action('mark', { dead: v.pipe(v.array(v.string()), v.maxLength(25 * 25), v.readonly()) }),
  action('accept', {}),
  action('resume', {}),
  action('rematch', {}),
  action('greet', { greeting: v.picklist(GREETINGS) }),
]);

export type CreateRequest = v.InferOutput<typeof CreateSchema>;
export type JoinRequest = v.InferOutput<typeof JoinSchema>;
export type MoveRequest = v.InferOutput<typeof MoveSchema>;
export type ActionRequest = v.InferOutput<typeof ActionSchema>;
