// Trains the life-and-death solver's move policy on its own proofs, and rewrites the file:
// npx tsx training/life/main.ts networks/go-life.bin MINUTES [SEED]
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { BLACK, WHITE } from '../../src/core/color.js';
import { Random } from '../../src/core/random.js';
import { fightIn, FightState, type Fight } from '../../src/engine/go/life/fight.js';
import {
  INPUTS,
  MovePolicy,
  packWeights,
  WEIGHT_UNIT,
  type Weights,
} from '../../src/engine/go/life/move-policy.js';
import type { Ply } from '../../src/engine/go/life/ply.js';
import { ProofTable } from '../../src/engine/go/life/proof-table.js';
import { FATES, FightReader } from '../../src/engine/go/life/reader.js';
import { Survey } from '../../src/engine/go/life/survey.js';
import { fightsInGames, loadGoNetwork, type FoundFight } from '../../tools/support/go-fights.js';
import { learn, newWeights, type Sample } from './fit.js';

const EMPTY_POINTS = { fewest: 8, most: 22 };
const FEWEST_ON_EDGE = 4;
/** Positions visited for each fight and side to move. */
const WORK = 5000;
/** A win that took less work than this is learnt from less often, in proportion. */
const TELLING_WORK = 30;
const SAMPLES_A_ROUND = 40_000;
const KEPT_SAMPLES = 1_000_000;
const STEPS_A_ROUND = 3 * SAMPLES_A_ROUND;
const RATE = 0.01;

const [path, minutes, seed = '1'] = process.argv.slice(2);
if (!minutes) throw new Error('Usage: npx tsx training/life/main.ts FILE MINUTES [SEED]');
const random = new Random(Number(seed));
const weights = existsSync(path)
  ? Float32Array.from(
      new Int16Array(new Uint8Array(readFileSync(path)).buffer),
      (units) => units * WEIGHT_UNIT,
    )
  : newWeights(random);
const rounded = (): Int16Array =>
  Int16Array.from(weights, (weight) => Math.round(weight / WEIGHT_UNIT));
const table = new ProofTable(1 << 18);

function isTypical({ position: { grid }, area, emptyPoints }: FoundFight): boolean {
  const onEdge = [...area.points].filter(
    (at) => grid.xOf(at) % (grid.width - 1) === 0 || grid.yOf(at) % (grid.height - 1) === 0,
  );
  const { fewest, most } = EMPTY_POINTS;
  return emptyPoints >= fewest && emptyPoints <= most && onEdge.length >= FEWEST_ON_EDGE;
}

function samplesFrom(fight: Fight, packed: Weights): Sample[] {
  const samples: Sample[] = [];
  const [survey, policy] = [new Survey(fight), new MovePolicy(fight, packed)];
  const inputs = new Int32Array(INPUTS);
  const onWin = (ply: Ply, work: number): void => {
    const { list, state } = ply;
    if (list.count < 2 || random.below(TELLING_WORK) >= work - 1) return;
    survey.look(state);
    const values = new Uint8Array(list.count * INPUTS);
    for (let index = 0; index < list.count; index++) {
      policy.readInputs(list, index, state, survey, ply, inputs);
      values.set(inputs, index * INPUTS);
    }
    samples.push({ isDefence: state.turn === fight.defender, values, winner: ply.best });
  };
  const reader = new FightReader(fight, packed, table);
  for (const bar of FATES.slice(1)) reader.searchFor(bar).onWin = onWin;
  for (const turn of [BLACK, WHITE] as const) {
    const task = reader.outcomeOf(new FightState(fight, turn));
    const limit = reader.work + WORK;
    while (reader.work < limit && !task.next().done);
  }
  return samples;
}

const fights = fightsInGames(await loadGoNetwork(), random);
const start = performance.now();
let samples: Sample[] = [];
for (let left = 1; left > 0; left = 1 - (performance.now() - start) / (Number(minutes) * 60_000)) {
  const fresh: Sample[] = [];
  const packed = packWeights(rounded());
  while (fresh.length < SAMPLES_A_ROUND) {
    const found: FoundFight = fights.next().value;
    if (isTypical(found))
      fresh.push(...samplesFrom(fightIn(found.position, [found.stone], found.area), packed));
  }
  const loss = fresh.reduce((sum, sample) => sum - Math.log(learn(weights, sample, 0, random)), 0);
  console.log(`Loss on new proofs: ${(loss / fresh.length).toFixed(3)}`);
  samples = [...samples, ...fresh].slice(-KEPT_SAMPLES);
  for (let step = 0; step < STEPS_A_ROUND; step++) {
    learn(weights, random.pick(samples), RATE * left, random);
  }
  writeFileSync(path, rounded());
}
