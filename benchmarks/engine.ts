// An hour of play at three pieces a second, through the public API. The bot plays it beforehand, untimed.
import { deepStrictEqual } from 'node:assert/strict';
import { createBot } from '../src/bot/bot.ts';
import { createGame } from '../src/engine/index.ts';
import type { KeyEntry } from '../src/engine/log.ts';
import { readReplay, replayOf } from '../src/engine/replay/replay.ts';
import { RULES_NAMES, type RulesName } from '../src/engine/rules/rule-sets.ts';
import { snapshotOf } from '../src/engine/snapshot.ts';
import { startWorld } from '../src/engine/start.ts';
import type { World } from '../src/engine/world.ts';
import { printMachine, quantile, rounded } from './support/report.ts';

const HOUR_MS = 3_600_000;
const PIECES = 3 * 3600;
const RUNS = 9;
/** The slowest paces at which the bot places that many. */
const KEY_MS = { neon: 70, classic: 66, modern: 85 };

function recordHour(rules: RulesName): World {
  const world = startWorld({ rules });
  createBot(world, { keyMs: KEY_MS[rules] }).playTo(HOUR_MS);
  const { pieces } = world.state.tally;
  if (pieces < PIECES) throw new Error(`The bot placed ${pieces} pieces in ${rules}, and ${PIECES} are needed.`);
  return world;
}

function timeHour(recorded: World, edges: readonly KeyEntry[]): number {
  const startMs = performance.now();
  const game = createGame(recorded.options);
  for (const { type, action, time } of edges) {
    if (type === 'press') game.press(action, time);
    else game.release(action, time);
  }
  game.advanceTo(HOUR_MS);
  const tookMs = performance.now() - startMs;
  deepStrictEqual(game.snapshot(), snapshotOf(recorded));
  return tookMs;
}

function measure(rules: RulesName): object {
  const recorded = recordHour(rules);
  const edges = readReplay(replayOf(recorded)).entries as KeyEntry[];
  const runsMs = Array.from({ length: RUNS }, () => timeHour(recorded, edges));
  return {
    rules,
    pieces: recorded.state.tally.pieces,
    'key edges': recorded.log.length,
    'median ms': rounded(quantile(runsMs, 0.5)),
    'slowest ms': rounded(quantile(runsMs, 1)),
  };
}

printMachine();
console.log(`An hour of marathon, ${RUNS} runs`);
console.table(RULES_NAMES.map(measure));
