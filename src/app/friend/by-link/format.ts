import * as v from 'valibot';
import { createGame, type GameOptions } from '../../../games/registry.js';
import type { Action } from '../../../match/actions.js';
import { seatToMove, startMatch, type MatchSettings, type Seat } from '../../../match/match.js';
import { reduce } from '../../../match/reduce.js';
import { matchActionSchemas } from '../../../protocol/requests.js';

/** A whole game as one player sends it to the other. Links keep no time, so every `at` is 0. */
export interface Letter {
  readonly id: string;
  /** The reader's. */
  readonly seat: Seat;
  readonly settings: MatchSettings;
  readonly actions: readonly Action[];
}

const VERSION = 1;
/** About 4,000 moves. */
const LONGEST_TEXT = 32_000;

const SEAT = v.picklist([0, 1]);

/** A move is only its name, since the turn tells whose it is. */
const VERSION_1 = v.object({
  id: v.pipe(v.string(), v.regex(/^\w{1,32}$/)),
  seat: SEAT,
  options: v.unknown(),
  blackSeat: SEAT,
  swap: v.boolean(),
  strict: v.boolean(),
  steps: v.array(v.union([v.string(), ...matchActionSchemas({ seat: SEAT })])),
});

/** The version, a slash, and JSON in base64url, which no chat app takes for punctuation. */
export function writeLetter({ id, seat, settings, actions }: Letter): string {
  const { options, blackSeat, swap, strict } = settings;
  const steps = actions.map(({ at: _at, ...step }) => (step.type === 'move' ? step.move : step));
  const json = JSON.stringify({ id, seat, options, blackSeat, swap, strict, steps });
  return `${VERSION}/${btoa(json).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '')}`;
}

function parse(base64url: string): Letter {
  const json = atob(base64url.replaceAll('-', '+').replaceAll('_', '/'));
  const { id, seat, steps, options, ...rest } = v.parse(VERSION_1, JSON.parse(json));
  const settings = { ...rest, options: createGame(options as GameOptions).options, clock: null };
  let match = startMatch(settings);
  const actions = steps.map((step) => {
    const action: Action =
      typeof step === 'string'
        ? { type: 'move', move: step, seat: seatToMove(match), at: 0 }
        : { ...step, at: 0 };
    match = reduce(match, action);
    return action;
  });
  return { id, seat, settings, actions };
}

/** Checks every step against the rules. */
export function readLetter(text: string): Letter | 'damaged' | 'tooNew' {
  const [version, content = ''] = text.split('/');
  if (Number(version) > VERSION) return 'tooNew';
  try {
    return content.length > LONGEST_TEXT ? 'damaged' : parse(content);
  } catch {
    return 'damaged';
  }
}

function sameValues(a: object, b: object): boolean {
  const sorted = (value: object): string => JSON.stringify(Object.entries(value).sort());
  return sorted(a) === sorted(b);
}

/** Whether `later` is the same game as `earlier`, with or without more steps. */
export function continues(earlier: Letter, later: Letter): boolean {
  return (
    sameValues(earlier.settings, later.settings) &&
    earlier.actions.every((action, index) => sameValues(action, later.actions[index] ?? {}))
  );
}

/** Both players work out the same one, so two Rematches make one game. */
export function rematchId(id: string): string {
  const [, first, number = 0] = /^(.*?)(?:_(\d+))?$/.exec(id) ?? [];
  return `${first.slice(0, 24)}_${Number(number) + 1}`;
}
