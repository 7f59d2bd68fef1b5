import { createEngineClient } from '../engine/node/client.js';
import { kindOf } from '../games/registry.js';
import type { Transcript } from '../games/transcript.js';
import { gameInfo, type GameInfo } from '../records/info.js';
import { parseRules } from '../records/spelling/rules.js';
import { transcriptAt } from '../records/transcript.js';
import { writeOutput } from './files.js';
import { loadRecord } from './record-input.js';
import { countAtEnd, type FinalCount } from '../arena/final-count.js';

interface Flags {
  readonly json?: boolean;
  readonly komi?: number;
  readonly rules?: string;
  readonly model?: string;
  readonly gameNumber?: number;
}

function describe(
  { options }: Transcript,
  { dead, seki, black, white, result }: FinalCount,
): string {
  const isGo = options.game === 'go';
  const lines = [
    isGo && `Rules   ${options.rules}, komi ${options.komi}`,
    isGo && `Dead    ${dead.join(' ') || 'none'}`,
    seki.length > 0 && `Seki    ${seki.join(' ')}`,
    `Black   ${black}`,
    `White   ${white}`,
    `Result  ${result}`,
  ];
  return lines.filter(Boolean).join('\n');
}

/** The game checks the flags as its own options. A komi that nobody gave follows the rules. */
function withFlags(transcript: Transcript, info: GameInfo, flags: Flags): Transcript {
  const { komi = info.komi, rules } = flags;
  if (flags.komi === undefined && rules === undefined) return transcript;
  const changes = { komi, ...(rules !== undefined && { rules: parseRules(rules) }) };
  const options = kindOf(info).fillOptions({ ...transcript.options, ...changes });
  return { ...transcript, options };
}

/** Only a result that was counted can be compared: a resignation says nothing of the board. */
function warnOfDifference(
  { result, komi, handicap = 0 }: GameInfo,
  counted: string,
  flags: Flags,
): void {
  if (!result || !/\d$/.test(result) || result === counted) return;
  const lacksKomi = !komi && handicap === 0 && flags.komi === undefined;
  const advice = lacksKomi ? ' The record gives no komi; --komi sets it.' : '';
  console.error(
    `warning: The count, ${counted}, differs from the record's result, ${result}.${advice}`,
  );
}

export async function score(file: string, flags: Flags): Promise<void> {
  const record = await loadRecord(file, flags.gameNumber);
  const info = gameInfo(record);
  const transcript = withFlags(transcriptAt(record), info, flags);
  const engineClient = await createEngineClient({ model: flags.model });
  const finalCount = await countAtEnd(transcript, engineClient).finally(() => engineClient.close());
  const { dead, black, white, result } = finalCount;
  warnOfDifference(info, result, flags);
  const summary = { dead, black, white, result };
  writeOutput(`${flags.json ? JSON.stringify(summary) : describe(transcript, finalCount)}\n`);
}
