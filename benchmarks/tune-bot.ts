// Tunes the bot's weights by self-play, with an evolution strategy, and prints each generation's table for weights.ts.
// Luck moves each table a little, so take the mean of the last few.
// npm run tune:bot -- [--seconds N] [--nodes N] [--seed N] [--spread FRACTION]

import { parseArgs } from 'node:util';
import { ATTACK_WEIGHTS, type Weights } from '../src/bot/lookahead/weights.ts';
import { createRandom, nextBelow } from '../src/engine/random.ts';
import { playSolo } from './support/self-play.ts';

const PAIRS = 12;
const PIECES = 200;
/** One pair in so many plays under fire, so that the weights dig and stay alive. */
const UNDER_FIRE_EVERY = 4;
const GARBAGE_PER_PIECE = 0.45;
const LEARNING_RATE = 0.6;
/** `attack` is the unit, and a game this short says nothing of when to release a chain. */
const FIXED = ['attack', 'longestChain'];

const { values } = parseArgs({
  options: {
    seconds: { type: 'string', default: '600' },
    nodes: { type: 'string', default: '4000' },
    seed: { type: 'string', default: '1000' },
    spread: { type: 'string', default: '0.3' },
  },
});
const [seconds, nodes, firstSeed, spread] = [values.seconds, values.nodes, values.seed, values.spread].map(Number);
const names = (Object.keys(ATTACK_WEIGHTS) as (keyof Weights)[]).filter((name) => !FIXED.includes(name));
const steps = names.map(
  (name) => spread * Math.abs(ATTACK_WEIGHTS[name]) + 1.5 * Math.sqrt(spread * Math.abs(ATTACK_WEIGHTS[name])),
);
const mean = names.map((name) => ATTACK_WEIGHTS[name]);
const random = createRandom(firstSeed);

function weightsAt(direction: readonly number[]): Weights {
  const entries = names.map((name, i) => [name, Math.round(mean[i] + steps[i] * direction[i]) + 0]);
  return { ...ATTACK_WEIGHTS, ...Object.fromEntries(entries) };
}

/** Attack a piece, with the surge that is still in hand. Pieces lost to a top-out count as sending nothing. */
function fitness(weights: Weights, seed: number, garbagePerPiece: number): number {
  const { attack, surge } = playSolo({ weights, nodes, seed, pieces: PIECES, garbagePerPiece });
  return (attack + surge) / PIECES;
}

let seed = firstSeed;
for (let generation = 1; process.cpuUsage().user < seconds * 1e6; generation++) {
  // Opposite changes play the same pieces, which cancels some of the luck.
  const pairs = Array.from({ length: PAIRS }, (_, pair) => {
    const direction = names.map(() => nextBelow(random, 2) * 2 - 1);
    const garbage = pair % UNDER_FIRE_EVERY === 0 ? GARBAGE_PER_PIECE : 0;
    seed++;
    const [plus, minus] = [1, -1].map((sign) => fitness(weightsAt(direction.map((it) => sign * it)), seed, garbage));
    return { direction, garbage, gain: Math.max(-0.25, Math.min(plus - minus, 0.25)), mean: (plus + minus) / 2 };
  });
  const deviation = Math.hypot(...pairs.map(({ gain }) => gain)) / Math.sqrt(PAIRS) || 1;
  for (const { direction, gain } of pairs) {
    for (let i = 0; i < mean.length; i++)
      mean[i] += (LEARNING_RATE * steps[i] * direction[i] * gain) / deviation / PAIRS;
  }
  const calm = pairs.filter(({ garbage }) => garbage === 0);
  console.error(
    `${generation}: ${(calm.reduce((sum, pair) => sum + pair.mean, 0) / calm.length).toFixed(3)} lines a piece`,
  );
  console.log(JSON.stringify(weightsAt(names.map(() => 0))));
}
