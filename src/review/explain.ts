import { otherColor, type Color } from '../core/color.js';
import { moveOf } from '../games/position-view.js';
import type { GameName } from '../games/registry.js';
import type { Fact } from './facts/fact.js';
import type { Reason } from './facts/merits.js';
import { PROFILES } from './games/index.js';
import { isAboutPoints, roundedPoints } from './grade.js';
import type { Mistake } from './mistake.js';
import { en } from './words/en.js';
import { ja } from './words/ja.js';
import type { GameWords, Phrases } from './words/types.js';

export const PHRASES = { en, ja };

/** How one game is spoken of in one language. */
export interface Voice {
  readonly phrases: Phrases;
  readonly game: GameName;
  /** A move other than a pass, given in the game's notation. */
  name(move: string): string;
}

/** Facts whose sentence names the better move already. */
const NAME_BETTER: readonly Fact['kind'][] = [
  'capture-missed',
  'overpass-missed',
  'larger-block',
  'life-missed',
  'kill-missed',
  'gets-away',
  'connection-missed',
  'cut-missed',
  'point-taken',
];

const wordsOf = ({ phrases, game }: Voice): GameWords => PROFILES[game].words[phrases.language];

function describeFact(voice: Voice, fact: Fact, mover: Color): string[] {
  const { phrases, name } = voice;
  const parts = {
    count: fact.count,
    at: name(moveOf(fact.pieces[0] ?? fact.move)),
    move: name(moveOf(fact.move)),
    own: phrases.color[mover],
    enemy: phrases.color[otherColor(mover)],
  };
  return [wordsOf(voice).facts[fact.kind]?.(parts) ?? []].flat();
}

function describeCost(voice: Voice, mistake: Mistake, number?: number): string {
  const { phrases, game } = voice;
  if (isAboutPoints(game, mistake)) {
    return phrases.lostPoints(wordsOf(voice), roundedPoints(game, mistake), number);
  }
  const [from, to] = mistake.chances.map((chance) => 5 * Math.round(chance * 20));
  return phrases.lostChances(phrases.color[mistake.color], from, to, number);
}

export interface ExplainOptions {
  /** The move's number in its game. */
  readonly number?: number;
  /** Leaves out all that would give the better move away. */
  readonly keepSecret?: boolean;
}

/** The estimate, then whatever the board shows, then the better move. */
export function explainMistake(
  voice: Voice,
  mistake: Mistake,
  options: ExplainOptions = {},
): string {
  const { phrases, name } = voice;
  const [best] = mistake.better;
  const faults = mistake.faults.filter(({ move }) => !options.keepSecret || moveOf(move) !== best);
  const isSaid = options.keepSecret || faults.some(({ kind }) => NAME_BETTER.includes(kind));
  const better = best === 'pass' ? phrases.betterToPass : phrases.better(name(best));
  return phrases.sentences([
    describeCost(voice, mistake, options.number),
    ...faults.flatMap((fault) => describeFact(voice, fault, mistake.color)),
    ...(isSaid ? [] : [better]),
  ]);
}

export function explainLead(voice: Voice, blackLead: number): string {
  const { phrases } = voice;
  const points = Math.round(Math.abs(blackLead));
  if (points === 0) return phrases.expectsClose;
  return phrases.expects(wordsOf(voice), phrases.color[blackLead > 0 ? 'black' : 'white'], points);
}

/** The facts in favour of a move by `mover`, and the tip that goes with them. Empty if there are none. */
export function explainReason(voice: Voice, { facts, tip }: Reason, mover: Color): string {
  const { sentences, tips } = voice.phrases;
  return sentences([
    ...facts.flatMap((fact) => describeFact(voice, fact, mover)),
    ...(tip ? [tips[tip]] : []),
  ]);
}

/** Why `mover` should play the engine's move: what the board shows, or else the estimate alone. */
export function explainHint(voice: Voice, reason: Reason, mover: Color, blackLead: number): string {
  return explainReason(voice, reason, mover) || explainLead(voice, blackLead);
}
