import { expect, test } from 'vitest';
import { storedGames } from '../support/library.ts';
import { loaded, open, run, snapshot } from '../support/page.ts';
import { press, screenOf, started, stored, withSettings } from '../support/play.ts';

const MODERN = withSettings({ rules: 'modern' });
const paused = (page) => page.getByRole('heading', { name: 'Paused' }).waitFor();
const piecesStored = async (page) =>
  (await storedGames(page)).map(({ result, unfinished }) => [result.pieces, Boolean(unfinished)]);

test('a reload gives the game back paused, as it stood, and it still sets a record', async () => {
  const page = await started('?rules=modern&seed=2');
  await press(page, 'Space', 'KeyC', 'KeyX');
  await page.keyboard.down('ArrowLeft');
  await run(page, 200);
  const before = await snapshot(page);
  await page.reload();
  await loaded(page);
  await paused(page);
  expect(await snapshot(page)).toEqual({ ...before, screen: 'paused' });
  expect(await page.locator('.kpp dd').textContent()).toBe('4.00');

  await page.keyboard.up('ArrowLeft');
  await press(page, 'KeyP');
  while ((await screenOf(page)) === 'playing') await press(page, 'Space');
  const { pieces, score } = await snapshot(page);
  await expect.poll(() => piecesStored(page)).toEqual([[pieces, false]]);
  expect((await stored(page, 'jfso.records')).bests['modern/marathon'].score).toBe(score);
});

test('a live game is left to its tab, and after a crash comes back at its last piece, even past another link', async () => {
  const first = await started('', MODERN);
  await press(first, 'Space', 'Space', 'Space');
  const atLastPiece = await snapshot(first);
  await expect.poll(() => piecesStored(first)).toEqual([[3, true]]);

  const second = await open('', { beside: first });
  const waiting = async () => (await second.evaluate(() => navigator.locks.query())).pending.length;
  await second.waitForFunction(() => performance.getEntries().some(({ name }) => name.includes('/resume-')), null, {
    polling: 20,
  });
  await expect.poll(waiting).toBe(0);
  expect(await screenOf(second)).toBe('ready');
  await press(second, 'Space', 'Space', 'KeyR');
  await expect
    .poll(() => piecesStored(second))
    .toEqual([
      [3, true],
      [1, false],
    ]);

  // No event is heard, and no code runs, as a tab crashes.
  const crashed = first.waitForEvent('crash');
  (await first.context().newCDPSession(first)).send('Page.crash').catch(() => {});
  await crashed;
  await second.close();
  const linked = await open('?queue=OOO', { beside: first });
  await linked.getByRole('button', { name: 'Resume game' }).waitFor();
  await press(linked, 'Space', 'KeyP');
  await linked.getByRole('button', { name: 'Menu' }).click();
  await linked.getByRole('button', { name: 'Resume game' }).click();
  await paused(linked);
  expect(await snapshot(linked)).toEqual({ ...atLastPiece, screen: 'paused' });
});

test('without Web Locks, a second tab goes on with a copy, and neither game is lost', async () => {
  const prepare = (page) => page.addInitScript(() => delete Navigator.prototype.locks);
  const first = await started('', { ...MODERN, prepare });
  await press(first, 'Space');
  await expect.poll(() => piecesStored(first)).toEqual([[1, true]]);
  const second = await open('', { beside: first, prepare });
  await paused(second);
  await press(second, 'KeyP', 'Space', 'Space');
  await press(first, 'Space');
  await expect
    .poll(() => piecesStored(first))
    .toEqual([
      [2, true],
      [3, true],
    ]);
});

test('a game belongs to its tab even when the browser is too slow to meet any deadline', async () => {
  const prepare = (page) =>
    page.addInitScript(() => Object.assign(AbortSignal, { timeout: () => AbortSignal.abort() }));
  const page = await started('?rules=modern', { prepare });
  await press(page, 'Space');
  await expect.poll(() => page.evaluate(async () => (await navigator.locks.query()).held.length)).toBe(1);
});
