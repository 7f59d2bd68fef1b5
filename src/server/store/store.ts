import type { Kysely } from 'kysely';
import type { MatchSettings } from '../../match/match.js';
import type { GameEvent } from '../../protocol/online-match.js';
import { causeOf } from '../log.js';
import { inBatches } from './batch.js';
import type { Tables } from './database.js';

export interface StoredGame {
  readonly id: string;
  readonly settings: MatchSettings;
  readonly createdAt: number;
  readonly inviteHash: string;
  /** By seat. The guest's is `null` until someone joins. */
  readonly tokenHashes: readonly [string, string | null];
}

export interface Outage {
  readonly startedAt: number;
  readonly endedAt: number;
}

/** The database did not answer, or could not write. A write may have happened all the same. */
export class StoreError extends Error {
  override readonly name = 'StoreError';
}

type EventRow = Tables['kokyu_events'];

const LARGEST_BATCH = 64;

function fail(cause: unknown): never {
  throw new StoreError(causeOf(cause), { cause });
}

/** Every query that the server makes. Each is the same on SQLite and PostgreSQL. */
export class Store {
  private readonly addRow = inBatches(LARGEST_BATCH, (rows: EventRow[]) => this.addRows(rows));

  constructor(private readonly db: Kysely<Tables>) {}

  async addGame({ id, settings, createdAt, inviteHash, tokenHashes }: StoredGame): Promise<void> {
    await this.db
      .insertInto('kokyu_games')
      .values({
        id,
        settings: JSON.stringify(settings),
        created_at: createdAt,
        invite_hash: inviteHash,
        host_hash: tokenHashes[0],
        guest_hash: tokenHashes[1],
      })
      .execute()
      .catch(fail);
  }

  async game(id: string): Promise<StoredGame | null> {
    const query = this.db.selectFrom('kokyu_games').selectAll().where('id', '=', id);
    const row = await query.executeTakeFirst().catch(fail);
    if (!row) return null;
    return {
      id,
      settings: JSON.parse(row.settings),
      createdAt: row.created_at,
      inviteHash: row.invite_hash,
      tokenHashes: [row.host_hash, row.guest_hash],
    };
  }

  /** Does nothing if the seat is taken. */
  async seatGuest(id: string, tokenHash: string): Promise<void> {
    await this.db
      .updateTable('kokyu_games')
      .set({ guest_hash: tokenHash })
      .where('id', '=', id)
      .where('guest_hash', 'is', null)
      .execute()
      .catch(fail);
  }

  /** True once the event is on disk; false if the game already has one of that version. */
  addEvent(game: string, version: number, { at, ...event }: GameEvent): Promise<boolean> {
    return this.addRow({ game, version, at, event: JSON.stringify(event) }).catch(fail);
  }

  async eventsAfter(game: string, version: number): Promise<GameEvent[]> {
    const rows = await this.db
      .selectFrom('kokyu_events')
      .select(['at', 'event'])
      .where('game', '=', game)
      .where('version', '>', version)
      .orderBy('version')
      .execute()
      .catch(fail);
    return rows.map(({ at, event }) => ({ ...JSON.parse(event), at }));
  }

  /** Deletes up to `most` games with no event since `time`, and returns their ids. */
  async deleteIdleSince(time: number, most: number): Promise<string[]> {
    const idle = this.db
      .selectFrom('kokyu_games as old')
      .select('old.id')
      .where('old.created_at', '<', time)
      .where(({ not, exists, selectFrom }) => {
        const events = selectFrom('kokyu_events').select('at').whereRef('game', '=', 'old.id');
        return not(exists(events.where('at', '>=', time)));
      })
      .limit(most);
    const query = this.db.deleteFrom('kokyu_games').where('id', 'in', idle).returning('id');
    return (await query.execute().catch(fail)).map(({ id }) => id);
  }

  /** Notes that the server is up, and an outage if that was last noted over `gapMs` ago. */
  async beat(now: number, gapMs: number): Promise<void> {
    await this.db
      .transaction()
      .execute(async (db) => {
        const { at } = await db.selectFrom('kokyu_pulse').select('at').executeTakeFirstOrThrow();
        await db.updateTable('kokyu_pulse').set({ at: now }).where('at', '<', now).execute();
        if (at === 0 || now - at <= gapMs) return;
        await db
          .insertInto('kokyu_outages')
          .values({ started_at: at, ended_at: now })
          .onConflict((conflict) => conflict.doNothing())
          .execute();
      })
      .catch(fail);
  }

  outagesStartedAfter(time: number): Promise<Outage[]> {
    return this.db
      .selectFrom('kokyu_outages')
      .select(['started_at as startedAt', 'ended_at as endedAt'])
      .where('started_at', '>', time)
      .orderBy('started_at')
      .execute()
      .catch(fail);
  }

  async ping(): Promise<void> {
    await this.db.selectFrom('kokyu_pulse').select('at').execute().catch(fail);
  }

  private async addRows(rows: EventRow[]): Promise<boolean[]> {
    const added = await this.db
      .insertInto('kokyu_events')
      // With one order everywhere, two processes cannot each hold a row that the other waits for.
      .values(rows.toSorted((a, b) => (a.game < b.game ? -1 : Number(a.game > b.game))))
      .onConflict((conflict) => conflict.doNothing())
      .returning(['game', 'version'])
      .execute();
    const keys = new Set(added.map(({ game, version }) => `${game} ${version}`));
    // Of two equal keys in a batch, the first was written.
    return rows.map(({ game, version }) => keys.delete(`${game} ${version}`));
  }
}
