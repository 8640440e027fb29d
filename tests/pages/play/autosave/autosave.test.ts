import 'fake-indexeddb/auto';
import { deleteDB } from 'idb';
import { afterEach, expect, test, vi } from 'vitest';
import { press } from '../../../../src/engine/clock.ts';
import { snapshotOf } from '../../../../src/engine/snapshot.ts';
import { startWorld } from '../../../../src/engine/start.ts';
import { startAutosave } from '../../../../src/pages/play/autosave/autosave.ts';
import { listGames } from '../../../../src/storage/replays/library.ts';
import { screensWith } from '../screens.ts';

const locked = new Set();
const tabs = [];
const until = (read) => expect.poll(read, { interval: 2 });

async function lock(id) {
  if (locked.has(id)) return null;
  locked.add(id);
  return () => locked.delete(id);
}

function openTab(first = {}, edges = {}) {
  const tab = screensWith();
  const onResumed = vi.fn();
  const loadReader = () => import('../../../../src/pages/play/autosave/resume.ts');
  const autosave = startAutosave(tab.screens, first, { lock, hasLocks: true, loadReader, onResumed, ...edges });
  tabs.push(autosave);
  return { ...tab, autosave, onResumed, state: () => autosave.state.value };
}

/** Each stored game's pieces, with a `+` if it is unfinished. */
async function stored() {
  const { summaries } = await listGames();
  return summaries.map(({ result, unfinished }) => `${result.pieces}${unfinished ? '+' : ''}`).sort();
}

async function tabInPlay() {
  const tab = openTab();
  tab.screens.start(0);
  tab.wait(100);
  tab.tap('hardDrop');
  await until(stored).toContain('1+');
  return tab;
}

async function close(autosave) {
  tabs.splice(tabs.indexOf(autosave), 1);
  autosave.stop();
  await until(() => locked.has(autosave.gameId())).toBe(false);
}

async function closedTab() {
  const tab = await tabInPlay();
  await close(tab.autosave);
  return tab;
}

afterEach(async () => {
  while (tabs.length > 0) await close(tabs[0]);
  await deleteDB('jfso');
});

test('a game left unfinished comes back paused, as it was and under its own id', async () => {
  const before = await closedTab();
  const after = openTab();
  await until(after.state).toBe('recording');
  expect([after.step(), after.autosave.gameId()]).toEqual(['paused', before.autosave.gameId()]);
  expect(snapshotOf(after.game().world)).toEqual(snapshotOf(before.game().world));
  expect([after.game().stats.keys, after.autosave.awaitsPractice()]).toEqual([1, false]);
  expect(after.onResumed).toHaveBeenCalledOnce();
});

test('under a link to another game it is only offered, and stays unlocked until the offer is accepted', async () => {
  await closedTab();
  const { autosave, state, step } = openTab({ mode: 'sprint' });
  await until(state).toBe('offering');
  expect([step(), locked.size]).toEqual(['ready', 0]);
  await autosave.acceptOffer();
  expect([state(), step(), locked.size]).toEqual(['recording', 'paused', 1]);
});

test('a game that another tab holds is neither resumed nor offered', async () => {
  await tabInPlay();
  const { autosave, state, step } = openTab();
  await autosave.acceptOffer();
  expect([state(), step()]).toEqual(['idle', 'ready']);
});

test('without locks a second tab goes on with a copy, and the original stays as a replay', async () => {
  const before = await closedTab();
  const { autosave } = openTab({}, { hasLocks: false, lock: async () => () => {} });
  await until(stored).toEqual(['1', '1+']);
  expect(autosave.gameId()).not.toBe(before.autosave.gameId());
});

test('a game begun during the search stays on screen, and the older one is offered after it', async () => {
  const older = (await closedTab()).autosave.gameId();
  const spy = vi.fn(lock);
  const { screens, game, state, onResumed } = openTab({}, { lock: spy });
  screens.start(0);
  const begun = game();
  await until(() => spy.mock.calls.some(([id]) => id === older) && !locked.has(older)).toBe(true);
  expect([game() === begun, state(), onResumed.mock.calls]).toEqual([true, 'recording', []]);
  screens.quit();
  await until(state).toBe('offering');
});

test('a game that is quit stays as a replay, is unlocked, and is not offered back', async () => {
  const { screens, autosave, state } = await tabInPlay();
  screens.quit();
  await until(stored).toEqual(['1']);
  await autosave.acceptOffer();
  expect([state(), locked.size]).toEqual(['idle', 0]);
});

test.each([
  ['in its place after replaceWith', true, ['0+']],
  ['beside it otherwise', false, ['0+', '1']],
])('a game loaded over another is stored %s', async (_, replaces, games) => {
  const { screens, autosave } = await tabInPlay();
  const world = startWorld({ rules: 'modern' });
  if (replaces) autosave.replaceWith(world);
  screens.load({ world, isAssisted: true });
  await until(stored).toEqual(games);
});

test('a game from the viewer comes on screen assisted, and awaits practice until the screen changes', () => {
  const { screens, autosave, game, onResumed } = openTab({ world: startWorld({}) });
  expect([game().isAssisted, autosave.awaitsPractice(), onResumed.mock.calls]).toEqual([true, true, []]);
  screens.proceed(0);
  expect(autosave.awaitsPractice()).toBe(false);
});

test('a link to the plain sprint only offers an unfinished sprint of another length', async () => {
  const before = openTab();
  before.screens.load({ world: startWorld({ rules: 'modern', mode: 'sprint', sprintLines: 20 }) });
  press(before.game().world, 'hardDrop', 100);
  await until(stored).toEqual(['1+']);
  await close(before.autosave);
  await until(openTab({ mode: 'sprint' }).state).toBe('offering');
  await until(openTab({ mode: 'sprint', sprintLines: 20 }).state).toBe('recording');
});
