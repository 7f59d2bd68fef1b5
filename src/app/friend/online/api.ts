import type { Seat } from '../../../match/match.js';
import type { Created, ErrorAnswer, GameState, Joined } from '../../../protocol/answers.js';
import type { OnlineAction, OnlineMatch } from '../../../protocol/online-match.js';
import type { CreateRequest, JoinRequest } from '../../../protocol/requests.js';

const PATIENCE_MS = 10_000;
/** Relative, so that a proxy may serve the app from any folder. */
const GAMES = 'api/games';

export interface Ticket {
  readonly seat: Seat;
  readonly token: string;
}

/** The server has answered no. Any other failure leaves it open whether a request arrived. */
export class Refused extends Error {
  override readonly name = 'Refused';

  constructor(readonly code: string) {
    super(code);
  }
}

async function call<T>(path: string, body?: unknown, token?: string): Promise<T> {
  const headers = new Headers({ 'Content-Type': 'application/json' });
  if (token) headers.set('Authorization', `Bearer ${token}`);
  const response = await fetch(GAMES + path, {
    method: body ? 'POST' : 'GET',
    headers,
    body: JSON.stringify(body),
    signal: AbortSignal.timeout(PATIENCE_MS),
  });
  const answer: unknown = await response.json();
  if (response.ok) return answer as T;
  const code = (answer as Partial<ErrorAnswer>).error?.code;
  throw response.status < 500 && typeof code === 'string'
    ? new Refused(code)
    : new Error(response.statusText);
}

export const api = {
  create: (request: CreateRequest) => call<Created>('', request),
  join: (id: string, request: JoinRequest) => call<Joined>(`/${id}/join`, request),
  state: (id: string) => call<GameState>(`/${id}`),
  events: (id: string, after: number) =>
    new EventSource(`${GAMES}/${id}/events?status&after=${after}`),

  /** Sends an action chosen at `confirmed`. However often it is sent, it is done at most once. */
  send(
    id: string,
    token: string,
    { version, match }: OnlineMatch,
    action: OnlineAction,
  ): Promise<unknown> {
    if (action.type !== 'move') return call(`/${id}/actions`, { ...action, version }, token);
    return call(
      `/${id}/moves`,
      { move: action.move, ply: match.game.moves.length, version },
      token,
    );
  },
};
