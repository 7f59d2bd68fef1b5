import * as v from 'valibot';
import { COLORS } from '../../core/color.js';
import type { GameInfo } from '../../records/info.js';
import { currentPlayer, PersonalCollection } from '../storage/players.js';
import type { Player } from './library/entry.js';

const STUDY_CHOICES = v.object({
  version: v.literal(1),
  order: v.optional(v.picklist(['recent', 'date', 'name', 'players']), 'recent'),
  graph: v.optional(v.picklist(['lead', 'winRate']), 'lead'),
  /** The name in the record of the player last chosen under "Whose mistakes". */
  ownName: v.optional(v.string()),
});

type StudyChoices = v.InferOutput<typeof STUDY_CHOICES>;

const stored = new PersonalCollection('choices', STUDY_CHOICES);
const USUAL = v.parse(STUDY_CHOICES, { version: 1 });

/** What carries over from one record to the next. */
export const studyChoices = (): StudyChoices => stored.get('study') ?? USUAL;

export function changeStudyChoices(change: Partial<StudyChoices>): void {
  stored.update('study', (before = USUAL) => ({ ...before, ...change }));
}

/** Whose mistakes a record's review is about, until someone chooses. */
export function likelyPlayer({ players }: Pick<GameInfo, 'players'>): Player {
  const names = [studyChoices().ownName, currentPlayer()?.name].filter(Boolean);
  const named = COLORS.filter((color) => names.includes(players[color]));
  return named.length === 1 ? named[0] : 'both';
}
