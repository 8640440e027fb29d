import { expect, test, vi } from 'vitest';
import { advanceTo, press } from '../../../src/engine/clock.ts';
import { playReplay } from '../../../src/engine/index.ts';
import { replayOf } from '../../../src/engine/replay/replay.ts';
import { seek } from '../../../src/engine/replay/timeline.ts';
import { snapshotOf } from '../../../src/engine/snapshot.ts';
import { startWorld } from '../../../src/engine/start.ts';
import { trackStats } from '../../../src/engine/stats/stats.ts';
import { tallyOf } from '../../../src/engine/world.ts';
import { runInSlices } from '../../../src/session/slices.ts';
import { readReplayFile, writeReplayFile } from '../../../src/storage/replays/replay-file.ts';
import { recordedGame, timelineOf } from '../../storage/replays/games.ts';
import { dice, playEntries, playGame, randomGame, seeds } from '../support/random-game.ts';

const textOf = (world) => JSON.stringify(snapshotOf(world));

test('1,000 random games replay to identical snapshots, watched twice and after seeking back and forth', () => {
  let seeksPastAMark = 0;
  for (const seed of seeds(1000)) {
    const { options, entries, endMs } = randomGame(seed);
    const { below } = dice(seed);
    const stops = [...seeds(4).map(() => below(endMs)), endMs].sort((a, b) => a - b);
    const world = startWorld(options);
    const seen = stops.map((timeMs, index) => {
      const due = entries.filter(({ time }) => time <= timeMs && time > (stops[index - 1] ?? -1));
      advanceTo(playEntries(world, due), timeMs);
      return textOf(world);
    });
    const file = writeReplayFile({ replay: replayOf(world), playedAt: 0, assisted: false, imported: false });
    const timeline = timelineOf(readReplayFile(Buffer.from(file)).replay);

    for (const frameMs of [1000 / 60, 777]) {
      const cursor = seek(timeline, 0, 0);
      for (let timeMs = 0; timeMs < endMs + frameMs; timeMs += frameMs) cursor.playTo(timeMs);
      expect(textOf(cursor.world), `seed ${seed}`).toBe(seen[4]);
    }
    for (const stop of [4, 0, 3, 1, 2]) {
      const cursor = seek(timeline, stops[stop]);
      expect(textOf(cursor.world), `seed ${seed}`).toBe(seen[stop]);
      cursor.playTo(endMs);
      expect(textOf(cursor.world), `seed ${seed}`).toBe(seen[4]);
      if (stops[stop] >= timeline.marks[1]?.timeMs) seeksPastAMark++;
    }
  }
  expect(seeksPastAMark).toBeGreaterThan(1000);
});

test('a game played on from any piece has a replay that verifies', () => {
  for (const seed of seeds(150)) {
    const timeline = timelineOf(replayOf(playGame(randomGame(seed))));
    const { timeMs, entries } = dice(seed).pick(timeline.pieces);
    const later = randomGame(seed + 1, 40).entries.map((entry) => ({ ...entry, time: entry.time + timeMs }));
    const world = playEntries(seek(timeline, timeMs, entries).branch(), later);
    expect(playReplay(replayOf(world)).snapshot(), `seed ${seed}`).toEqual(snapshotOf(world));
  }
});

test('a seek gives the keys and finesse faults that watching from the start does', () => {
  const timeline = timelineOf(recordedGame({}, 90_000).replay);
  const world = startWorld({ rules: 'modern' });
  const stats = trackStats(world);
  playEntries(
    world,
    timeline.log.filter(({ time }) => time <= 77_777),
  );
  expect(stats.faults).toBeGreaterThan(0);
  expect(seek(timeline, 77_777).stats).toEqual(stats);
});

test('a game in which no piece ever locks still gets marks, and one with a huge queue gets few', () => {
  const idle = (options) => {
    const world = startWorld({ mode: 'zen', ...options });
    advanceTo(world, 1_800_000);
    return timelineOf(replayOf(world)).marks.length;
  };
  expect(idle({ gravity: false })).toBeGreaterThan(20);
  expect(idle({ queue: 'T'.repeat(100_000) })).toBeLessThan(22);
});

test('a soft drop held on a resting piece costs no pass a millisecond', () => {
  const world = startWorld({ rules: 'modern', mode: 'zen', handling: { softDrop: 1 } });
  const gravityUs = vi.spyOn(world.rules, 'gravityUs');
  press(world, 'softDrop');
  advanceTo(world, 60_000);
  expect(tallyOf(world).pieces).toBeGreaterThan(100);
  // Every soft drop asks it.
  expect(gravityUs.mock.calls.length).toBeLessThan(6000);
  gravityUs.mockRestore();
});

test('a long job lets other tasks run, and can be abandoned', async () => {
  function* endless() {
    for (;;) yield 0;
  }
  let hasRun = false;
  setTimeout(() => {
    hasRun = true;
  });
  const job = runInSlices(endless(), () => {
    if (hasRun) throw new Error('abandoned');
  });
  await expect(job).rejects.toThrow('abandoned');
});
