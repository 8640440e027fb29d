import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { writeReplayLink } from '../../../src/storage/replays/replay-link.ts';
import { recordedGame } from '../../storage/replays/games.ts';
import { button, expectAccessible, loaded, open, run, snapshot } from '../support/page.ts';
import { botGame, press, sendLog, started, stored, withSettings } from '../support/play.ts';

const SPRINT = { rules: 'modern', mode: 'sprint', sprintLines: 16, seed: 4 };
const RIVAL = recordedGame(SPRINT, 60_000);
const LINK = `#/replays${writeReplayLink(RIVAL)}`;
const FAST = botGame(SPRINT, 60_000);
const NO_COUNTDOWN = withSettings({ countdown: 'none' });
const textOf = (page, selector) => page.locator(selector).textContent();

test('a link is raced from its viewer on the same pieces, wins with splits and no record, and survives a reload', async () => {
  const page = await open(LINK, NO_COUNTDOWN);
  await button(page, 'Race').dblclick();
  await page.locator('.play').waitFor();
  await run(page, 0);
  await button(page, 'Same pieces').click();
  await button(page, 'Start the race').click();
  await sendLog(page, FAST.log);
  await page.getByText('Race won').waitFor();
  const lead = ((RIVAL.replay.result.time - FAST.state.timeMs) / 1000).toFixed(2);
  expect(await textOf(page, '.splits')).toMatch(new RegExp(`10 lines −[\\d.]+ AheadEnd −${lead} Ahead$`));
  expect(await stored(page, 'jfso.records')).toBeNull();
  await expectAccessible(page);

  await press(page, 'KeyR');
  await run(page, 9000, 30);
  const [before, rivalBefore] = [await snapshot(page), await textOf(page, '.rival-name')];
  expect(rivalBefore).toMatch(/^Rival [1-9]\/16$/);
  await page.reload();
  await loaded(page);
  await page.getByRole('heading', { name: 'Paused' }).waitFor();
  await run(page, 500);
  expect(await snapshot(page)).toEqual({ ...before, screen: 'paused' });
  expect(await textOf(page, '.rival-name')).toBe(rivalBefore);
});

test('a game alone has splits against the best, which can be hidden, and the best can then be raced', async () => {
  const page = await started('?rules=modern&mode=sprint&sprintLines=16&seed=4', NO_COUNTDOWN);
  await sendLog(page, FAST.log);
  await page.getByText('New record').waitFor();
  await press(page, 'KeyR');
  await sendLog(
    page,
    FAST.log.slice(0, -2).map((entry) => ({ ...entry, time: entry.time + 250 })),
  );
  await expect.poll(() => textOf(page, '.live-split')).toBe('10 lines +0.25 Behind');

  await press(page, 'Space');
  await page.locator('.splits').click();
  await page.getByLabel('Splits', { exact: true }).and(page.getByRole('checkbox')).uncheck();
  await press(page, 'Escape');
  await page.locator('.splits').waitFor({ state: 'detached' });
  await button(page, 'Race').click();
  await page.getByText('Your best · Modern · Sprint 16').waitFor();
  await run(page, 600);
  await press(page, 'Enter');
  await run(page, 5000, 30);
  await expect.poll(() => textOf(page, '.rival-name')).toMatch(/^Rival 0:0\d\.\d{3}$/);
});

test('a cheese race is raced on the same rows, and its splits count rows', async () => {
  const cheese = { rules: 'modern', mode: 'cheese', cheeseRows: 12, seed: 8 };
  const page = await open(`#/replays${writeReplayLink(recordedGame(cheese, 120_000))}`, NO_COUNTDOWN);
  await button(page, 'Race').click();
  await page.locator('.play').waitFor();
  await run(page, 0);
  await button(page, 'Same pieces').click();
  await button(page, 'Start the race').click();
  await sendLog(page, botGame(cheese, 120_000).log);
  await page.getByText('Race won').waitFor();
  expect(await textOf(page, '.splits')).toMatch(/10 rows −[\d.]+ AheadEnd/);
});

test('a pasted link that cannot be raced says why, and a good one then starts', async () => {
  const page = await open('', NO_COUNTDOWN);
  await page.evaluate(
    (link) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData('text', link);
      dispatchEvent(new ClipboardEvent('paste', { clipboardData }));
    },
    readFileSync('tests/samples/match-link-v1.txt', 'utf8'),
  );
  expect(await page.getByRole('alert').textContent()).toContain('is a match');
  expect(await button(page, 'Start the race').isDisabled()).toBe(true);
  await page.getByLabel('Replay link').fill(LINK);
  await page.getByText('Rival · Modern · Sprint 16').waitFor();
  await expectAccessible(page);
  await press(page, 'Enter');
  await run(page, 0);
  expect([(await snapshot(page)).screen, await textOf(page, '.lines dd')]).toEqual(['playing', '0/16']);
});
