import 'fake-indexeddb/auto';
import { signal } from '@preact/signals';
import { deleteDB } from 'idb';
import { afterEach, expect, test } from 'vitest';
import { runAtOnce } from '../../../../src/engine/replay/job.ts';
import { buildTimeline } from '../../../../src/engine/replay/timeline.ts';
import { snapshotOf } from '../../../../src/engine/snapshot.ts';
import { startWorld } from '../../../../src/engine/start.ts';
import { startAutosave } from '../../../../src/pages/play/autosave/autosave.ts';
import { standingOf } from '../../../../src/pages/play/played-game.ts';
import { startPractice } from '../../../../src/pages/play/practice/practice.ts';
import { listGames } from '../../../../src/storage/replays/library.ts';
import { listUnfinished } from '../../../../src/storage/replays/unfinished.ts';
import { screensWith } from '../screens.ts';

const locked = new Set();
const until = (read) => expect.poll(read, { interval: 2 });
let tab = null;

async function lock(id) {
  if (locked.has(id)) return null;
  locked.add(id);
  return () => locked.delete(id);
}

function openTab(first = {}) {
  const loadReader = () => import('../../../../src/pages/play/autosave/resume.ts');
  tab = { ...screensWith({}, () => tab.practice?.retry()), hint: signal(null), setUps: [] };
  tab.autosave = startAutosave(tab.screens, first, { lock, hasLocks: true, loadReader, onResumed() {} });
}

async function closeTab() {
  tab.practice?.stop();
  tab.autosave.stop();
  await until(() => locked.size).toBe(0);
}

function practise() {
  const source = tab.game() ?? { world: startWorld({ rules: 'modern' }) };
  const { options, log, state } = source.world;
  const timeline = runAtOnce(buildTimeline(startWorld(options), log, state.timeMs));
  tab.practice = startPractice(tab, source, timeline, ({ board }) => tab.setUps.push(board));
}

function leave() {
  tab.practice.stop();
  tab.practice = null;
  tab.autosave.leavePractice();
}

async function reloadInPractice() {
  // Games are resumed in the order of their last save, which is told to the millisecond.
  const before = Date.now();
  await until(Date.now).toBeGreaterThan(before);
  await closeTab();
  openTab();
  await until(tab.autosave.awaitsPractice).toBe(true);
  practise();
}

/** Plays on for some pieces, and pauses. */
function place(pieces) {
  if (tab.step() !== 'playing') tab.screens.proceed(tab.wait(0));
  for (let piece = 0; piece < pieces; piece++) {
    tab.wait(100);
    tab.tap('hardDrop');
  }
  tab.screens.pause(tab.wait(50));
}

const shown = () => snapshotOf(tab.game().world);

/** Each listed game's pieces, with a `p` for practice and a `+` if it is unfinished. */
async function listed() {
  await tab.autosave.save();
  const { summaries } = await listGames();
  return summaries
    .map((game) => `${game.result.pieces}${game.assisted ? 'p' : ''}${game.unfinished ? '+' : ''}`)
    .sort();
}

afterEach(async () => {
  await closeTab();
  await deleteDB('jfso');
});

test('practice is listed only while it holds a piece of its own', async () => {
  openTab();
  place(3);
  practise();
  expect(await listed()).toEqual(['3+']);
  tab.practice.undo();
  tab.practice.redo();
  expect(await listed()).toEqual(['3+']);
  tab.practice.undo();
  place(1);
  expect(await listed()).toEqual(['3+', '3p+']);
  tab.practice.undo();
  expect(await listed()).toEqual(['3+']);
  leave();
  expect([await listed(), (await listUnfinished()).length]).toEqual([['3+'], 1]);
});

test('practice on the results adds no row, and restarts from the beginning', async () => {
  openTab();
  place(20);
  const { pieces, phase } = shown();
  practise();
  expect([phase, await listed()]).toEqual(['over', [`${pieces}`]]);
  tab.screens.start(0);
  expect([shown().pieces, shown().phase, tab.game().isAssisted]).toEqual([0, 'playing', true]);
  leave();
  expect([tab.step(), await listed()]).toEqual(['ready', [`${pieces}`]]);
});

test.each([false, true])('the paused game is back after practice, and sets a record (reload: %s)', async (reloads) => {
  openTab();
  place(2);
  const [live, id] = [shown(), tab.autosave.gameId()];
  practise();
  place(1);
  if (reloads) await reloadInPractice();
  leave();
  await until(tab.step).toBe('paused');
  expect([shown(), tab.autosave.gameId(), await listed()]).toEqual([live, id, ['2+', '3p']]);
  place(20);
  expect([standingOf(tab.game()), tab.records.value.bests['modern/marathon'].score]).toEqual(['record', shown().score]);
});

test('Restart after Play on retries that moment, after an undo and after a reload too', async () => {
  openTab();
  place(3);
  const [{ world }, moment] = [tab.game(), shown()];
  tab.screens.quit();
  await closeTab();
  openTab({ world });
  practise();
  expect(await listed()).toEqual(['3']);
  tab.practice.undo();
  tab.screens.start(tab.wait(0));
  expect(shown()).toEqual(moment);
  place(2);
  await reloadInPractice();
  tab.screens.start(0);
  expect([shown(), await listed()]).toEqual([moment, ['3', '5p']]);
});

test('a set-up with full rows is resumed, edited and restarted, and no row is painted full without them', async () => {
  const board = ['T.........', '##########'];
  openTab();
  practise();
  expect(tab.practice.setUp({ board })).toBe('full-row');
  tab.practice.setUp({ board: board.slice(1), fullRows: true });
  await reloadInPractice();
  expect([tab.practice.setUp({ board }), await listed()]).toEqual([null, []]);
  place(1);
  tab.screens.start(0);
  expect([shown().board.slice(-2), tab.setUps, await listed()]).toEqual([board, [board], ['1p']]);
});

test('in a cheese race undo brings back the same rows, and an edited board gets no more', () => {
  openTab();
  tab.screens.load({ world: startWorld({ rules: 'modern', mode: 'cheese' }) });
  tab.screens.proceed(tab.wait(0));
  tab.wait(3100);
  place(1);
  const before = shown();
  practise();
  place(2);
  tab.practice.undo();
  tab.practice.undo();
  expect(shown()).toMatchObject({ board: before.board, cheeseLeft: 18, pieces: 1 });
  tab.practice.setUp({ held: 'T' });
  expect(shown().board).toEqual(before.board);
});

test('a fresh bag keeps the board and hold, draws the pattern anew, and drops a queue that had none', () => {
  openTab();
  practise();
  const freshDeals = () =>
    Array.from({ length: 30 }, () => {
      tab.tap('hardDrop');
      tab.practice.freshBag();
      const { falling, next, held, board } = shown();
      return `${board[19]} ${held.kind} ${falling.kind}${next[0].kind}`;
    });
  tab.practice.setUp({ queue: 'TS', pattern: 'T,[SZ]', held: 'I' });
  tab.practice.setUp({ board: ['#.........'] });
  expect(new Set(freshDeals())).toEqual(new Set(['#......... I TS', '#......... I TZ']));
  tab.practice.setUp({ queue: 'TS' });
  expect(new Set(freshDeals()).size).toBeGreaterThan(7);
});
