import { expect, test } from 'vitest';
import { button, draw, expectAccessible, loaded, open, PHONE, run } from '../support/page.ts';
import { FAKE_PAD, press, screenOf, stored } from '../support/play.ts';
import { layoutFaults } from '../ui/layout-faults.ts';

const COUNTDOWN_MS = 1500;
const STRONG = { level: 'expert', piecesPerSecond: 10 };

const matchOf = (page) => page.evaluate(() => window.jfso.match());
const piecesOf = async (page) => (await matchOf(page)).players.map(({ pieces }) => pieces);
const withSetUp = (setUp) => ({ storage: { 'jfso.versus': { version: 1, ...setUp } } });

async function begin(page, key = 'Space') {
  await press(page, key);
  await run(page, COUNTDOWN_MS + 50, 20);
}

async function topOut(page, key = 'Space') {
  await press(page, ...Array(14).fill(key));
  await run(page, 20);
}

/** The bot's worker keeps real time, so the clock is stepped between looks. */
function playUntil(page, isDone) {
  async function step() {
    await run(page, 100, 30);
    return isDone(await matchOf(page));
  }
  return expect.poll(step, { interval: 5, timeout: 30_000 }).toBe(true);
}

test('from the ready screen, a match is played to its end, watched, and taken over from the bot’s seat', async () => {
  const page = await open();
  await page.getByRole('link', { name: 'Versus' }).click();
  await page.locator('.versus').waitFor();
  await run(page, 0);
  expect(await matchOf(page)).toBeNull();
  await expectAccessible(page);
  await press(page, 'Space');
  await run(page, 1000, 20);
  expect(await matchOf(page)).toMatchObject({ time: 0, phase: 'playing', winner: null });
  await run(page, 1000, 20);
  await topOut(page);
  await page.getByRole('heading', { name: 'Round lost' }).waitFor();
  await begin(page, 'KeyR');
  await run(page, 2000, 30);
  await topOut(page);
  await page.getByRole('heading', { name: 'Defeat' }).waitFor();
  expect(await matchOf(page)).toMatchObject({ phase: 'over', winner: 1 });
  expect(await page.locator('.result').textContent()).toBe('0 – 2');
  await expectAccessible(page);

  await page.getByRole('link', { name: 'Replay', exact: true }).click();
  await page.locator('.match-viewer').waitFor();
  await run(page, 500, 30);
  await button(page, /^Take over.*Bot/).click();
  await page.locator('.versus').waitFor();
  await run(page, COUNTDOWN_MS + 50, 20);
  expect((await matchOf(page)).time).toBeGreaterThan(400);
  await topOut(page);
  expect(await matchOf(page)).toMatchObject({ phase: 'over', winner: 0 });
});

test.each(['no-preference', 'reduce'])(
  'the bot’s attack travels, then is ready; reduced motion: %s',
  async (reducedMotion) => {
    const page = await open('#/versus', { ...withSetUp(STRONG), reducedMotion });
    await page.evaluate(() => {
      const { animate } = Element.prototype;
      window.flights = [];
      Element.prototype.animate = function (...args) {
        window.flights.push(Number(this.textContent));
        return animate.apply(this, args);
      };
    });
    const meter = () =>
      page.$eval('.own .garbage-meter', ({ style }) =>
        ['--ready', '--travelling'].map((name) => +style.getPropertyValue(name)),
      );
    const total = (lines) => lines.reduce((sum, one) => sum + one, 0);
    await begin(page);
    await playUntil(page, ({ players }) => players[0].incoming.length > 0);
    const { incoming } = (await matchOf(page)).players[0];
    expect(await meter()).toEqual([0, total(incoming)]);
    // A flight starts in the next task.
    const flights = await page.evaluate(() => new Promise((done) => setTimeout(done, 0, window.flights)));
    expect(flights).toEqual(reducedMotion === 'reduce' ? [] : incoming);
    await run(page, 333);
    expect((await meter())[0]).toBe(total(incoming));
  },
);

test('eight wells take no more draw calls than two', async () => {
  const page = await open('#/versus', { ...withSetUp({ bots: 7 }), reducedMotion: 'reduce' });
  async function drawCalls() {
    await run(page, 500, 20);
    await draw(page);
    return page.evaluate(() => {
      const before = window.gpu.draws;
      dispatchEvent(new Event('pageshow'));
      window.clock.frame(0, false);
      return window.gpu.draws - before;
    });
  }
  const forTwo = await drawCalls();
  await begin(page);
  expect([await page.locator('.board').count(), await drawCalls()]).toEqual([8, forTwo]);
  expect(forTwo).toBeGreaterThan(0);
});

test('two people each have their own keys and pad, and the set-up is remembered', async () => {
  const page = await open('#/versus', { prepare: FAKE_PAD.prepare });
  await button(page, 'Two players').click();
  await button(page, 'Keys and handling').last().click();
  await button(page, 'Add a key for Hard drop').click();
  await press(page, 'KeyM');
  await expectAccessible(page);
  await button(page, 'Close').click();
  await page.reload();
  await loaded(page);
  await FAKE_PAD.plug(page);
  await begin(page);
  await press(page, 'KeyW', 'ArrowUp', 'KeyM', 'KeyR', 'Space');
  expect(await piecesOf(page)).toEqual([1, 2]);
  await FAKE_PAD.tap(page, 12);
  expect(await piecesOf(page)).toEqual([1, 3]);
  await press(page, 'KeyP');
  expect(await screenOf(page)).toBe('paused');
});

test('on the smallest phone, two people’s names are whole', async () => {
  const page = await open('#/versus', { ...PHONE, viewport: { width: 320, height: 568 }, locale: 'fr' });
  await button(page, 'À deux').click();
  await page.getByRole('slider').first().fill('5');
  await button(page, 'Commencer').click();
  await page.evaluate(() => document.fonts.ready);
  const hiddenPx = () => page.$$eval('.nameplate b', (names) => names.map((b) => b.scrollWidth - b.clientWidth));
  await expect.poll(() => run(page, 20).then(hiddenPx)).toEqual([0, 0]);
});

test('a blur pauses a match, which outlives a reload and Back, until it is left', async () => {
  const page = await open();
  await page.getByRole('link', { name: 'Versus' }).click();
  await page.locator('.versus').waitFor();
  await begin(page);
  await press(page, 'Space');
  await page.evaluate(() => dispatchEvent(new Event('blur')));
  expect(await screenOf(page)).toBe('paused');
  await press(page, 'KeyP', 'Space');
  await page.goBack();
  await page.locator('.play').waitFor();
  await expect.poll(() => page.workers().length).toBe(0);
  expect(await matchOf(page)).toBeNull();
  await page.goForward();
  await page.locator('.versus').waitFor();
  await press(page, 'KeyP', 'Space');
  const before = await matchOf(page);
  await page.reload();
  await loaded(page);
  expect([await screenOf(page), await matchOf(page), before.players[0].pieces]).toEqual(['paused', before, 3]);
  await button(page, 'Menu').click();
  expect(await stored(page, 'jfso.match')).toEqual({ version: 1 });
});

test('on a small phone in French, every screen fits and a finger plays', async () => {
  // The seed is fixed, as an O would not turn.
  const prepare = (page) => page.addInitScript(() => (Math.random = () => 0.5));
  const page = await open('#/versus', { ...PHONE, viewport: { width: 320, height: 568 }, locale: 'fr', prepare });
  const faults = () => page.evaluate(layoutFaults, '#app');
  await page.evaluate(() => document.fonts.ready);
  // The cards under the menu are reached by scrolling.
  expect(await page.evaluate(layoutFaults, '.match-menu')).toEqual([]);
  await button(page, 'Commencer').tap();
  await run(page, COUNTDOWN_MS + 50, 20);
  expect(await faults()).toEqual([]);
  const cells = async () => (await matchOf(page)).players[0].falling.cells;
  const before = await cells();
  await page.touchscreen.tap(160, 300);
  expect(await cells()).not.toEqual(before);
  await topOut(page);
  expect(await faults()).toEqual([]);
});
