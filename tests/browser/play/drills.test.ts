import { expect, test } from 'vitest';
import { button, expectAccessible, loaded, open, run, snapshot } from '../support/page.ts';
import { botGame, FAKE_PAD, press, screenOf, started, stored, typeLog, withSettings } from '../support/play.ts';

const chosenOf = (page) => page.locator('.start-menu [aria-pressed=true]').allTextContents();

test('a drill starts from the menu, comes back after a reload, and gives way to a plain mode', async () => {
  const page = await open('', withSettings({ rules: 'modern', countdown: 'none' }));
  await button(page, 'Drills').dblclick();
  const cheese = button(page, 'Cheese, 10 rows. No record yet');
  await cheese.waitFor();
  await expectAccessible(page);
  await cheese.focus();
  await press(page, 'Space');
  await run(page, 100);
  expect(await snapshot(page)).toMatchObject({ screen: 'playing', cheeseLeft: 10, pieces: 0 });
  expect(await page.locator('.cheeseLeft').textContent()).toBe('Rows left10');

  await press(page, 'Space');
  await page.reload();
  await loaded(page);
  await page.getByText('Modern · Cheese 10 · 0/10').waitFor();
  await press(page, 'KeyR');
  expect(await snapshot(page)).toMatchObject({ screen: 'playing', cheeseLeft: 10, pieces: 0 });
  await press(page, 'KeyP');
  await button(page, 'Menu').click();
  expect(await chosenOf(page)).toEqual(['Modern', 'Cheese\u00a010']);
  await button(page, 'Sprint').click();
  expect(await page.getByText('Cheese').count()).toBe(0);
  expect(await stored(page, 'jfso.settings')).toSatisfy(({ mode, drill }) => mode === 'sprint' && !drill);
});

test('a short sprint from a link has a record, a filter and a row of its own', async () => {
  const world = botGame({ rules: 'modern', mode: 'sprint', sprintLines: 1, seed: 3 }, 60_000);
  const page = await started('?rules=modern&mode=sprint&sprintLines=1&seed=3', withSettings({ countdown: 'none' }));
  await typeLog(page, world.log);
  await page.getByText('New record').waitFor();
  expect(Object.keys((await stored(page, 'jfso.records')).bests)).toEqual(['modern/sprint-1']);

  await page.evaluate(() => location.assign('#/replays'));
  await button(page, 'Sprint 1').click();
  expect(await page.locator('.rows li').allTextContents()).toEqual([expect.stringMatching(/Sprint\s1.*Best/)]);
  await button(page, 'Sprint').click();
  expect(await page.locator('.rows li').count()).toBe(0);
  expect(await page.locator('.bests tr:has(a) th').allTextContents()).toEqual(['Sprint\u00a01']);
});

test('a finesse fault shows the player’s own keys or buttons, until the piece is placed right', async () => {
  const settings = withSettings({ countdown: 'none', bindings: { modern: { left: ['KeyJ', 'Pad14'] } } });
  const page = await started('?rules=modern&mode=finesse&queue=OT', { ...settings, prepare: FAKE_PAD.prepare });
  const shown = () => page.locator('.finesse-alert li').allTextContents();
  for (const key of ['KeyJ', 'KeyJ', 'KeyJ', 'KeyJ', 'Space']) {
    await page.keyboard.down(key);
    await run(page, 30);
    await page.keyboard.up(key);
  }
  await page.getByRole('alert').getByText('4 presses, where 1 will do').waitFor();
  expect(await shown()).toEqual(['Left J hold to wall', 'Hard drop Space drop']);
  expect(await snapshot(page)).toMatchObject({ pieces: 0, falling: { kind: 'O' } });

  await FAKE_PAD.plug(page);
  await FAKE_PAD.hold(page, [14], 400);
  expect(await shown()).toEqual(['Left ← hold to wall', 'Hard drop ↑ drop']);
  await FAKE_PAD.hold(page, []);
  await press(page, 'Space');
  expect([await shown(), (await snapshot(page)).board[19], await screenOf(page)]).toEqual([
    [],
    'OO........',
    'playing',
  ]);
});
