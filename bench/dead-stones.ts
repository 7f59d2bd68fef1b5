// Dead stones in finished games, beside GNU Go. The folder holds SGF files and an expected.json
// that gives, for each file's name, the stones that are `dead` and `alive`. Others may be either.
// Build first, then: npx tsx bench/dead-stones.ts FOLDER [KATAGO_NETWORK]
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { GtpProcess } from '../src/arena/gtp-process.js';
import { createEngineClient } from '../src/engine/node/client.js';
import { readRecords } from '../src/records/index.js';
import { transcriptAt } from '../src/records/transcript.js';
import { gnuGoPath } from '../tools/support/programs.js';

interface Labels {
  readonly dead: string[];
  readonly alive: string[];
}

const GNU_GO_TIMEOUT_MS = 600_000;

const [folder, model] = process.argv.slice(2);
if (!folder) throw new Error('Usage: npx tsx bench/dead-stones.ts FOLDER [KATAGO_NETWORK]');
const expected: Record<string, Labels> = JSON.parse(
  readFileSync(join(folder, 'expected.json'), 'utf8'),
);

function wrongStones({ dead, alive }: Labels, found: string[]): number {
  const missed = dead.filter((stone) => !found.includes(stone));
  return missed.length + alive.filter((stone) => found.includes(stone)).length;
}

/** With a new engine each time, so the CPU time includes its start and the loading of the network. */
async function askKokyu(path: string): Promise<{ dead: string[]; seconds: number }> {
  const transcript = transcriptAt(readRecords(readFileSync(path))[0]);
  const before = process.cpuUsage();
  const engineClient = await createEngineClient({ model });
  const dead = await engineClient.deadStones(transcript);
  const { user, system } = process.cpuUsage(before);
  await engineClient.close();
  return { dead, seconds: (user + system) / 1e6 };
}

async function askGnuGo(path: string): Promise<{ dead: string[]; seconds: number }> {
  const command = `"${gnuGoPath()}" --mode gtp --level 10 --seed 1 --chinese-rules -l "${path}"`;
  const engine = new GtpProcess(command, GNU_GO_TIMEOUT_MS);
  const dead = (await engine.sendOrFail('final_status_list dead')).split(/\s+/);
  const seconds = Number(await engine.sendOrFail('cputime'));
  await engine.close();
  return { dead, seconds };
}

for (const [name, ask] of Object.entries({ kokyu: askKokyu, 'GNU Go': askGnuGo })) {
  const games = [];
  for (const [file, labels] of Object.entries(expected)) {
    const { dead, seconds } = await ask(join(folder, file));
    const wrong = wrongStones(labels, dead);
    games.push({ wrong, seconds });
    if (wrong > 0) console.error(`${name}: ${wrong} wrong in ${file}`);
  }
  const right = games.filter(({ wrong }) => wrong === 0).length;
  const stones = games.reduce((sum, { wrong }) => sum + wrong, 0);
  const times = games.map(({ seconds }) => seconds);
  const mean = times.reduce((sum, seconds) => sum + seconds) / games.length;
  console.log(
    `${name}: ${right} of ${games.length} games right, ${stones} stones wrong; ` +
      `${mean.toFixed(2)} CPU s a game, at most ${Math.max(...times).toFixed(2)}`,
  );
}
