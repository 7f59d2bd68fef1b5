import { otherSeat, seatOf, type Match, type MatchSettings } from '../match/match.js';

/** Colours change, unless janken decides them or a handicap belongs to one player. */
export function rematchSettings(match: Match): MatchSettings {
  const { settings } = match;
  const { options, blackSeat } = settings;
  if (blackSeat === 'janken' || ('handicap' in options && options.handicap > 0)) return settings;
  return { ...settings, blackSeat: otherSeat(seatOf(match, 'black')) };
}
