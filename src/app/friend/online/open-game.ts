import { GUEST } from '../../../protocol/answers.js';
import { go } from '../../shell/router.js';
import { newId } from '../../storage/collection.js';
import { api, Refused } from './api.js';
import { logInMemory } from './game-log.js';
import { joinKeys, onlineGames, saveSeat } from './saved.js';
import { RemoteSession } from './session.js';
import { enterGame, leaveGame, playerSession } from './sync.js';

/** An online game while it is on the screen: finding this device's seat, joining, moving on. */
export class OpenGame {
  session: RemoteSession | null = null;
  /** Why the game could not be opened or joined. */
  failure: Error | null = null;
  /** The seat was free when this device came, so its loss to someone else is news. */
  sawFreeSeat = false;
  private closed = false;

  constructor(
    readonly id: string,
    readonly invite: string | undefined,
    private readonly changed: () => void,
  ) {}

  /** Takes no seat, unless this device has asked for it before. */
  readonly open = (): Promise<void> =>
    this.attempt(async () => {
      enterGame(this.id);
      if (onlineGames.get(this.id)) return this.followSeat();
      const { options, settings } = await api.state(this.id);
      this.follow(
        new RemoteSession(this.id, { settings: { ...settings, options }, keeper: logInMemory() }),
      );
      if (joinKeys.get(this.id)) await this.join();
    });

  readonly join = (): Promise<void> =>
    this.attempt(async () => {
      const { id, invite, session } = this;
      if (!invite || !session) return;
      const key = joinKeys.get(id)?.key ?? newId() + newId();
      joinKeys.set(id, { version: 1, key });
      const { token } = await api.join(id, { invite, key }).catch((error: unknown) => {
        if (error instanceof Refused) joinKeys.delete(id);
        throw error;
      });
      saveSeat(id, { seat: GUEST, token }, session.match.settings);
      this.followSeat();
    });

  /** Follows another tab that has taken the seat, or given it up. */
  followStorage(): void {
    const { session } = this;
    if (!session || Boolean(session.ticket) === Boolean(onlineGames.get(this.id))) return;
    session.close();
    this.session = null;
    void this.open();
  }

  close(): void {
    this.closed = true;
    this.session?.close();
    leaveGame(this.id);
  }

  private async attempt(work: () => Promise<void>): Promise<void> {
    this.failure = null;
    await work().catch((error: Error) => (this.failure = error));
    this.changed();
  }

  private followSeat(): void {
    const saved = onlineGames.get(this.id);
    if (saved && !this.session?.ticket) this.follow(playerSession(this.id, saved));
  }

  private follow(session: RemoteSession): void {
    if (this.closed) return;
    this.session?.close();
    this.session = session;
    let wasOpen = session.ticket !== undefined && session.confirmed.next === null;
    session.subscribe(() => {
      const { next } = session.confirmed;
      // Whoever comes to an old game stays at it.
      if (wasOpen && next) go(`/friend/${next}`);
      wasOpen = session.joined !== null && next === null;
      this.sawFreeSeat ||= session.joined === false && Boolean(this.invite);
      this.changed();
    });
    session.open();
    this.changed();
  }
}
