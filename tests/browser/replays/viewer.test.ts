import { writeFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { run as verify } from '../../../src/cli/verify.ts';
import { playReplay } from '../../../src/engine/index.ts';
import { writeReplayLink } from '../../../src/storage/replays/replay-link.ts';
import { recordedGame } from '../../storage/replays/games.ts';
import { downloadBy, storedGames } from '../support/library.ts';
import { expectAccessible, loaded, open, PHONE, run, screenshot, snapshot } from '../support/page.ts';
import { FAKE_PAD, press, screenOf, started, stored, wellOf } from '../support/play.ts';

const game = recordedGame({ seed: 5 }, 30_000);
const figure = async (page, name) => (await snapshot(page))[name];

async function watch(options = {}, watched = game) {
  const page = await open(`#/replays${writeReplayLink(watched)}`, options);
  await page.locator('.viewer').waitFor();
  await run(page, 0);
  return page;
}

test('a game played here is listed as the best, replays the same, verifies in Node and travels in a link', async () => {
  const page = await started('?rules=modern&seed=4', { permissions: ['clipboard-read', 'clipboard-write'] });
  while ((await screenOf(page)) === 'playing') {
    await page.keyboard.down('ArrowLeft');
    await run(page, 70, 144);
    await page.keyboard.up('ArrowLeft');
    await press(page, 'KeyX', 'Space');
  }
  const played = await snapshot(page);
  await page.getByRole('link', { name: 'Replay', exact: true }).click();
  await page.getByText('Verified').waitFor();
  await press(page, 'End');
  expect(await snapshot(page)).toEqual(played);

  const { path, text } = await downloadBy(page, 'Export');
  vi.spyOn(console, 'log').mockImplementation(() => {});
  expect(await verify([path])).toBe(0);
  writeFileSync(path, text.replace(`"score": ${played.score}`, '"score": 999999'));
  expect(await verify([path])).toBe(1);

  await page.getByRole('button', { name: 'Copy link' }).click();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  await run(page, 50);
  await press(page, 'Space');
  expect((await snapshot(page)).screen, 'the clicked button must not keep Space').toBe('playing');
  await page.getByRole('link', { name: 'All replays' }).click();
  await page.locator('.rows .tag.best').waitFor();
  expect(await page.locator('.bests a').textContent()).toBe(`${played.score}`);

  const friend = await open(link);
  await friend.getByText('Imported').waitFor();
  await press(friend, 'End');
  expect(await snapshot(friend)).toEqual(played);
  await friend.getByRole('button', { name: 'Save' }).click();
  await friend.getByText('Saved with your replays').waitFor();
  expect([await storedGames(friend), await stored(friend, 'jfso.records')]).toMatchObject([[{ imported: true }], null]);
});

test('the viewer works by keyboard and by pad, and shows the keys and the clears', async () => {
  const page = await watch({ prepare: FAKE_PAD.prepare });
  await run(page, 120);
  expect(await page.locator('.live-keys .down').count()).toBe(1);
  await run(page, 50);
  expect(await page.locator('.live-keys .down').count()).toBe(0);
  await press(page, 'Home', 'ArrowUp');
  await run(page, 500, 50);
  await press(page, 'Space');
  await run(page, 100);
  expect(await snapshot(page)).toMatchObject({ time: 1000, screen: 'paused' });

  const pieces = await figure(page, 'pieces');
  await press(page, 'ArrowRight', 'ArrowRight', 'ArrowRight', 'ArrowLeft');
  expect(await figure(page, 'pieces')).toBe(pieces + 2);
  await FAKE_PAD.plug(page);
  await FAKE_PAD.tap(page, 5, 5, 4);
  expect(await figure(page, 'pieces')).toBe(pieces + 3);
  const time = await figure(page, 'time');
  await FAKE_PAD.tap(page, 7);
  expect(await figure(page, 'time')).toBe(time + 10_000);
  await FAKE_PAD.tap(page, 9);
  expect(await screenOf(page)).toBe('playing');

  const marks = await page
    .locator('.seek-bar path')
    .evaluateAll((paths) => paths.map((path) => path.getAttribute('d')));
  const markedLines = [...marks.join('').matchAll(/v-(\d)/g)].reduce((sum, [, lines]) => sum + Number(lines), 0);
  expect(markedLines).toBe(game.replay.result.lines);
  await expectAccessible(page);
  await FAKE_PAD.tap(page, 1);
  await page.getByText('No games yet').waitFor();
  expect(await snapshot(page)).toBeNull();
});

test('by touch, a replay is sought and played on, and stays practice through a reload and an export', async () => {
  const page = await watch({ ...PHONE, deviceScaleFactor: 1 });
  await page.getByRole('slider').tap();
  const middle = await snapshot(page);
  expect(Math.abs(middle.time - 15_000)).toBeLessThan(500);
  await page.getByRole('button', { name: 'Play on from here' }).tap();
  await page.locator('.play canvas').waitFor();
  await run(page, 0);
  await page.locator('.board-editor').waitFor();
  expect(await snapshot(page)).toEqual({ ...middle, screen: 'paused' });
  await page.getByRole('button', { name: 'Undo' }).tap();
  const undone = await snapshot(page);
  expect(undone.pieces).toBe(middle.pieces - 1);

  await expect.poll(() => storedGames(page)).toMatchObject([{ result: { pieces: undone.pieces } }]);
  await page.reload();
  await loaded(page);
  await page.locator('.practice').getByRole('button', { name: 'Play' }).tap();
  while ((await screenOf(page)) === 'playing') await press(page, 'Space');
  const { screen: _, ...ended } = await snapshot(page);
  expect(await stored(page, 'jfso.records')).toBeNull();
  await expect.poll(() => storedGames(page)).toMatchObject([{ result: { phase: 'over' } }]);
  await page.getByRole('link', { name: 'Replays' }).tap();
  const file = JSON.parse((await downloadBy(page, 'Export')).text);
  expect([file.assisted, playReplay(file).snapshot()]).toEqual([true, ended]);
});

test('a lost GL context pauses the viewer, and the picture comes back', async () => {
  const forged = { ...game, replay: { ...game.replay, result: { ...game.replay.result, score: 1 } } };
  const page = await watch({ reducedMotion: 'reduce' }, forged);
  await page.getByText('does not give the result that it claims').waitFor();
  await press(page, 'PageDown');
  const at = await wellOf(page);
  const stage = await page.locator('.stage').boundingBox();
  const floor = async () => {
    const picture = await screenshot(page);
    const [left, y] = at(19, 0);
    return Array.from({ length: 9 * at.cell }, (_, x) => picture.at(stage.x + left + x, stage.y + y));
  };
  const before = await floor();
  expect(Math.max(...before.flat())).toBeGreaterThan(200);

  const losing = await page.evaluateHandle(() =>
    document.querySelector('canvas').getContext('webgl2').getExtension('WEBGL_lose_context'),
  );
  await losing.evaluate((extension) => extension.loseContext());
  await expect.poll(() => screenOf(page)).toBe('paused');
  await run(page, 100);
  await losing.evaluate((extension) => extension.restoreContext());
  await page.getByText('graphics context was lost').waitFor({ state: 'detached' });
  expect(await floor()).toEqual(before);
  expect(await figure(page, 'time')).toBe(10_000);
});
