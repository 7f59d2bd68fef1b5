import { setTimeout as sleep } from 'node:timers/promises';
import { Kysely, PostgresDialect, type PostgresPool, type PostgresPoolClient } from 'kysely';
import pg from 'pg';
import type { ChangeListener, Database, Tables } from './database.js';

const PATIENCE_MS = 4000;
const CHECK_MS = 1000;

/** A connection that breaks also fails its next query, which is where that is dealt with. */
function ignoreErrors(emitter: NodeJS.EventEmitter): void {
  emitter.on('error', () => {});
}

async function subscribe(config: pg.ClientConfig, listener: ChangeListener): Promise<pg.Client> {
  const client = new pg.Client(config);
  ignoreErrors(client);
  client.on('notification', ({ payload = '' }) => {
    const [id, version] = payload.split(' ');
    listener.gameChanged(id, version === undefined ? undefined : Number(version));
  });
  try {
    await client.connect();
    await client.query('listen kokyu');
  } catch (error) {
    void client.end();
    throw error;
  }
  return client;
}

/** Asks again and again, because a connection can die without a word. */
async function staySubscribed(
  first: pg.Client,
  resubscribe: () => Promise<pg.Client>,
  signal: AbortSignal,
): Promise<void> {
  let client: pg.Client | null = first;
  while (!signal.aborted) {
    try {
      await sleep(CHECK_MS, null, { signal });
      client ??= await resubscribe();
      await client.query('select 1');
    } catch {
      await client?.end();
      client = null;
    }
  }
  await client?.end();
}

/**
 * Never reuses a connection on which a query has failed. After a timeout it may still be inside a
 * transaction, where a move would be acknowledged and never committed.
 */
function discardingFailures(pool: pg.Pool): PostgresPool {
  return {
    end: () => pool.end(),
    async connect() {
      const client = await pool.connect();
      let failure: Error | undefined;
      const query = async (text: string, values: unknown[]): Promise<unknown> => {
        if (failure) throw failure;
        return client
          .query(text, values)
          .catch((error: Error) => Promise.reject((failure = error)));
      };
      return { query, release: () => client.release(failure) } as PostgresPoolClient;
    },
  };
}

async function offersTls(config: pg.ClientConfig): Promise<boolean> {
  const client = new pg.Client(config);
  ignoreErrors(client);
  try {
    await client.connect();
    return true;
  } catch (error) {
    if (/does not support SSL/.test((error as Error).message)) return false;
    throw error;
  } finally {
    void client.end();
  }
}

/** A URL whose `sslmode` means to `pg` what the given one means to `psql`. */
async function withPsqlTls(url: string): Promise<string> {
  const [address, ...query] = url.split('?');
  const settings = new URLSearchParams(query.join('?'));
  const withMode = (mode: string): string => {
    settings.set('sslmode', mode);
    settings.set('uselibpqcompat', 'true');
    return `${address}?${settings}`;
  };
  if (settings.get('sslrootcert') === 'system') {
    settings.delete('sslrootcert');
    return withMode('verify-full');
  }
  switch (settings.get('sslmode') ?? process.env.PGSSLMODE) {
    case 'require':
      return withMode('require');
    case 'verify-ca':
      // Any stranger can have a certificate from a public authority, so then the name must fit too.
      return withMode(settings.has('sslrootcert') ? 'verify-ca' : 'verify-full');
    case 'allow':
    case 'prefer': {
      const config = { connectionString: withMode('prefer'), connectionTimeoutMillis: PATIENCE_MS };
      return withMode((await offersTls(config)) ? 'prefer' : 'disable');
    }
    default:
      return url;
  }
}

export async function openPostgres(url: string): Promise<Database> {
  const config: pg.PoolConfig = {
    connectionString: await withPsqlTls(url),
    application_name: 'kokyu',
    connectionTimeoutMillis: PATIENCE_MS,
    query_timeout: PATIENCE_MS,
    keepAlive: true,
    keepAliveInitialDelayMillis: PATIENCE_MS,
  };
  const types = new pg.TypeOverrides();
  types.setTypeParser(pg.types.builtins.INT8, Number);
  const pool = new pg.Pool({ ...config, types });
  ignoreErrors(pool.on('connect', ignoreErrors));
  const db = new Kysely<Tables>({
    dialect: new PostgresDialect({ pool: discardingFailures(pool) }),
  });
  const closing = new AbortController();
  let listening: Promise<void> | undefined;
  return {
    dialect: 'postgres',
    db,
    async listen(listener) {
      const resubscribe = async (): Promise<pg.Client> => {
        const client = await subscribe(config, listener);
        listener.anyMayHaveChanged();
        return client;
      };
      listening = staySubscribed(await resubscribe(), resubscribe, closing.signal);
    },
    async close() {
      closing.abort();
      await Promise.all([listening, db.destroy()]);
    },
  };
}
