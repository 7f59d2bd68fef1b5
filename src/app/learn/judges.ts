import type { Random } from '../../core/random.js';
import { PASS } from '../../core/position.js';
import { effectOf } from '../../games/effect.js';
import type { Game } from '../../games/registry.js';
import { PuzzleOpponent, type Answer } from '../../puzzles/proof/opponent.js';
import type { Goal } from '../../puzzles/proof/goal.js';
import { listOf } from '../../puzzles/puzzle.js';
import { groupOf } from './facts.js';
import { gentleReply } from './first-capture.js';
import type { Aim, Play, Task, Text } from './lesson.js';

export interface Verdict extends Pick<Answer, 'outcome' | 'line'> {
  /** Words of its own for this wrong move. */
  readonly say?: Text;
}

/** Follows one attempt at a task: it is given each legal move of the learner, and the game before it. */
export type Judge = (game: Game, move: string) => Verdict;

const MISS: Verdict = { outcome: 'wrong', line: [] };

function played(game: Game, move: string): Game {
  const after = game.clone();
  after.play(move);
  return after;
}

function captures({ position }: Game, move: string): boolean {
  return effectOf(position, position.parseMove(move) as number).captured.length > 0;
}

function meets(game: Game, move: string, { among, squares, width, level, atari }: Aim): boolean {
  if (among) return listOf(among).includes(move);
  const parsed = game.position.parseMove(move) as number;
  if (parsed === PASS) return false;
  const piece = game.kind.pieceFor(game.position, parsed);
  return (
    piece.width * piece.height === (squares ?? piece.width * piece.height) &&
    piece.width === (width ?? piece.width) &&
    piece.z === (level ?? piece.z) &&
    (!atari || groupOf(played(game, move), atari)?.liberties.length === 1)
  );
}

function playJudge({ aim, line, replies, trap }: Play): Judge {
  return (game, move) => {
    if (move === trap?.move) return { outcome: 'wrong', line: listOf(trap.line), say: trap.say };
    if (!meets(game, move, aim)) return MISS;
    const after = played(game, move);
    const reply = listOf(replies).find((each) => after.whyIllegal(each) === null);
    return { outcome: 'solved', line: reply ? [reply] : listOf(line) };
  };
}

function solveJudge(start: Game, goal: Goal): Judge {
  const opponent = new PuzzleOpponent(start.position, goal);
  let state = opponent.start;
  return ({ position }, move) => {
    const answer = opponent.answer(state, position.parseMove(move) as number);
    state = answer.after;
    return answer;
  };
}

function firstCaptureJudge(random: Random): Judge {
  return (game, move) => {
    if (move === 'pass') return MISS;
    if (captures(game, move)) return { outcome: 'solved', line: [] };
    const after = played(game, move);
    const reply = gentleReply(after, random);
    return { outcome: captures(after, reply) ? 'wrong' : 'right', line: [reply] };
  };
}

export function judgeOf(task: Task, start: Game, random: Random): Judge {
  if (task.kind === 'play') return playJudge(task);
  if (task.kind === 'solve') return solveJudge(start, task.goal);
  return task.kind === 'first-capture' ? firstCaptureJudge(random) : () => MISS;
}

/** The moves of both sides that "Show me" plays, where a task is solved by moves. */
export function solutionOf(task: Task, start: Game): readonly string[] {
  if (task.kind === 'solve') return new PuzzleOpponent(start.position, task.goal).solution().line;
  return task.kind === 'play' ? [task.example, ...playJudge(task)(start, task.example).line] : [];
}
