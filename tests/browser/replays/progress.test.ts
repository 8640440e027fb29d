import { expect, test } from 'vitest';
import { Pad } from '../../../src/input/gamepads.ts';
import { backupOf, PLAYED_AT, recordedGame } from '../../storage/replays/games.ts';
import { pickFile, storedGames } from '../support/library.ts';
import { button, DESKTOP, expectAccessible, open } from '../support/page.ts';
import { FAKE_PAD, press } from '../support/play.ts';

const GAMES = [1, 2, 3, 4].map((seed) =>
  recordedGame({ mode: 'sprint', sprintLines: 4, seed }, 60_000, { playedAt: PLAYED_AT + seed, assisted: seed === 4 }),
);

test('the chart starts empty, measures restored games, and opens one by mouse, keyboard, pad and touch', async () => {
  const page = await open('#/replays/progress', { ...DESKTOP, hasTouch: true, prepare: FAKE_PAD.prepare });
  await page.getByText('Nothing to chart yet').waitFor();
  await page.getByRole('link', { name: 'All replays' }).click();
  await pickFile(page, await backupOf(GAMES));
  await page.locator('.rows li').first().waitFor();
  await page.getByRole('link', { name: 'Progress' }).click();
  await button(page, /^Keys\/piece\s*\d/).click();
  expect(await page.locator('.panel > [role=status]').textContent()).toMatch(/Keys\/piece\. Games: 3\. Best: \d\.\d\d/);
  await page.getByText('Games left out: 1.').waitFor();
  await expectAccessible(page);
  const stored = await storedGames(page);
  expect(stored.map(({ stats }) => stats?.keys > 0)).toEqual([true, true, true, false]);

  async function expectOpened(index) {
    await page.locator('.game-card').waitFor();
    expect(new URL(page.url()).hash).toBe(`#/replays/${stored[index].id}`);
    await page.goBack();
    await page.getByText(`Game ${index + 1} of 3`).waitFor();
  }
  const { x, y, width, height } = await page.locator('.plot').boundingBox();
  await page.mouse.click(x, y + height / 2);
  await expectOpened(0);
  await page.mouse.move(0, 0);
  await page.getByRole('slider').focus();
  await press(page, 'ArrowRight', 'Enter');
  await expectOpened(1);
  await page.getByRole('slider').focus();
  await FAKE_PAD.plug(page);
  await FAKE_PAD.tap(page, Pad.Right, Pad.A);
  await expectOpened(2);
  await page.touchscreen.tap(x + width / 2, y + height / 2);
  await page.getByText('Game 2 of 3').waitFor();
  await page.getByRole('link', { name: 'Replay', exact: true }).click();
  await expectOpened(1);
});
