import { html, type TemplateResult } from 'lit';
import { colorOfSeat, resultOf, SEATS, type Match } from '../../match/match.js';
import { nameOf, type Session } from '../../play/session.js';
import type { GameRecord } from '../../records/tree.js';
import { icon } from '../../ui/index.js';
import { boardWords } from '../shell/appearance.js';
import { download, isoDay } from '../shell/download.js';
import { APP_ICONS } from '../shell/icons.js';
import { words } from '../words/words.js';

/** A match as a record, with its players' names and the result. */
export async function recordOfMatch(
  match: Match,
  players: Session['players'],
  startedAt: number,
): Promise<GameRecord> {
  const { formatResult, recordFromGame } = await import('../../records/games.js');
  const names = SEATS.flatMap((seat) => {
    const player = players[seat];
    const name = player.kind === 'computer' ? boardWords().computer(player.level) : nameOf(player);
    return name ? [[colorOfSeat(match, seat), name]] : [];
  });
  const result = resultOf(match);
  return recordFromGame(
    match.game,
    {
      players: Object.fromEntries(names),
      result: result ? formatResult(result) : undefined,
      date: isoDay(startedAt),
      swapped: match.swapped,
    },
    match.settings.clock,
  );
}

async function saveRecord({ match, players }: Session, startedAt: number): Promise<void> {
  const { writeSgf } = await import('../../records/sgf/write.js');
  const sgf = writeSgf([await recordOfMatch(match, players, startedAt)]);
  download(`${match.game.options.game}-${isoDay(startedAt)}.sgf`, sgf, 'application/x-go-sgf');
}

/** Review and Save, for the board's bar once the game is over; and Save in its menu before that. */
export function recordButtons(
  session: Session,
  startedAt: number,
  review: () => void,
): TemplateResult {
  const { play } = words();
  const save = (): void => void saveRecord(session, startedAt);
  return html`<button slot="actions" class="action" @click=${review}>
      ${icon(APP_ICONS.graph)}${play.review}
    </button>
    <button slot="actions" class="action" @click=${save}>
      ${icon(APP_ICONS.download)}${play.save}
    </button>
    <button slot="menu" class="menu-item" @click=${save}>
      ${icon(APP_ICONS.download)}${play.saveRecord}
    </button>`;
}
