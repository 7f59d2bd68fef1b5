import { PASS } from '../../core/position.js';
import type { Random } from '../../core/random.js';
import { effectOf } from '../../games/effect.js';
import type { Game } from '../../games/registry.js';
import { transcriptOf } from '../../games/transcript.js';
import { listOf } from '../../puzzles/puzzle.js';
import type { Reply, Solver } from '../../puzzles/solver.js';
import { gameAfter, groupOf } from './facts.js';
import { gentleReply } from './first-capture.js';
import type { Aim, CheckedMove, Play, Task } from './lesson.js';

export type Outcome = Reply['outcome'];

/** A legal move of the learner, with the game at the step's start and just before the move. */
interface Try {
  readonly start: Game;
  readonly before: Game;
  readonly move: string;
}

const MISS: CheckedMove = { outcome: 'wrong', line: [] };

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
    (!atari || groupOf(gameAfter(game, move), atari)?.liberties.length === 1)
  );
}

function checkPlay({ aim, line, replies, trap }: Play, game: Game, move: string): CheckedMove {
  if (move === trap?.move) return { outcome: 'wrong', line: listOf(trap.line), say: trap.say };
  if (!meets(game, move, aim)) return MISS;
  const after = gameAfter(game, move);
  const reply = listOf(replies).find((each) => after.whyIllegal(each) === null);
  return { outcome: 'solved', line: reply ? [reply] : listOf(line) };
}

function checkFirstCapture(game: Game, move: string, random: Random): CheckedMove {
  if (move === 'pass') return MISS;
  if (captures(game, move)) return { outcome: 'solved', line: [] };
  const after = gameAfter(game, move);
  const reply = gentleReply(after, random);
  return { outcome: captures(after, reply) ? 'wrong' : 'right', line: [reply] };
}

export async function checkMove(
  task: Task,
  { start, before, move }: Try,
  { solver, random }: { readonly solver: Solver; readonly random: Random },
): Promise<CheckedMove> {
  if (task.kind === 'play') return checkPlay(task, before, move);
  if (task.kind === 'first-capture') return checkFirstCapture(before, move, random);
  const moves = [...before.moves.slice(start.moves.length), move];
  if (task.kind === 'judged') return task.judge.reply(moves);
  if (task.kind !== 'solve') return MISS;
  return solver.reply({ start: transcriptOf(start), goal: task.goal }, moves);
}

/** The moves of both sides that "Show me" plays, where a task is solved by moves. */
export async function solutionOf(
  task: Task,
  start: Game,
  solver: Solver,
): Promise<readonly string[]> {
  if (task.kind === 'judged') return task.judge.solution();
  if (task.kind === 'solve')
    return solver.solution({ start: transcriptOf(start), goal: task.goal });
  return task.kind === 'play' ? [task.example, ...checkPlay(task, start, task.example).line] : [];
}
