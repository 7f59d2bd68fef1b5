// Scores, reviews and draws every record of a folder.
// After `npm install kokyu`: npx tsx study.ts FOLDER OUTPUT
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createEngine } from 'kokyu/engine';
import { gameFromRecord, readRecords, RecordError, writeSgf } from 'kokyu/records';
import { renderSvg } from 'kokyu/render';
import { reviewRecord } from 'kokyu/review';

const [folder, output] = process.argv.slice(2);
const engine = await createEngine();

async function study(name: string): Promise<string> {
  const [original] = readRecords(readFileSync(join(folder, name)));
  const game = gameFromRecord(original);
  const { black, white } = game.score({ dead: await engine.deadStones(game) });

  const { record, moves } = await reviewRecord(original, { visits: 32 });
  const mistakes = moves.filter(({ grade }) => grade).sort((a, b) => b.loss - a.loss);
  const picture = renderSvg(record, { move: mistakes.at(0)?.number, numbers: true });
  writeFileSync(join(output, `${name}.sgf`), writeSgf(record));
  writeFileSync(join(output, `${name}.svg`), picture);
  return `Black ${black}, White ${white}. ${mistakes.at(0)?.sentence ?? 'No mistake was found.'}`;
}

mkdirSync(output, { recursive: true });
for (const name of readdirSync(folder).filter((each) => /\.(sgf|gib|ngf|ugf)$/i.test(each))) {
  try {
    console.log(`${name}: ${await study(name)}`);
  } catch (error) {
    if (!(error instanceof RecordError)) throw error;
    console.log(`${name}: ${error.message}`);
  }
}
await engine.close();
