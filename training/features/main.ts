// Fits the weights of the Margo or BlockGo features by self-play, starting from the present ones:
//   npx tsx training/features/main.ts margo|blockgo [rounds] [games a round] [visits a move]
import { readFileSync, writeFileSync } from 'node:fs';
import { checkChoice } from '../../src/core/options.js';
import { Random } from '../../src/core/random.js';
import type { Weights } from '../../src/engine/features/features.js';
import { fit } from './fit.js';
import { samplesOfGame, SETUPS, type Sample } from './samples.js';

/** Older games were played too differently to learn from. */
const ROUNDS_REMEMBERED = 4;

const [name, ...numbers] = process.argv.slice(2);
const setup = SETUPS[checkChoice('game', name, ['margo', 'blockgo'])];
const [rounds = 10, games = 100, visits = 200] = numbers.map(Number);
const file = new URL(`../../src/engine/${name}/weights.json`, import.meta.url);
const random = new Random(Date.now());

let weights: Weights = JSON.parse(readFileSync(file, 'utf8'));
const remembered: Sample[][] = [];
for (let round = 1; round <= rounds; round++) {
  const played = Array.from({ length: games }, () => samplesOfGame(setup, weights, visits, random));
  remembered.unshift(played.flat());
  remembered.splice(ROUNDS_REMEMBERED);
  const fitted = fit(setup, weights, remembered.flat(), random);
  weights = fitted.weights;
  writeFileSync(file, `${JSON.stringify(weights)}\n`);
  const seconds = Math.round(process.cpuUsage().user / 1e6);
  console.error(
    `Round ${round}: ${remembered[0].length} positions, ${fitted.errors}, ${seconds} s`,
  );
}
