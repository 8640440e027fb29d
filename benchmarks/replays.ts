// Opening and seeking long replays, the length of a link, how soon bad input is refused, and how soon the progress
// chart opens in Chromium. With the argument `chart`, only the last.

import { deepStrictEqual, throws } from 'node:assert/strict';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { createBot } from '../src/bot/bot.ts';
import type { Action } from '../src/engine/actions.ts';
import type { GameOptions } from '../src/engine/options.ts';
import { createRandom, nextBelow } from '../src/engine/random.ts';
import { runAtOnce } from '../src/engine/replay/job.ts';
import { createLogPacker, packLog, readLog } from '../src/engine/replay/log-codec.ts';
import { MAX_LOG_CHARS, MAX_REPLAY_HOURS, replayOf, startReplay } from '../src/engine/replay/replay.ts';
import { buildTimeline, seek } from '../src/engine/replay/timeline.ts';
import type { RulesName } from '../src/engine/rules/rule-sets.ts';
import { startWorld } from '../src/engine/start.ts';
import type { World } from '../src/engine/world.ts';
import { tallyOf } from '../src/engine/world.ts';
import { quantile } from '../src/pages/bench/results/statistics.ts';
import type { NotedReplay } from '../src/storage/replays/game.ts';
import { checkLogs } from '../src/storage/replays/recording-file.ts';
import { MAX_REPLAY_BYTES, readReplayFile, writeReplayFile } from '../src/storage/replays/replay-file.ts';
import { readReplayLink, writeReplayLink } from '../src/storage/replays/replay-link.ts';
import { measureChart } from './support/chart.ts';
import { playLikeAPerson } from './support/person.ts';
import { printMachine, rounded } from './support/report.ts';
import { withSite } from './support/site.ts';

const HOUR_MS = 3_600_000;
const SEEKS = 500;
const SPRINTS = 50;
const SITE = 'https://example.github.io/jfso/#/replays';
/** Paces at which the bot places about three pieces a second. */
const KEY_MS = { neon: 70, classic: 66, modern: 85, versus: 85 };

setFlagsFromString('--expose-gc');
const collectGarbage: () => void = runInNewContext('gc');

function played(options: GameOptions & { rules: RulesName }, timeMs: number): World {
  const world = startWorld(options);
  createBot(world, { keyMs: KEY_MS[options.rules] }).playTo(timeMs);
  return world;
}

function gameOf(world: World): NotedReplay {
  return { replay: replayOf(world), playedAt: Date.now(), assisted: false, imported: false };
}

function timed<T>(work: () => T): [T, number] {
  const startMs = performance.now();
  return [work(), performance.now() - startMs];
}

function heapBytes(): number {
  collectGarbage();
  return process.memoryUsage().heapUsed;
}

function readChecked(bytes: Uint8Array): NotedReplay {
  const game = readReplayFile(bytes);
  runAtOnce(checkLogs([game]));
  return game;
}

/** Apart from its caller, so that the game that was played is garbage by the time the heap is measured. */
function zenFile(rules: RulesName, hours: number): Buffer {
  return Buffer.from(writeReplayFile(gameOf(played({ rules, mode: 'zen' }, hours * HOUR_MS))));
}

function measureSeeks(rules: RulesName, hours: number): object {
  const file = zenFile(rules, hours);
  const heapBefore = heapBytes();
  const [timeline, openMs] = timed(() => {
    const { replay } = readChecked(file);
    const { log, result } = replay;
    const built = runAtOnce(buildTimeline(startReplay(replay), readLog(log), result.time));
    deepStrictEqual(built.result, result);
    return built;
  });
  const heldBytes = heapBytes() - heapBefore;
  const random = createRandom(1);
  const seeksMs = Array.from(
    { length: SEEKS },
    () => timed(() => seek(timeline, nextBelow(random, hours * HOUR_MS)))[1],
  );
  return {
    rules,
    hours,
    pieces: timeline.result.pieces,
    'file, KB': rounded(file.length / 1000, 0),
    'open, ms': rounded(openMs, 0),
    'heap, MB': rounded(heldBytes / 1e6),
    'seek median, ms': rounded(quantile(seeksMs, 0.5), 2),
    'seek worst, ms': rounded(quantile(seeksMs, 1)),
  };
}

function measureLinks(): object {
  const sprints = Array.from(
    { length: SPRINTS },
    (_, index) => ({ rules: 'modern', mode: 'sprint', seed: 2 ** 30 + index }) as const,
  );
  const row = (worlds: World[]): object => {
    const finished = worlds.filter(({ state }) => state.phase === 'finished');
    const lengths = finished.map((world) => (SITE + writeReplayLink(gameOf(world))).length);
    const median = (of: (world: World) => number): number => quantile(finished.map(of), 0.5);
    return {
      sprints: finished.length,
      pieces: median((world) => tallyOf(world).pieces),
      keys: median(({ log }) => Math.ceil(log.length / 2)),
      'median chars': quantile(lengths, 0.5),
      'most chars': quantile(lengths, 1),
    };
  };
  return {
    'like a person': row(sprints.map((options) => playLikeAPerson(startWorld(options)))),
    bot: row(sprints.map((options) => played(options, HOUR_MS))),
  };
}

function measureRefusals(): object {
  const { replay } = gameOf(played({ rules: 'modern' }, 5000));
  const fileWith = (changes: object): Buffer => Buffer.from(JSON.stringify({ ...replay, ...changes }));
  const files = {
    'a thousand years': fileWith({ result: { ...replay.result, time: 1000 * 8766 * HOUR_MS } }),
    'a log past the limit': fileWith({ log: 'A'.repeat(2 * MAX_LOG_CHARS) }),
    'the longest log, with no end': fileWith({ log: 'EA'.repeat(MAX_LOG_CHARS / 2) }),
    '20 MB of brackets': Buffer.from('{"format":"jfso-replay","a":['.padEnd(MAX_REPLAY_BYTES, '{},')),
  };
  const link = '1.'.repeat(50_000_000);
  const refusals = [
    ...Object.entries(files).map(([name, file]) => [name, () => readChecked(file)] as const),
    ['a link of 100 MB', () => readReplayLink(link)] as const,
  ];
  return Object.fromEntries(
    refusals.map(([name, read]) => [
      name,
      { 'refused in, ms': rounded(timed(() => throws(read, { name: 'ReplayError' }))[1]) },
    ]),
  );
}

/** The fullest log, all in one millisecond. */
function hammered(action: Action): string {
  const taps = Array.from(
    { length: 2000 },
    (_, index) => ({ type: index % 2 ? 'release' : 'press', time: 0, action }) as const,
  );
  const packer = createLogPacker();
  for (let left = Math.floor(MAX_LOG_CHARS / packLog(taps).length); left > 0; left--) packer.add(taps);
  return packer.text();
}

/** Files made to be slow, but within the limits. A page draws and answers between two steps. */
function measureCrafted(): object {
  const softDropHeld = packLog([{ type: 'press', time: 0, action: 'softDrop' }]);
  const crafted: Record<string, [GameOptions, string]> = {
    'soft drop held, no gravity': [{ gravity: false }, softDropHeld],
    'soft drop held, level 20': [{ level: 20 }, softDropHeld],
    'a full log of hard drops': [{}, hammered('hardDrop')],
  };
  const rows = Object.entries(crafted).map(([name, [given, log]]) => {
    const world = startWorld({ rules: 'modern', mode: 'zen', handling: { softDrop: 1 }, ...given });
    const job = buildTimeline(world, readLog(log), MAX_REPLAY_HOURS * HOUR_MS);
    let openMs = 0;
    let longestMs = 0;
    for (;;) {
      const [step, stepMs] = timed(() => job.next());
      openMs += stepMs;
      longestMs = Math.max(longestMs, stepMs);
      if (!step.done) continue;
      const { pieces } = step.value.result;
      return [name, { pieces, 'open, ms': rounded(openMs, 0), 'longest step, ms': rounded(longestMs) }];
    }
  });
  return Object.fromEntries(rows);
}

printMachine();
if (process.argv[2] !== 'chart') {
  console.log(`Opening a zen game, then ${SEEKS} seeks to random times`);
  console.table([
    measureSeeks('modern', 1),
    measureSeeks('neon', 1),
    measureSeeks('modern', 10),
    measureSeeks('neon', 10),
  ]);
  console.log('The whole link of a modern sprint');
  console.table(measureLinks());
  console.table(measureRefusals());
  console.log(`Opening crafted modern zen games of ${MAX_REPLAY_HOURS} hours, with softDrop at 1`);
  console.table(measureCrafted());
}
console.log('Opening the progress chart');
await withSite(async (browser, url) => console.table(await measureChart(browser, url)));
