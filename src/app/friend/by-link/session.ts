import { Random } from '../../../core/random.js';
import type { PlayerAction } from '../../../match/actions.js';
import type { Seat } from '../../../match/match.js';
import { LocalSession } from '../../../play/local-session.js';
import { playersFrom } from '../../../play/session.js';
import { writeLetter, type Letter } from './format.js';
import { linkGames, saveLetter } from './saved.js';

/** A stored game by link. Each action is saved, and a move that was never sent is simply withdrawn. */
export class LinkSession extends LocalSession {
  /** `text` is the letter as it is stored. */
  constructor(
    readonly letter: Letter,
    public text: string,
  ) {
    super({ ...letter, players: playersFrom(letter.seat), random: new Random(0), now: () => 0 });
    this.subscribe(() => {
      const [before, now] = [this.text, { ...letter, actions: this.actions }];
      this.text = writeLetter(now);
      saveLetter(now, { before, unsent: this.unsent + 1 });
    });
  }

  private get unsent(): number {
    return linkGames.get(this.letter.id)?.unsent ?? 0;
  }

  override act(seat: Seat, action: PlayerAction): void {
    const { letter, text, unsent, actions } = this;
    const last = actions.at(-1)?.type;
    const isWithdrawal =
      action.type === 'takeback' && unsent > 0 && (last === 'move' || last === 'swap');
    if (!isWithdrawal) return super.act(seat, action);
    saveLetter({ ...letter, actions: actions.slice(0, -1) }, { before: text, unsent: unsent - 1 });
  }
}
