import { GUEST } from '../../../protocol/answers.js';
import { rematchSettings } from '../../../protocol/online-match.js';
import { go } from '../../shell/router.js';
import { newId } from '../../storage/collection.js';
import { api, Refused } from './api.js';
import { joinKeys, onlineGames, saveSeat } from './saved.js';
import { RemoteSession, type RemoteSetup } from './session.js';

/** An online game while it is open on this device: finding its seat, keeping the game, moving on. */
export class OpenGame {
  session: RemoteSession | null = null;
  /** Why the game could not be opened or joined. */
  failure: Error | null = null;
  private closed = false;

  constructor(
    readonly id: string,
    readonly invite: string | undefined,
    private readonly changed: () => void,
  ) {}

  /** Takes no seat, unless this device has asked for it before. */
  readonly open = (): Promise<void> =>
    this.attempt(async () => {
      const saved = onlineGames.get(this.id);
      if (saved) return this.follow(saved);
      const { options, settings } = await api.state(this.id);
      this.follow({ settings: { ...settings, options } });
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
      const ticket = { seat: GUEST, token } as const;
      const { settings } = session.match;
      saveSeat(id, ticket, settings);
      this.follow({ settings, ticket, events: session.events });
    });

  close(): void {
    this.closed = true;
    this.session?.close();
  }

  private async attempt(work: () => Promise<void>): Promise<void> {
    this.failure = null;
    await work().catch((error: Error) => (this.failure = error));
    this.changed();
  }

  private follow(setup: RemoteSetup): void {
    if (this.closed) return;
    this.session?.close();
    const session = (this.session = new RemoteSession(this.id, setup));
    let wasOpen = setup.ticket !== undefined && session.confirmed.next === null;
    session.subscribe(() => {
      this.save(session);
      // Whoever comes to an old game stays at it.
      if (wasOpen && session.confirmed.next) go(`/friend/${session.confirmed.next}`);
      wasOpen = session.joined !== null && session.confirmed.next === null;
      this.changed();
    });
    session.open();
    this.changed();
  }

  private save({ ticket, confirmed, events, outbox, joined }: RemoteSession): void {
    const saved = onlineGames.get(this.id);
    if (!saved || !ticket) return;
    const invitation = joined ? null : saved.invitation;
    const next = { ...saved, invitation, events, outbox };
    if (JSON.stringify(next) === JSON.stringify(saved)) return;
    onlineGames.set(this.id, { ...next, updatedAt: Date.now() });
    if (confirmed.next) saveSeat(confirmed.next, ticket, rematchSettings(confirmed.match));
  }
}
