// How long the bot survives, and what it costs a 360 Hz frame.

import { createBot } from '../src/bot/bot.ts';
import { RULES_NAMES, type RulesName } from '../src/engine/rules/rule-sets.ts';
import { startWorld } from '../src/engine/start.ts';
import { tallyOf } from '../src/engine/world.ts';
import { quantile } from '../src/pages/bench/results/statistics.ts';
import { printMachine, rounded } from './support/report.ts';

const SEEDS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];
const GOAL_LINES = 10_000;
const FRAME_MS = 1000 / 360;
const BUDGET_US = 500;

function linesSurvived(rules: RulesName, seed: number): number {
  const world = startWorld({ rules, seed });
  const { state } = world;
  const bot = createBot(world);
  while (state.phase === 'playing' && tallyOf(world).lines < GOAL_LINES) {
    bot.playTo(state.timeMs + 1000);
    world.log.length = 0;
  }
  return Math.min(tallyOf(world).lines, GOAL_LINES);
}

function survival(rules: RulesName): object {
  const lines = SEEDS.map((seed) => linesSurvived(rules, seed));
  const topOuts = lines.filter((count) => count < GOAL_LINES).length;
  return { rules, 'top-outs': topOuts, 'fewest lines': Math.min(...lines), 'median lines': quantile(lines, 0.5) };
}

/** The engine's work is included: `playTo` advances the world too. */
function frameCost(rules: RulesName, count: number, seconds: number): object {
  const bots = Array.from({ length: count }, (_, seed) => createBot(startWorld({ rules, seed })));
  const frameUs = new Float64Array(seconds * 360);
  for (let frame = 0; frame < frameUs.length; frame++) {
    const startMs = performance.now();
    for (let i = 0; i < count; i++) bots[i].playTo(frame * FRAME_MS - i);
    frameUs[frame] = (performance.now() - startMs) * 1000;
  }
  const [p50, p99, p999, max] = [0.5, 0.99, 0.999, 1].map((fraction) => rounded(quantile(frameUs, fraction)));
  const mean = rounded(frameUs.reduce((sum, us) => sum + us) / frameUs.length);
  const overBudget = frameUs.filter((us) => us > BUDGET_US).length;
  return { rules, bots: count, frames: frameUs.length, mean, p50, p99, 'p99.9': p999, max, 'over 500': overBudget };
}

printMachine();
console.log('Microseconds a 360 Hz frame in a fresh process, before the code is compiled');
console.table([frameCost('modern', 1, 10)]);
console.log(`Marathon from level 1 on ${SEEDS.length} seeds, stopped at ${GOAL_LINES} lines`);
console.table(RULES_NAMES.map(survival));
console.log('Microseconds a 360 Hz frame once warm; the 1,000 bots start 1 ms apart');
console.table([...RULES_NAMES.map((rules) => frameCost(rules, 1, 600)), frameCost('modern', 1000, 10)]);
