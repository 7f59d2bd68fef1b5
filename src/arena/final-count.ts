import { winnerByLead, type Position, type Score } from '../core/position.js';
import type { EngineClient } from '../engine/engine-client.js';
import { countPosition } from '../games/go/count.js';
import { totals } from '../games/go/kind.js';
import { GoPosition } from '../games/go/position.js';
import { kindOf } from '../games/registry.js';
import { replayTranscript, type Transcript } from '../games/transcript.js';
import { formatResult } from '../records/games.js';

/** Whoever says which stones are dead. */
export type Judge = Pick<EngineClient, 'deadStones'>;

/** The count of a position, whether or not play has ended. */
export interface FinalCount extends Score {
  readonly dead: string[];
  /** The stones, eyes and shared liberties of every seki. */
  readonly seki: string[];
  /** As SGF and GTP spell it: `W+6.5`, or `0` for a draw. */
  readonly result: string;
}

function countAsItStands(position: Position): FinalCount {
  const kind = kindOf(position);
  const score = kind.score(position);
  const ending = position.isOver()
    ? { winner: position.winner(), reason: kind.endReason(position) }
    : { winner: winnerByLead(position.lead()), reason: 'score' };
  return { dead: [], seki: [], ...score, result: formatResult({ ...ending, score }) };
}

export async function countAtEnd(transcript: Transcript, judge: Judge): Promise<FinalCount> {
  const position = replayTranscript(transcript);
  if (!(position instanceof GoPosition)) return countAsItStands(position);
  const dead = position.rules.deadStones ? await judge.deadStones(transcript) : [];
  const points = new Set(dead.map((stone) => position.parseMove(stone) as number));
  const count = countPosition(position, points, position.rules.counting);
  const score = totals(count);
  const winner = winnerByLead(score.black - score.white);
  const result = formatResult({ winner, reason: 'score', score });
  return { dead, seki: count.seki, ...score, result };
}
