import { RESPONSE_ALREADY_SENT } from '@hono/node-server/utils/response';
import { Hono, type Context } from 'hono';
import { ActionSchema, CreateSchema, JoinSchema, MoveSchema } from '../protocol/requests.js';
import type { Games, Sender } from './games.js';
import {
  isSentToLoopback,
  limitBody,
  readAddress,
  readBody,
  readLastVersion,
  readToken,
  type Env,
} from './request.js';
import type { Rooms } from './rooms.js';
import type { Streams } from './streams.js';

export interface RouteParts {
  readonly games: Games;
  readonly rooms: Rooms;
  readonly streams: Streams;
  readonly maxBody: number;
  readonly trustProxy?: boolean;
  networkUrl(): string | undefined;
}

/** Everything under /api/games. */
export function gameRoutes(parts: RouteParts): Hono<Env> {
  const { games, rooms, streams, maxBody, trustProxy = false } = parts;
  const routes = new Hono<Env>();
  const senderOf = (context: Context<Env, '/:id'>): Sender => ({
    id: context.req.param('id'),
    token: readToken(context),
    address: readAddress(context, trustProxy),
  });
  const limited = limitBody(maxBody);

  routes.post('/', limited, async (context) => {
    const request = await readBody(context, CreateSchema);
    const created = await games.create(request, readAddress(context, trustProxy));
    const local = !trustProxy && isSentToLoopback(context);
    return context.json({ ...created, networkUrl: local ? parts.networkUrl() : undefined }, 201);
  });

  routes.get('/:id', async (context) => context.json(await games.state(context.req.param('id'))));

  routes.post('/:id/join', limited, async (context) =>
    context.json(await games.join(context.req.param('id'), await readBody(context, JoinSchema))),
  );

  routes.post('/:id/moves', limited, async (context) => {
    const version = await games.move(senderOf(context), await readBody(context, MoveSchema));
    return context.json({ version });
  });

  routes.post('/:id/actions', limited, async (context) => {
    const version = await games.act(senderOf(context), await readBody(context, ActionSchema));
    return context.json({ version });
  });

  routes.get('/:id/events', async (context) => {
    if (context.req.method === 'HEAD') return context.body(null, 405, { Allow: 'GET' });
    const address = readAddress(context, trustProxy);
    const wantsStatus = context.req.query('status') !== undefined;
    await rooms.watch(context.req.param('id'), readLastVersion(context), (room) =>
      streams.open(context.env.outgoing, room, address, wantsStatus),
    );
    return RESPONSE_ALREADY_SENT;
  });

  return routes;
}
