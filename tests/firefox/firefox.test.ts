import { expect, test } from 'vitest';
import { playReplay } from '../../src/engine/index.ts';
import { writeReplayLink } from '../../src/storage/replays/replay-link.ts';
import { pixel, RED, solid } from '../browser/lab/support.ts';
import { open, run, screenshot, snapshot } from '../browser/support/page.ts';
import { press, wellOf } from '../browser/support/play.ts';
import { recordedGame } from '../storage/replays/games.ts';
import { openInFirefox } from './firefox.ts';

function until(page, selector: string) {
  return expect.poll(() => page.evaluate((selector) => document.querySelector(selector) !== null, selector)).toBe(true);
}

async function rewrite(page, source: string) {
  await page.focus('.cm-content');
  await page.keyboard.down('Control');
  await page.keyboard.press('a');
  await page.keyboard.up('Control');
  await page.evaluate((text) => document.execCommand('insertText', false, text), source);
}

test('a game is played with the keys and drawn in at most five calls, and is still listed after a reload', async () => {
  const page = await openInFirefox('?rules=modern&queue=OT&board=IIII..IIII');
  await press(page, ' ', ' ');
  await run(page, 2000);
  expect(await snapshot(page)).toMatchObject({ screen: 'playing', lines: 1, pieces: 1 });

  const before = await page.evaluate(() => window.gpu.draws);
  const picture = await screenshot(page);
  const [red, green, blue] = picture.at(...(await wellOf(page))(19.3, 4));
  expect((await page.evaluate(() => window.gpu.draws)) - before).toBeLessThanOrEqual(5);
  expect(Math.min(red, green), 'the yellow of the O').toBeGreaterThan(blue + 30);

  await page.evaluate(() => location.assign('#/replays'));
  await until(page, '.rows li');
  await page.reload();
  await until(page, '.rows li');
});

test('the lab draws what is typed, marks an error on its line, and survives an endless loop', async () => {
  const page = await openInFirefox('#/lab');
  const problems = () => page.$$eval('.problems li', (items) => items.map((item) => item.textContent));
  await until(page, '.problems[aria-busy=false]');
  await page.$$eval('button', (buttons) => buttons.find((button) => button.textContent === 'One block').click());

  await rewrite(page, solid('vec3(1, 0, 0)'));
  await expect.poll(() => pixel(page)).toEqual(RED);
  await rewrite(page, solid('vec3(0, 1, 0)', 'float x = missing;'));
  await expect.poll(problems).toContainEqual(expect.stringMatching(/^\D*2\D.*missing/));
  expect(await pixel(page)).toEqual(RED);
  await rewrite(page, solid('vec3(0, 1, 0)', 'for (;;) {}'));
  await expect.poll(problems).toContainEqual(expect.stringMatching(/loop/i));
});

test.each(['neon', 'classic', 'modern'])('a %s replay ends the same in Firefox, Chromium and Node', async (rules) => {
  const game = recordedGame({ rules, seed: 7, level: 3 }, 120_000);
  const inNode = playReplay(game.replay).snapshot();
  expect(inNode.lines).toBeGreaterThan(10);
  for (const openIn of [openInFirefox, open]) {
    const page = await openIn(`#/replays${writeReplayLink(game)}`);
    await until(page, '.viewer canvas');
    await press(page, 'End');
    await run(page, 0);
    expect(await snapshot(page)).toMatchObject(inNode);
  }
});
