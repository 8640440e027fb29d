import { parse } from 'valibot';
import { expect, test } from 'vitest';
import { writeLookLink } from '../../../src/pages/lab/look-link.ts';
import { lookSchema } from '../../../src/storage/looks/look.ts';
import { writeMatchLink } from '../../../src/storage/replays/match-link.ts';
import { SAMPLE_PATH } from '../../pages/bench/sample.ts';
import { botMatch } from '../../pages/replays/review/games.ts';
import { backupOf, manyGames } from '../../storage/replays/games.ts';
import { settled, solid } from '../lab/support.ts';
import { pickFile } from '../support/library.ts';
import { button, open, PHONE, run } from '../support/page.ts';
import { press, screenOf, withSettings } from '../support/play.ts';
import { layoutFaults } from './layout-faults.ts';

const SIZES = [
  [320, 460],
  [320, 568],
  [360, 640],
  [568, 320],
  [802, 293],
];
const TOUCH = { ...PHONE, deviceScaleFactor: 1, reducedMotion: 'reduce' };
const BEST = { time: 754_321, score: 1_234_567, lines: 40, pieces: 100, playedAt: 0 };
const BESTS = ['neon', 'classic', 'modern'].flatMap((rules) => [
  `${rules}/marathon`,
  `${rules}/sprint`,
  `${rules}/ultra`,
]);
const RECORDS = { version: 1, bests: Object.fromEntries(BESTS.map((category) => [category, BEST])) };
/** Two bad parameters, for their notices, and a board that the first piece clears. */
const LINK = 'rules=modern&mode=ultra&level=x&held=TT&queue=I&board=xxx....xxx';

/** The ways to move through the screens of one page, in any language, and to measure each at every size. */
function tourOf(page) {
  const faults: string[] = [];
  const click = async (selector) => {
    await page.locator(selector).first().dispatchEvent('click');
    await run(page, 0);
  };
  const closeAll = (selector) =>
    page.$$eval(selector, (buttons) => {
      for (const one of buttons) one.click();
    });

  async function resize(width, height) {
    await page.setViewportSize({ width, height });
    // The game lays itself out in the frame after the browser's next.
    await page.evaluate(() => new Promise((done) => new ResizeObserver(done).observe(document.body)));
    await run(page, 0);
  }

  async function measure(name, awaited, root = '#app') {
    await page.locator(awaited).first().waitFor();
    if (root === '#app') await closeAll('.notice .icon-button');
    await page.evaluate(() => document.fonts.ready);
    for (const [width, height] of SIZES) {
      await resize(width, height);
      const found = await page.evaluate(layoutFaults, root);
      faults.push(...found.map((fault) => `${name} at ${width}x${height}: ${fault}`));
    }
  }

  async function measureDialog(name, opener) {
    await click(opener);
    await measure(name, 'dialog[open]', 'dialog[open]');
    await click('dialog .icon-button');
  }

  const go = (hash) => page.evaluate((hash) => location.assign(hash), hash);
  return { faults, click, measure, measureDialog, go };
}

async function topOut(page) {
  for (let piece = 0; piece < 40 && (await screenOf(page)) === 'playing'; piece++) await press(page, 'Space');
  await run(page, 0);
}

test.each(['en', 'fr'])('every screen fits a phone, upright and on its side: %s', async (language) => {
  const page = await open(`?lang=${language}&${LINK}#/replays`, { ...TOUCH, storage: { 'jfso.records': RECORDS } });
  const { faults, click, measure, measureDialog, go } = tourOf(page);
  const asFinger = () =>
    page.evaluate(() =>
      document.body.dispatchEvent(new PointerEvent('click', { pointerType: 'touch', bubbles: true })),
    );
  const openSettings = '.page-bar > button:last-of-type';

  await measure('no replays', '.empty');
  await go('#/');
  await measure('notices', '.notice', '.notices');
  await measure('challenge', '.challenge');
  await click(openSettings);
  for (const tab of [1, 2, 3, 4]) {
    await click(`.settings > .choice button:nth-child(${tab})`);
    await measure(`settings ${tab}`, '.settings', 'dialog[open]');
  }
  await click('dialog .icon-button');

  await click('.ready .primary');
  await measure('countdown', '.count');
  await run(page, 1600, 20);
  await topOut(page);
  await asFinger();
  await measure('results', '.results');
  await click('.results .primary');
  await run(page, 1600, 20);
  await measure('playing', '.pause');
  await click('.pause');
  await measure('paused', '.well-panel');
  await click(openSettings);
  await click('.settings > .choice button:nth-child(2)');
  await click('.fields:has(.bindings) > .switch:last-of-type input');
  await click('dialog .icon-button');
  await click('.well-panel .primary');
  await press(page, 'Space');
  await measure('touch buttons', '.hud > .touch-buttons');
  await click('.pause');
  await click('.well-panel .button:last-child');
  await click('.challenge button');
  await click('.ready .choice button:last-child');
  await asFinger();
  await measure('ready', '.ready');

  await click('.ready .row button:last-child');
  await measure('practice', '.brushes');
  await measureDialog('queue', '.position button:nth-child(2)');
  await measureDialog('fumen', '.position button:nth-child(3)');
  await click('.practice .primary');
  await measure('practice running', '.running .tools');
  await topOut(page);
  await measure('practice over', '.practice-end');

  await go('#/replays');
  await page.locator('.library').waitFor();
  await pickFile(page, await backupOf(manyGames(6)));
  await measure('replays', '.rows li:nth-child(6)');
  await measureDialog('records', '.bests .icon-button');
  await measureDialog('delete', '.rows .icon-button:last-child');
  await go('#/replays/progress');
  await measure('progress', '.plot');
  await go('#/replays');
  await click('.rows li:last-child a');
  await measure('viewer', '.game-card');
  await go(
    `#/replays${writeMatchLink({ replay: botMatch(Array(8).fill('casual'), 1000), names: Array(8).fill(''), playedAt: 0, assisted: false })}`,
  );
  await measure('match viewer', '.match-players');
  await go('#/replays/link/1.2');
  await measure('bad link', '.unopened [role=alert]');

  await go('#/lab');
  await settled(page);
  await measure('lab', '.widget');
  await measureDialog('looks', '.action');
  await go(
    `#/lab${await writeLookLink(parse(lookSchema, { name: 'A friend’s look', block: { source: solid('vec3(1.0)') } }))}`,
  );
  await measure('shared look', 'dialog[open]', 'dialog[open]');
  await click('dialog .icon-button');
  await click('.tools .choice button:last-child');
  await click('.pass-bar > .icon-button');
  await click('.pass-list > :nth-child(2)');
  await measure('lab’s passes', '.pass-tab + .pass-tab');
  await measureDialog('channel', '.channel');
  await measureDialog('reference', '.tools > .icon-button:last-of-type');

  await go('#/bench/wall');
  await click('.bench-wall button.icon-button');
  await run(page, 1500, 10);
  await measure('wall', '.bench-wall .note:not(:empty)');
  await go('#/bench');
  await measure('benchmark', '.bench');
  while ((await page.locator('.chips [aria-pressed=true]').count()) > 1)
    await click('.chips [aria-pressed=true] ~ [aria-pressed=true]');
  // Time that passes at each reading ends the run after a few frames.
  await page.evaluate(() => {
    let nowMs = performance.now();
    performance.now = () => (nowMs += 40);
  });
  await click('.bench-setup .primary');
  await page.locator('.bench-chart').waitFor();
  await page.setInputFiles('[type=file]', SAMPLE_PATH);
  await measure('benchmark results', '.bench-comparison table');
  await measureDialog('picture', '.bench-picture > button');

  expect(faults).toEqual([]);
});

test('the second tap on pause opens no settings, and a tap as the game ends presses nothing', async () => {
  const page = await open('?rules=modern', { ...TOUCH, ...withSettings({ countdown: 'none' }) });
  async function tapOn(locator, times = 1) {
    const { x, y, width, height } = await locator.boundingBox();
    for (let tap = 0; tap < times; tap++) {
      await page.touchscreen.tap(x + width / 2, y + height / 2);
      await run(page, 100);
    }
  }
  await tapOn(button(page, 'Start'));
  await page.evaluate(() => {
    window.clicks = 0;
    document.addEventListener('click', () => window.clicks++);
  });
  await tapOn(button(page, 'Pause'), 2);
  expect([await screenOf(page), await page.evaluate(() => window.clicks)]).toEqual(['paused', 0]);

  await tapOn(button(page, 'Resume'));
  await topOut(page);
  await tapOn(button(page, 'Menu'));
  expect(await screenOf(page)).toBe('over');
  await run(page, 600);
  await tapOn(button(page, 'Menu'));
  expect(await screenOf(page)).toBe('ready');

  // A finger that is down before the results appear, and lifts long after.
  await tapOn(button(page, 'Start'));
  await topOut(page);
  const { x, y } = await button(page, 'Menu').boundingBox();
  await run(page, 600);
  await press(page, 'KeyR');
  const session = await page.context().newCDPSession(page);
  await session.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [{ x: x + 9, y: y + 9 }] });
  await topOut(page);
  await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  await run(page, 100);
  expect(await screenOf(page)).toBe('over');
});
