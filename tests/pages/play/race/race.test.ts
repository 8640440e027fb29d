import 'fake-indexeddb/auto';
import { readFileSync } from 'node:fs';
import { deleteDB } from 'idb';
import { beforeEach, expect, test } from 'vitest';
import { createBot } from '../../../../src/bot/bot.ts';
import { DEFAULT_HANDLING } from '../../../../src/engine/options.ts';
import { runAtOnce } from '../../../../src/engine/replay/job.ts';
import { seek } from '../../../../src/engine/replay/timeline.ts';
import { RULE_SETS } from '../../../../src/engine/rules/rule-sets.ts';
import { snapshotOf } from '../../../../src/engine/snapshot.ts';
import { startWorld } from '../../../../src/engine/start.ts';
import { startRecorder } from '../../../../src/pages/play/autosave/recorder.ts';
import { readUnfinished } from '../../../../src/pages/play/autosave/resume.ts';
import { standingOf } from '../../../../src/pages/play/played-game.ts';
import { layOutRace } from '../../../../src/pages/play/race/layout.ts';
import { startRace } from '../../../../src/pages/play/race/race.ts';
import { readBest, readRival, sourceIn } from '../../../../src/pages/play/race/rival.ts';
import { compareResults, compareSplits, pastSplitsOf, watchSplits } from '../../../../src/pages/play/race/splits.ts';
import { layOut } from '../../../../src/render/layout.ts';
import { transact } from '../../../../src/storage/replays/database.ts';
import { addGames, deleteGames, listGames } from '../../../../src/storage/replays/library.ts';
import { writeReplayLink } from '../../../../src/storage/replays/replay-link.ts';
import { recordedGame } from '../../../storage/replays/games.ts';
import { screensWith } from '../screens.ts';

const SPRINT = recordedGame({ mode: 'sprint', sprintLines: 30, seed: 5, level: 3, handling: { das: 99 } }, 120_000);
const LINK = writeReplayLink(SPRINT);
const OWN = { handling: DEFAULT_HANDLING, initialActions: false, kicks: 'srs+' };
const sample = (name) => readFileSync(`tests/samples/${name}`, 'utf8');

beforeEach(() => deleteDB('jfso'));

async function racing(source, samePieces = false) {
  const rival = await readRival(source);
  const tab = screensWith();
  tab.screens.start(0, startRace(rival, samePieces, OWN));
  return { ...tab, rival };
}

function expectInStep({ world, race }) {
  expect(snapshotOf(race.seat.world)).toEqual(snapshotOf(seek(race.rival.timeline, world.state.timeMs).world));
}

test('a race has the rival’s rules, mode, size and level, and the player’s handling and own pieces', async () => {
  const { options } = (await racing(LINK)).game().world;
  expect(options).toMatchObject({ rules: 'modern', mode: 'sprint', sprintLines: 30, level: 3, ...OWN });
  expect(options.seed).not.toBe(5);
});

test('the rival waits for the countdown, and keeps step through a stall, a pause and a restart', async () => {
  const { screens, game, wait } = await racing(LINK);
  const rivalMs = () => game().race.seat.world.state.timeMs;
  wait(1400);
  expect(rivalMs()).toBe(0);
  wait(2100);
  screens.pause(wait(600, 600));
  wait(5000);
  expect(rivalMs()).toBe(2033);
  expectInStep(game());

  screens.proceed(wait(10));
  wait(1000);
  expect(rivalMs()).toBe(3033);
  screens.start(wait(10), game().race.again(OWN));
  expect(rivalMs()).toBe(0);
});

test.each([
  [false, 'record', undefined],
  [true, 'same-pieces', true],
])('with same pieces %s, a finished race stands as “%s”', async (samePieces, standing, unfair) => {
  const { game, records, wait } = await racing(
    writeReplayLink(recordedGame({ mode: 'sprint', sprintLines: 2 })),
    samePieces,
  );
  wait(1500);
  createBot(game().world).playTo(60_000);
  expect(standingOf(game())).toBe(standing);
  expect(Object.keys(records.value.bests)).toEqual(samePieces ? [] : ['modern/sprint-2']);
  await startRecorder(game(), { id: 'race', playedAt: 1 }).save();
  const [summary] = (await listGames()).summaries;
  expect([summary.unfair, summary.stats.keys]).toEqual([unfair, game().stats.keys]);
});

test('a resumed race has its rival where it was, and with the rival deleted still knows its pieces', async () => {
  const [id] = (await addGames([SPRINT])).ids;
  const { game, wait } = await racing(`/${id}`, true);
  wait(6000);
  await startRecorder(game(), { id: 'race', playedAt: 1 }).save();
  const resumed = await readUnfinished('race');
  expect(snapshotOf(resumed.race.seat.world)).toEqual(snapshotOf(game().race.seat.world));
  await deleteGames([id]);
  expect(await readUnfinished('race')).toMatchObject({ race: undefined, raced: { samePieces: true } });
});

test('the sample of a stored race resumes', async () => {
  const { summaries, parts } = JSON.parse(sample('database-v1-race.json'));
  await transact('readwrite', (stores) => {
    for (const summary of summaries) stores.summaries.put(summary);
    for (const { key, value } of parts) stores.parts.put(value, key);
  });
  const game = await readUnfinished('race');
  expect([game.world.state.timeMs, game.race.rival.options.sprintLines]).toEqual([4500, 30]);
  expectInStep(game);
});

test('the best is the player’s own game with the record’s result, even if it went on after its last point', async () => {
  const marathon = recordedGame({ seed: 2 });
  const { ids } = await addGames([{ ...SPRINT, assisted: true }, marathon]);
  const { time, ...best } = { ...marathon.replay.result, playedAt: 1 };
  expect((await readBest(marathon.replay.options, { ...best, time: time - 9 })).source).toBe(`/${ids[1]}`);
  expect(await readBest(SPRINT.replay.options, { ...SPRINT.replay.result, playedAt: 1 })).toBeNull();
});

test('a link is found in a message, and through a mail’s line breaks', async () => {
  const text = `Beat this: https://example.org/#/replays${LINK.slice(0, 70)}\n${LINK.slice(70)}. Good luck!`;
  expect((await readRival(sourceIn(text))).timeline.result).toEqual(SPRINT.replay.result);
});

test.each([
  ['a match', /\/match\/.*/s.exec(sample('match-link-v1.txt'))[0], 'is a match'],
  ['cut short', LINK.slice(0, -200), 'truncated'],
  ['from a later version', LINK.replace('/link/2', '/link/99'), 'newer JF/So'],
  ['to a replay in another browser', '/0123456789abcd', 'no such replay'],
  ['to the list', '', 'not a link to a JF/So replay'],
])('a link that is %s is refused as that', async (_, rest, message) => {
  await expect(async () => readRival(sourceIn(`https://example.org/#/replays${rest}`))).rejects.toThrow(message);
});

test('there is a split at each tenth line short of the goal, and a cheese race counts only its garbage', async () => {
  const { splits, timeline } = await readRival(LINK);
  const linesAt = (timeMs) => snapshotOf(seek(timeline, timeMs).world).lines;
  expect(splits.map(({ lines, time }) => [lines, linesAt(time - 1) < lines, linesAt(time) >= lines])).toEqual([
    [10, true, true],
    [20, true, true],
  ]);

  const world = startWorld({ rules: 'modern', mode: 'cheese' });
  const [live, left] = [[], []];
  watchSplits(world, (split) => live.push(split) && left.push(snapshotOf(world).cheeseLeft));
  createBot(world).playTo(200_000);
  expect(left).toEqual([8]);
  expect(runAtOnce(pastSplitsOf(world))).toEqual(live);
});

test('a timed game leads by time, any other by score, and whoever gets there leads whoever does not', () => {
  const own = [10, 20, 30].map((lines) => ({ lines, time: lines * 100, score: lines }));
  const theirs = [
    { lines: 10, time: 1001, score: 11 },
    { lines: 20, time: 1999, score: 20 },
  ];
  const leads = (mode) => compareSplits(mode, own, theirs).map(({ lead }) => lead);
  expect(leads('sprint')).toEqual(['ahead', 'behind', 'ahead']);
  expect(leads('marathon')).toEqual(['behind', 'level', 'ahead']);
  const [slow, toppedOut] = [
    { phase: 'finished', time: 9000, score: 1 },
    { phase: 'over', time: 10, score: 2 },
  ];
  expect(['sprint', 'ultra'].map((mode) => compareResults(mode, slow, toppedOut).lead)).toEqual(['ahead', 'behind']);
});

test.each([
  [1920, 1080],
  [1024, 768],
  [800, 800],
  [568, 320],
  [320, 460],
])('at %i by %i the rival is on the screen, right of the player’s well', (widthPx, heightPx) => {
  const [own, { well }] = layOutRace({ widthPx, heightPx, density: 1 }, RULE_SETS.modern, () => ({
    top: 0,
    bottom: 0,
  }));
  expect(well.xPx).toBeGreaterThan(own.well.xPx + 10 * own.well.cellPx);
  expect(well.xPx + 10 * well.cellPx).toBeLessThanOrEqual(widthPx);
  expect(well.yPx + 20 * well.cellPx).toBeLessThanOrEqual(heightPx);
  expect(well.cellPx).toBeGreaterThanOrEqual(4);
  if (widthPx === 1920) expect(own).toEqual(layOut({ widthPx, heightPx, topPx: 0, bottomPx: 0 }, 5, true));
});
