import { isIPv6 } from 'node:net';
import type { HttpBindings } from '@hono/node-server';
import type { Context, MiddlewareHandler } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import * as v from 'valibot';
import { quote } from '../core/errors.js';
import { isLoopback } from '../protocol/answers.js';
import { Refusal } from './refusal.js';

export type Env = { Bindings: HttpBindings };

function badRequest(message: string): Refusal {
  return new Refusal(400, 'bad-request', message);
}

function describe(issue: v.BaseIssue<unknown>): string {
  const path = v.getDotPath(issue);
  if (path === null) return `The body must be a JSON object, not ${quote(issue.input)}.`;
  if (issue.expected === 'never') return `There is no field ${quote(path)}.`;
  if (issue.input === undefined) return `The field ${quote(path)} is missing.`;
  const expected = issue.expected ?? `an ${issue.type}`;
  return `Invalid ${path}: expected ${expected}, got ${quote(issue.input)}.`;
}

export function limitBody(maxSize: number): MiddlewareHandler {
  const measure = bodyLimit({
    maxSize,
    onError() {
      throw new Refusal(413, 'too-large', `A request may have ${maxSize} bytes.`);
    },
  });
  // Measuring turns the body into a web stream, which is slow. Node holds it to a stated length.
  return (context, next) =>
    Number(context.req.header('Content-Length')) <= maxSize ? next() : measure(context, next);
}

export async function readBody<T>(
  context: Context,
  schema: v.GenericSchema<unknown, T>,
): Promise<T> {
  const body: unknown = await context.req.json().catch(() => {
    throw badRequest('The body is not valid JSON.');
  });
  const parsed = v.safeParse(schema, body, { abortEarly: true });
  if (!parsed.success) throw badRequest(describe(parsed.issues[0]));
  return parsed.output;
}

export function readToken(context: Context): string {
  const token = /^Bearer +(\S+)$/i.exec(context.req.header('Authorization') ?? '')?.[1];
  if (token) return token;
  throw new Refusal(401, 'bad-token', 'Send your token as "Authorization: Bearer <token>".');
}

/** A browser's first request cannot carry the header, so `?after=` stands in for it. */
export function readLastVersion(context: Context): number {
  const text = context.req.header('Last-Event-ID') || context.req.query('after') || '0';
  if (/^\d{1,9}$/.test(text)) return Number(text);
  throw badRequest(`Invalid Last-Event-ID: expected a version, got ${quote(text)}.`);
}

/** One household has a whole /64 of IPv6 addresses, so they count as one. */
function networkOf(address: string): string {
  if (!isIPv6(address) || address.includes('.')) return address.replace(/^::ffff:/, '');
  const [head, tail = []] = address.split('::').map((part) => (part ? part.split(':') : []));
  const zeros = Array<string>(8 - head.length - tail.length).fill('0');
  return [...head, ...zeros, ...tail].slice(0, 4).join(':');
}

/** Who the limits take the sender for. A proxy adds what it saw last; the rest is hearsay. */
export function readAddress(context: Context<Env>, trustProxy: boolean): string {
  const forwarded = trustProxy && context.req.header('X-Forwarded-For')?.split(',').at(-1)?.trim();
  return networkOf(forwarded || (context.env.incoming.socket.remoteAddress ?? ''));
}

/**
 * Whether the sender's browser knows the server as "this computer". A proxy may name it so too,
 * while the browser has a public address, which `Origin` then tells.
 */
export function isSentToLoopback({ req }: Context): boolean {
  if (['Forwarded', 'X-Forwarded-For', 'X-Forwarded-Host'].some((name) => req.header(name))) {
    return false;
  }
  const urls = [req.url, req.header('Origin') ?? req.url];
  return urls.every((url) => URL.canParse(url) && isLoopback(new URL(url).hostname));
}
