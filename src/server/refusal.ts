import type { ContentfulStatusCode } from 'hono/utils/http-status';
import { IllegalMoveError, OptionError } from '../core/errors.js';
import { MatchError } from '../match/actions.js';
import { StoreError } from './store/store.js';

/** A request that is not carried out, as its sender is told. */
export class Refusal extends Error {
  override readonly name = 'Refusal';

  constructor(
    readonly status: ContentfulStatusCode,
    readonly code: string,
    message: string,
    readonly retrySeconds?: number,
  ) {
    super(message);
  }
}

/** `null` for an error that nothing but a fault of ours explains. */
export function asRefusal(error: unknown): Refusal | null {
  if (error instanceof Refusal) return error;
  if (error instanceof IllegalMoveError) return new Refusal(422, error.reason, error.message);
  if (error instanceof MatchError) return new Refusal(409, error.code, error.message);
  if (error instanceof OptionError) return new Refusal(400, 'bad-request', error.message);
  if (error instanceof StoreError) {
    const message = 'The database cannot be used just now. It is safe to send the request again.';
    return new Refusal(503, 'unavailable', message, 1);
  }
  return null;
}
