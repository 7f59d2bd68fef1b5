import { createServer, type Server, type ServerResponse } from 'node:http';
import { getRequestListener } from '@hono/node-server';
import { Hono, type Context, type MiddlewareHandler } from 'hono';
import { routePath } from 'hono/route';
import type { ErrorAnswer } from '../protocol/answers.js';
import type { Log } from './log.js';
import { asRefusal, Refusal } from './refusal.js';
import type { Env } from './request.js';
import { serveFiles } from './static.js';

const CONTENT_SECURITY_POLICY = [
  "default-src 'self'",
  "script-src 'self' 'wasm-unsafe-eval'",
  "img-src 'self' data: blob:",
  // The bundler turns a small WebAssembly file into a data: URL, which is then fetched.
  "connect-src 'self' data: blob:",
  "object-src 'none'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ');

/** Every answer carries these, errors included. A file replaces the one about caching. */
function setCommonHeaders(response: ServerResponse): void {
  response.setHeader('Content-Security-Policy', CONTENT_SECURITY_POLICY);
  response.setHeader('X-Content-Type-Options', 'nosniff');
  response.setHeader('Referrer-Policy', 'no-referrer');
  response.setHeader('Cache-Control', 'no-store');
}

export interface HttpParts {
  /** Everything under /api/games. */
  readonly routes: Hono<Env>;
  /** Throws unless the database answers. */
  checkHealth(): Promise<void>;
  readonly appFolder: string;
  readonly requestLog?: Log;
  report(error: unknown): void;
}

/** A connection outlasts a player's thought, and a proxy's own limit of a minute. */
const TIMEOUTS = { keepAliveTimeout: 65_000, headersTimeout: 20_000, requestTimeout: 30_000 };

function refuse(context: Context, { status, code, message, retrySeconds }: Refusal): Response {
  if (retrySeconds) context.header('Retry-After', String(retrySeconds));
  if (status === 401) context.header('WWW-Authenticate', 'Bearer');
  return context.json({ error: { code, message } } satisfies ErrorAnswer, status);
}

/** Names the route and never the URL, into which a careless client may put a token. */
function logRequests(log: Log): MiddlewareHandler {
  return async (context, next) => {
    const start = performance.now();
    await next();
    log('info', 'request', {
      method: context.req.method,
      route: routePath(context),
      status: context.res.status,
      ms: Math.round(performance.now() - start),
    });
  };
}

export function createHttpServer(parts: HttpParts): Server {
  const app = new Hono<Env>();
  if (parts.requestLog) app.use(logRequests(parts.requestLog));
  app.route('/api/games', parts.routes);
  app.get('/healthz', async (context) => {
    await parts.checkHealth();
    return context.json({ status: 'ok' });
  });
  app.get('*', serveFiles(parts.appFolder));
  app.notFound((context) =>
    refuse(context, new Refusal(404, 'not-found', 'There is no such route or file.')),
  );
  app.onError((error, context) => {
    // A sender that hangs up in the middle of its body is no fault of ours.
    if (!context.env.incoming.errored) parts.report(error);
    const fault = 'The server failed. Its log has the cause.';
    return refuse(context, asRefusal(error) ?? new Refusal(500, 'internal', fault));
  });

  const answer = getRequestListener(app.fetch);
  return createServer(TIMEOUTS, (request, response) => {
    setCommonHeaders(response);
    void answer(request, response);
  });
}
