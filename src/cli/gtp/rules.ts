import * as v from 'valibot';
import { GO_RULES, handicapCompensation, RULE_SETS } from '../../games/go/rule-sets.js';
import type { GoRules, RuleSet } from '../../games/go/rule-sets.js';
import { GtpError } from './syntax.js';

/** Go's rules as a client has asked for them, and the set of ours that is played for them. */
export interface AskedRules {
  readonly asked: RuleSet;
  readonly played: GoRules;
}

const KataRules = v.strictObject({
  ko: v.optional(v.picklist(['SIMPLE', 'POSITIONAL', 'SITUATIONAL']), 'POSITIONAL'),
  scoring: v.optional(v.picklist(['AREA', 'TERRITORY']), 'AREA'),
  tax: v.optional(v.picklist(['NONE', 'SEKI', 'ALL'])),
  whiteHandicapBonus: v.optional(v.picklist(['0', 'N-1', 'N']), '0'),
  suicide: v.optional(v.boolean(), false),
  hasButton: v.optional(v.boolean(), false),
  friendlyPassOk: v.optional(v.boolean()),
});

const ALIASES = new Map([
  ['chinese-ogs', 'chinese'],
  ['chinese-kgs', 'chinese'],
  ['ing', 'chinese'],
  ['bga', 'aga'],
  ['french', 'aga'],
  ['nz', 'new-zealand'],
]);

/** Each bars all that the ones before it bar. */
const KO_RULES = ['simple', 'situational', 'positional'];

const taxOf = ({ counting }: RuleSet): string => (counting === 'area' ? 'NONE' : 'SEKI');

/** Any of our rule sets by name, in the spellings of KataGo and KGS too. */
export function namedRules(name: string): AskedRules | undefined {
  const spelled = name.toLowerCase().replaceAll('_', '-');
  const played = GO_RULES.find((rules) => rules === (ALIASES.get(spelled) ?? spelled));
  return played && { asked: RULE_SETS[played], played };
}

/** Whether the rules that a record names are played as `played` is, as the Korean are the Japanese. */
export function isSameRuleSet(name: string, played: GoRules): boolean {
  return namedRules(name)?.asked === RULE_SETS[played];
}

/** The set of ours that is closest to `asked` among those whose every move it allows. */
function closestTo(asked: RuleSet): GoRules | undefined {
  const strictness = ({ repetition }: RuleSet): number => KO_RULES.indexOf(repetition);
  const usable = GO_RULES.filter((name) => {
    const ours = RULE_SETS[name];
    return (
      ours.counting === asked.counting &&
      ours.deadStones === asked.deadStones &&
      strictness(ours) >= strictness(asked) &&
      (asked.groupSuicide || !ours.groupSuicide)
    );
  });
  const likeness = (name: GoRules): number =>
    2 * +(RULE_SETS[name].repetition === asked.repetition) +
    +(RULE_SETS[name].groupSuicide === asked.groupSuicide);
  return usable.sort((a, b) => likeness(b) - likeness(a))[0];
}

function readJson(text: string): v.InferOutput<typeof KataRules> {
  try {
    return v.parse(KataRules, JSON.parse(text));
  } catch {
    throw new GtpError('unknown rules');
  }
}

/** The argument of `kata-set-rules`: a name, or JSON. */
export function parseKataRules(text: string): AskedRules {
  const named = namedRules(text);
  if (named && ['chinese', 'ing'].includes(text.toLowerCase())) {
    // KataGo's "chinese" differs from its "chinese-ogs", and from ours, in the ko rule.
    return { ...named, asked: { ...named.asked, repetition: 'simple' } };
  }
  if (named) return named;
  const { ko, scoring, tax, whiteHandicapBonus, suicide, ...rest } = readJson(text);
  const isTrompTaylor = scoring === 'AREA' && suicide && rest.friendlyPassOk === false;
  const asked: RuleSet = {
    ...RULE_SETS.chinese,
    counting: scoring === 'AREA' ? 'area' : 'territory',
    repetition: ko.toLowerCase() as RuleSet['repetition'],
    groupSuicide: suicide,
    compensation: whiteHandicapBonus === '0' ? 'none' : whiteHandicapBonus,
    deadStones: !isTrompTaylor,
  };
  if (rest.hasButton) throw new GtpError('unsupported rules: the button');
  if (tax && tax !== taxOf(asked)) throw new GtpError(`unsupported rules: ${scoring}, tax ${tax}`);
  const played = closestTo(asked);
  if (!played) throw new GtpError(`unsupported rules: ${scoring}, ko ${ko}`);
  return { asked, played };
}

export function formatKataRules(rules: RuleSet): string {
  return JSON.stringify({
    friendlyPassOk: rules.counting === 'area' && rules.deadStones,
    hasButton: false,
    ko: rules.repetition.toUpperCase(),
    scoring: rules.counting.toUpperCase(),
    suicide: rules.groupSuicide,
    tax: taxOf(rules),
    whiteHandicapBonus: rules.compensation === 'none' ? '0' : rules.compensation,
  });
}

/** What must be added to komi for White to get the handicap points that were asked for. */
export function handicapCorrection({ asked, played }: AskedRules, handicap: number): number {
  return handicapCompensation(asked, handicap) - handicapCompensation(RULE_SETS[played], handicap);
}
