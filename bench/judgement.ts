// Measures the Go network on games of the strongest programs, after `npm run build`: how often its
// first choice is the move played, and how many of those moves a review marks.
//   npx tsx bench/judgement.ts FOLDER [GAMES REVIEWED=4] [FILE.net in place of KataGo's networks]
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { GoNetwork, loadKataGoNetwork } from '../src/engine/go/net/go-network.js';
import { loadNetworkFile } from '../src/engine/net/file.js';
import { SYMMETRIES } from '../src/engine/net/symmetry.js';
import { createEngineClient } from '../src/engine/node/client.js';
import type { GoPosition } from '../src/games/go/position.js';
import { replayTranscript } from '../src/games/transcript.js';
import { readRecords } from '../src/records/index.js';
import { GameReview } from '../src/review/game-review.js';
import { GRADES } from '../src/review/grade.js';
import { kataGoNetworkPath } from '../tools/support/katago.js';
import { rankedByPolicy } from './engine/policy.js';

const OURS = join(import.meta.dirname, '../networks/go.net');
/** Odd, so that both colours are asked. */
const MOVES_APART = 3;

const [folder, reviewed = '4', ...files] = process.argv.slice(2);
const reviews = readdirSync(folder)
  .flatMap((name) => readRecords(readFileSync(join(folder, name))))
  .map((record) => new GameReview(record));
const percent = (count: number, of: number): string => `${((100 * count) / of).toFixed(1)}%`;

const questions = reviews.flatMap(({ plies, transcript: { options, steps } }) =>
  plies
    .filter(({ number }) => number % MOVES_APART === 0)
    .map(({ step, color, move }) => ({
      position: replayTranscript({ options, steps: steps.slice(0, step), turn: color }),
      move,
    })),
);

function printFirstChoices(name: string, network: GoNetwork): void {
  const same = questions.filter(({ position, move }, index) => {
    const [first] = rankedByPolicy(network, position as GoPosition, index % SYMMETRIES);
    return position.formatMove(first.move) === move;
  });
  console.log(`${name}: ${percent(same.length, questions.length)} of ${questions.length} moves`);
}

for (const path of files.length > 0 ? files : [OURS]) {
  printFirstChoices(path, new GoNetwork(await loadNetworkFile(readFileSync(path))));
}
for (const name of files.length > 0 ? [] : (['b6c96', 'b10c128'] as const)) {
  printFirstChoices(name, await loadKataGoNetwork(readFileSync(kataGoNetworkPath(name))));
}

const engineClient = await createEngineClient({ seed: 1 });
const chosen = reviews.slice(0, Number(reviewed));
for (const review of chosen) await review.run(engineClient);
await engineClient.close();
const moves = chosen.flatMap(({ plies }) => plies).length;
const grades = chosen.flatMap(({ mistakes }) => mistakes.map(({ grade }) => GRADES.indexOf(grade)));
GRADES.forEach((grade, least) => {
  const count = grades.filter((each) => each >= least).length;
  if (moves > 0) console.log(`${grade} or worse: ${count} of ${moves}, ${percent(count, moves)}`);
});
