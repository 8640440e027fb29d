import 'fake-indexeddb/auto';
import { expect, test } from 'vitest';
import { RULE_SETS } from '../../../src/engine/rules/rule-sets.ts';
import { startRecorder } from '../../../src/pages/play/autosave/recorder.ts';
import { readUnfinished } from '../../../src/pages/play/autosave/resume.ts';
import { saveRecord, standingOf } from '../../../src/pages/play/played-game.ts';
import { tune } from '../../../src/session/tune.ts';
import { maxRecordLevel } from '../../../src/storage/records.ts';
import { screensWith } from './screens.ts';

const best = (score) => ({ time: 1, score, lines: 0, pieces: 1, playedAt: 1 });

/** Leaves the tab as the page does, and resumes its game in a new one. */
async function reload(tab, whileAway = (records) => records) {
  tab.screens.pause(tab.wait(0));
  saveRecord(tab.game(), tab.records);
  await startRecorder(tab.game(), { id: 'live', playedAt: 1 }).save();
  const next = screensWith();
  next.records.value = whileAway(tab.records.value);
  next.screens.load(await readUnfinished('live'));
  return next;
}

function afterOneDrop(options, bests = {}) {
  const tab = screensWith(options);
  tab.records.value = { bests };
  tab.screens.start(0);
  tab.wait(100);
  tab.tap('hardDrop');
  return tab;
}

function pause({ screens, wait }, times) {
  for (let count = 0; count < times; count++) {
    screens.pause(wait(10));
    screens.proceed(wait(10));
  }
}

test('a record may start at any level up to that of top speed', () => {
  const { neon, classic, modern } = RULE_SETS;
  expect([neon, classic, modern].map(maxRecordLevel)).toEqual([12, 11, 20]);
});

test.each([
  [20, 'record'],
  [21, 'high-level'],
  [9999, 'high-level'],
])('a game with a score that began at level %i stands as %s', (level, standing) => {
  const { game, screens, records, tap } = screensWith({ level });
  screens.start(0);
  tap('hardDrop');
  expect(standingOf(game())).toBe(standing);
  screens.quit();
  expect('modern/marathon' in records.value.bests).toBe(standing === 'record');
});

test.each([
  [0, 'record'],
  [1, 'paused'],
])('an ultra with two pauses, a reload and %i more stands as %s', async (more, standing) => {
  const first = screensWith({ mode: 'ultra' });
  first.screens.start(0);
  first.wait(1600);
  tune(first.game().world, { gravity: false });
  first.tap('hardDrop');
  pause(first, 2);
  const tab = await reload(first);
  tab.screens.proceed(0);
  pause(tab, more);
  tab.wait(120_000, 30);
  expect([tab.game().pauses, standingOf(tab.game())]).toEqual([3 + more, standing]);
  expect('modern/ultra' in tab.records.value.bests).toBe(standing === 'record');
});

test('a marathon may be paused at will', () => {
  const tab = afterOneDrop();
  pause(tab, 106);
  expect(standingOf(tab.game())).toBe('record');
});

test.each([undefined, best(5)])('a record game that is reloaded twice still has %j to beat', async (before) => {
  const tab = await reload(await reload(afterOneDrop({}, before && { 'modern/marathon': before })));
  expect(tab.records.value.bests['modern/marathon'].score).toBeGreaterThan(5);
  expect([tab.game().toBeat, standingOf(tab.game())]).toEqual([before, 'record']);
});

test('a resumed game has to beat a better record that was set while it was away', async () => {
  const tab = await reload(afterOneDrop(), () => ({ bests: { 'modern/marathon': best(9000) } }));
  expect([tab.game().toBeat, standingOf(tab.game())]).toEqual([best(9000), 'ranked']);
});
