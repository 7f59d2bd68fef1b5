import type { Color } from '../core/color.js';
import { createEngineClient } from '../engine/node/client.js';
import type { Outcome, Solution } from '../engine/types.js';
import { pathAtMove } from '../records/arguments.js';
import { gameInfo } from '../records/info.js';
import { transcriptAt } from '../records/transcript.js';
import { hasSetup, mainLine, pathToMove, type GameRecord, type Path } from '../records/tree.js';
import { limitsOf } from './engine-flags.js';
import { writeOutput } from './files.js';
import { loadRecord } from './record-input.js';

interface Flags {
  readonly group?: string;
  readonly turn?: Color;
  readonly move?: number;
  readonly time?: number;
  readonly json?: boolean;
  readonly model?: string;
  readonly gameNumber?: number;
}

const OUTCOMES: Record<Outcome, string> = {
  alive: 'lives',
  seki: 'lives in seki',
  ko: 'hangs on a ko',
  dead: 'dies',
  unknown: 'cannot be judged',
};

/** A problem is asked at its start, since its moves are the answer; a game at its end. */
function usualPath(record: GameRecord): Path {
  const start = pathToMove(record.root, 0);
  const { options } = transcriptAt(record, start);
  const { black, white } = options.setup;
  const isHandicap = white.length === 0 && black.length <= (gameInfo(record).handicap ?? 0);
  return start.some(hasSetup) && !isHandicap ? start : mainLine(record.root);
}

function describe({ group, outcome, proved, moves, line }: Solution, turn: Color): string {
  const lines = [
    `Group    ${group.join(' ') || 'none'}`,
    `Outcome  with ${turn} to move it ${OUTCOMES[outcome]} (${proved ? 'proved' : 'an estimate'})`,
    `Moves    ${moves.join(' ') || 'none does better than a pass'}`,
    line.length > 1 && `Line     ${line.join(' ')}`,
  ];
  return lines.filter(Boolean).join('\n');
}

export async function solve(file: string, flags: Flags): Promise<void> {
  const record = await loadRecord(file, flags.gameNumber);
  const path = flags.move === undefined ? usualPath(record) : pathAtMove(record, flags.move).path;
  const played = transcriptAt(record, path);
  const transcript = { ...played, turn: flags.turn ?? played.turn };
  const engineClient = await createEngineClient({ model: flags.model });
  const solution = await engineClient
    .solve(transcript, { group: flags.group, timeMs: limitsOf(flags).timeMs })
    .finally(() => engineClient.close());
  writeOutput(`${flags.json ? JSON.stringify(solution) : describe(solution, transcript.turn)}\n`);
}
