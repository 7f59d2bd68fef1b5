export type Counting = 'territory' | 'area';

export interface RuleSet {
  readonly counting: Counting;
  readonly komi: number;
  /**
   * Which earlier boards a stone may not bring back: the one before the opponent's last move, any
   * at all, or any with the same player to move.
   */
  readonly repetition: 'simple' | 'positional' | 'situational';
  /** Whether a move may take its own group of two or more stones off the board. */
  readonly groupSuicide: boolean;
  /** White's extra points for N handicap stones. */
  readonly compensation: 'none' | 'N' | 'N-1';
  /** Whether stones may be agreed dead without being captured. */
  readonly deadStones: boolean;
}

export type GoRules = 'japanese' | 'korean' | 'chinese' | 'aga' | 'new-zealand' | 'tromp-taylor';

const TERRITORY: RuleSet = {
  counting: 'territory',
  komi: 6.5,
  repetition: 'simple',
  groupSuicide: false,
  compensation: 'none',
  deadStones: true,
};
const AREA: RuleSet = { ...TERRITORY, counting: 'area', komi: 7.5 };

export const RULE_SETS: Readonly<Record<GoRules, RuleSet>> = {
  japanese: TERRITORY,
  korean: TERRITORY,
  chinese: { ...AREA, repetition: 'positional', compensation: 'N' },
  aga: { ...AREA, repetition: 'situational', compensation: 'N-1' },
  'new-zealand': { ...AREA, komi: 7, repetition: 'situational', groupSuicide: true },
  'tromp-taylor': { ...AREA, repetition: 'positional', groupSuicide: true, deadStones: false },
};

export const GO_RULES = Object.keys(RULE_SETS) as GoRules[];

/** The points that White gets besides komi. A handicap of 1 places no stone, so it gives none. */
export function handicapCompensation(rules: RuleSet, handicap: number): number {
  if (handicap < 2 || rules.compensation === 'none') return 0;
  return rules.compensation === 'N' ? handicap : handicap - 1;
}
