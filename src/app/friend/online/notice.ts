import { colorOfSeat, deadlineOf, otherSeat } from '../../../match/match.js';
import { boardWords } from '../../shell/appearance.js';
import { troubleWords } from '../lobby.js';
import { friendWords } from '../words/words.js';
import { Refused } from './api.js';
import type { RemoteSession } from './session.js';

/** A greeting stays until both players have moved. */
function greetingWords({ events, match, ticket }: RemoteSession): string {
  const recent = events.filter(({ type }) => type === 'greet' || type === 'move').slice(-2);
  const event = recent.findLast((each) => each.type === 'greet');
  if (!event) return '';
  const { greetings, said } = friendWords();
  const text = greetings[event.greeting];
  if (!ticket) return said.by(boardWords().color[colorOfSeat(match, event.seat)], text);
  return event.seat === ticket.seat ? said.byYou(text) : said.byFriend(text);
}

function rematchWords({ confirmed, ticket }: RemoteSession): string {
  if (!ticket || confirmed.next) return '';
  const { rematch } = friendWords();
  if (confirmed.wantsRematch[ticket.seat]) return rematch.waiting;
  return confirmed.wantsRematch[otherSeat(ticket.seat)] ? rematch.asked : '';
}

function offlineWords({ isResigning, unconfirmed, timedMatch }: RemoteSession): string {
  const words = friendWords();
  if (isResigning) return words.resignationKept;
  if (!unconfirmed) return words.reconnecting;
  return boardWords().sentences([
    words.moveKept,
    deadlineOf(timedMatch) === null ? '' : words.clockRuns,
  ]);
}

/** What the board itself cannot tell: the state of the connection, or a word from the friend. */
export function noticeWords(session: RemoteSession): string {
  const words = friendWords();
  if (session.link === 'gone') return words.gone;
  if (session.link === 'lost') return offlineWords(session);
  if (session.refusal) return troubleWords(new Refused(session.refusal));
  return boardWords().sentences([greetingWords(session), rematchWords(session)]);
}
