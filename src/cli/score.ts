import { createEngineClient } from '../engine/node/client.js';
import type { Transcript } from '../games/transcript.js';
import { transcriptAt } from '../records/transcript.js';
import { writeOutput } from './files.js';
import { loadRecord } from './record-input.js';
import { countAtEnd, type FinalCount } from '../arena/final-count.js';

interface Flags {
  readonly json?: boolean;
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

export async function score(file: string, flags: Flags): Promise<void> {
  const transcript = transcriptAt(await loadRecord(file, flags.gameNumber));
  const engineClient = await createEngineClient({ model: flags.model });
  const finalCount = await countAtEnd(transcript, engineClient).finally(() => engineClient.close());
  const { dead, black, white, result } = finalCount;
  const summary = { dead, black, white, result };
  writeOutput(`${flags.json ? JSON.stringify(summary) : describe(transcript, finalCount)}\n`);
}
