import { deadlineOf, phaseOf } from '../match/match.js';
import { advance, type GameEvent } from '../protocol/online-match.js';
import { Refusal } from './refusal.js';
import { Room, type Watcher } from './room.js';
import { GAME_ID } from './secrets.js';
import type { ChangeListener } from './store/database.js';
import { StoreError, type Store } from './store/store.js';
import type { Uptime } from './uptime.js';

/** Gives the event that a request asks for, or `null` if there is nothing to do. May throw. */
export type Decision = (room: Room, now: number) => GameEvent | null | Promise<GameEvent | null>;

/** `overtaken`: another process wrote that version first. */
type Outcome = 'written' | 'unchanged' | 'overtaken';

/** How long, and how many, games that nobody watches stay in memory. */
const KEEP_MS = 5 * 60_000;
const MOST_UNWATCHED = 2000;

/**
 * The games in use. Memory is only a cache: the database's unique (game, version) key decides
 * every race, so a write needs no read before it, and any number of processes may share a game.
 */
export class Rooms implements ChangeListener {
  /** The longest unused first. */
  private readonly rooms = new Map<string, Room>();
  private readonly queues = new Map<string, Promise<unknown>>();

  constructor(
    private readonly store: Store,
    private readonly uptime: Uptime,
    private readonly report: (error: unknown) => void,
  ) {}

  /** The game as the database has it now. */
  read(id: string): Promise<Room> {
    return this.inTurn(id, () => this.settle(id));
  }

  /** Resolves to the game's version once what `decide` gives is on disk. */
  change(id: string, decide: Decision): Promise<number> {
    return this.inTurn(id, async () => {
      const room = (await this.changeCached(id, decide)) ?? (await this.settle(id, decide));
      return room.online.version;
    });
  }

  /** Sends the watcher `start` gives every event after version `after`, and then each new one. */
  watch(id: string, after: number, start: (room: Room) => Watcher): Promise<void> {
    return this.inTurn(id, async () => {
      const room = await this.settle(id);
      const missed = room.online.version - after;
      const events = missed > 0 ? await this.store.eventsAfter(id, after) : [];
      const watcher = start(room);
      events.slice(0, missed).forEach((event, index) => watcher.send(after + index + 1, event));
    });
  }

  gameChanged(id: string, version = Infinity): void {
    // A game that is being loaded has a queue before it has a room.
    if (!this.rooms.has(id) && !this.queues.has(id)) return;
    this.inTurn(id, async () => {
      const room = this.rooms.get(id);
      if (!room || room.online.version >= version) return;
      room.stale = true;
      if (room.watchers.size > 0) await this.settle(id);
    }).catch(this.report);
  }

  anyMayHaveChanged(): void {
    for (const id of new Set([...this.rooms.keys(), ...this.queues.keys()])) this.gameChanged(id);
  }

  /** Tells watchers what time alone has changed, and frees the memory of games not in use. */
  tick(now: number): void {
    const unwatched: Room[] = [];
    for (const [id, room] of this.rooms) {
      if (this.queues.has(id)) continue;
      if (room.watchers.size === 0) unwatched.push(room);
      else if (room.stale || this.clockEvent(room, now)) this.read(id).catch(this.report);
    }
    unwatched.forEach(({ stored, usedAt }, index) => {
      const tooMany = unwatched.length - index > MOST_UNWATCHED;
      if (tooMany || now - usedAt > KEEP_MS) this.rooms.delete(stored.id);
    });
  }

  /** Resolves when the work under way has ended. */
  async drain(): Promise<void> {
    await Promise.all(this.queues.values());
  }

  /** In one process, a game does one thing at a time. */
  private inTurn<T>(id: string, work: () => Promise<T>): Promise<T> {
    const result = (this.queues.get(id) ?? Promise.resolve()).then(work);
    const leave = (): void => {
      if (this.queues.get(id) === queue) this.queues.delete(id);
    };
    const queue: Promise<void> = result.then(leave, leave);
    this.queues.set(id, queue);
    return result;
  }

  /** Only a write proves that the copy was current. Any other outcome needs a second look. */
  private async changeCached(id: string, decide: Decision): Promise<Room | null> {
    const room = this.rooms.get(id);
    if (!room || room.stale) return null;
    try {
      return (await this.attempt(room, decide)) === 'written' ? room : null;
    } catch (error) {
      if (error instanceof StoreError) throw error;
      return null;
    }
  }

  private async settle(id: string, decide: Decision = () => null): Promise<Room> {
    for (;;) {
      const room = await this.reread(id);
      if ((await this.attempt(room, decide)) !== 'overtaken') return room;
    }
  }

  private async reread(id: string): Promise<Room> {
    const stored = GAME_ID.test(id) ? await this.store.game(id) : null;
    if (!stored) {
      for (const watcher of this.rooms.get(id)?.watchers ?? []) watcher.close();
      this.rooms.delete(id);
      throw new Refusal(404, 'no-such-game', 'There is no such game. It may have expired.');
    }
    const room = this.rooms.get(id) ?? new Room(stored);
    room.update(stored);
    for (const event of await this.store.eventsAfter(id, room.online.version)) room.add(event);
    room.stale = false;
    return room;
  }

  private async attempt(room: Room, decide: Decision): Promise<Outcome> {
    this.keep(room);
    const { match } = room.online;
    if (match.clocks && phaseOf(match) !== 'finished') await this.uptime.catchUp();
    const now = Math.max(Date.now(), room.changedAt);
    const due = this.clockEvent(room, now);
    const event = due ?? (await decide(room, now));
    if (!event) return 'unchanged';
    if (!(await this.write(room, event))) return 'overtaken';
    return due ? this.attempt(room, decide) : 'written';
  }

  private keep(room: Room): void {
    room.usedAt = Date.now();
    this.rooms.delete(room.stored.id);
    this.rooms.set(room.stored.id, room);
  }

  /** What has to be recorded before anything else: time given back, or a loss on time. */
  private clockEvent({ online, changedAt }: Room, now: number): GameEvent | null {
    const deadline = deadlineOf(online.match);
    if (deadline === null) return null;
    const ms = this.uptime.downtimeSince(changedAt) - this.uptime.downtimeSince(now);
    if (ms > 0) return { type: 'idle', ms, at: now };
    return now >= deadline ? { type: 'timeout', at: now } : null;
  }

  private async write(room: Room, event: GameEvent): Promise<boolean> {
    const online = advance(room.online, event);
    // A write that reports a failure may have happened all the same.
    room.stale = true;
    if (!(await this.store.addEvent(room.stored.id, online.version, event))) return false;
    room.stale = false;
    room.add(event, online);
    return true;
  }
}
