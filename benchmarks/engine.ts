// An hour of play at three pieces a second, through the public API. The bot plays it beforehand, untimed,
// and a fresh process plays its keys again, so that the first run is what a user's script would take.
// Given the path of another build's dist/node/engine.js, it takes turns with that one, and gives the ratio.

import { deepStrictEqual } from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { createBot } from '../src/bot/bot.ts';
import * as ours from '../src/engine/index.ts';
import type { KeyEntry } from '../src/engine/log.ts';
import { unpackLog } from '../src/engine/replay/log-codec.ts';
import { checkReplay, type Replay, replayOf } from '../src/engine/replay/replay.ts';
import { RULE_SETS, RULES_NAMES, type RulesName } from '../src/engine/rules/rule-sets.ts';
import { startWorld } from '../src/engine/start.ts';
import { tallyOf } from '../src/engine/world.ts';
import { quantile } from '../src/pages/bench/results/statistics.ts';
import { printMachine, rounded } from './support/report.ts';

type Engine = Pick<typeof ours, 'createGame'>;

const HOUR_MS = 3_600_000;
const PIECES = 3 * 3600;
const RUNS = 9;
/** Paces at which the bot places just over that many. */
const KEY_MS = { neon: 70, classic: 66, modern: 85, versus: 85 };
const TIMING_FLAG = '--time-stdin';

function timeHour(engine: Engine, replay: Replay, entries: KeyEntry[]): number {
  const startMs = performance.now();
  const game = engine.createGame(replay.options);
  for (const { type, action, time } of entries) {
    if (type === 'press') game.press(action, time);
    else game.release(action, time);
  }
  game.advanceTo(HOUR_MS);
  const tookMs = performance.now() - startMs;
  deepStrictEqual(game.replay().result, replay.result);
  return tookMs;
}

function measure(rules: RulesName): object {
  const world = startWorld({ rules });
  createBot(world, { keyMs: KEY_MS[rules] }).playTo(HOUR_MS);
  const { pieces } = tallyOf(world);
  if (pieces < PIECES) throw new Error(`The bot placed ${pieces} pieces in ${rules}, and ${PIECES} are needed.`);

  const command = [...process.execArgv, process.argv[1], TIMING_FLAG, ...process.argv.slice(2)];
  const input = JSON.stringify(replayOf(world));
  const [runsMs, othersMs]: number[][] = JSON.parse(
    execFileSync(process.execPath, command, { input, encoding: 'utf8' }),
  );
  return {
    rules,
    pieces,
    'key edges': world.log.length,
    'first run, ms': rounded(runsMs[0], 0),
    'median, ms': rounded(quantile(runsMs, 0.5), 0),
    ...(othersMs && {
      'times the other’s': rounded(
        quantile(
          runsMs.map((ms, run) => ms / othersMs[run]),
          0.5,
        ),
        2,
      ),
    }),
  };
}

if (process.argv.includes(TIMING_FLAG)) {
  const replay = checkReplay(JSON.parse(readFileSync(0, 'utf8')));
  const entries = unpackLog(replay.log) as KeyEntry[];
  const others = await Promise.all(process.argv.slice(3).map((path) => import(pathToFileURL(path).href)));
  const engines: Engine[] = [ours, ...others];
  const rounds = Array.from({ length: RUNS }, () => engines.map((engine) => timeHour(engine, replay, entries)));
  console.log(JSON.stringify(engines.map((_, index) => rounds.map((round) => round[index]))));
} else {
  printMachine();
  console.log(`An hour of marathon, ${RUNS} runs`);
  // Another engine to compare with may be release 1.0.0, which lacks the later rule sets.
  const isAlone = process.argv.length <= 2;
  console.table(RULES_NAMES.filter((rules) => isAlone || !RULE_SETS[rules].replayVersion).map(measure));
}
