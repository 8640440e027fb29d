import { expect, test } from 'vitest';
import { expectAccessible, loaded, open, PHONE, run, snapshot } from '../support/page.ts';
import { colOf, press, started, stored, withSettings } from '../support/play.ts';

async function openSettings(page, section = 'Handling') {
  await page.getByRole('button', { name: 'Settings' }).click();
  await page.getByRole('button', { name: section, exact: true }).click();
}

async function setNumber(page, name, value) {
  await page.getByRole('spinbutton', { name, exact: true }).fill(value);
  await page.keyboard.press('Tab');
}

test('handling set during a pause shows its frames, applies on resuming, and survives a reload', async () => {
  const page = await started('?rules=modern&queue=O');
  await press(page, 'p');
  await openSettings(page);
  await setNumber(page, 'DAS', '50');
  await setNumber(page, 'ARR', '-7');
  await setNumber(page, 'Drop guard', '');
  expect(await page.locator('output').first().textContent()).toBe('ms · 3.0 F');
  await press(page, 'Escape');
  await page.getByRole('dialog').waitFor({ state: 'detached' });
  await press(page, 'p');
  await page.keyboard.down('ArrowLeft');
  await run(page, 60, 50);
  expect(await colOf(page)).toBe(0);

  await page.reload();
  await loaded(page);
  expect(await stored(page, 'jfso.settings')).toMatchObject({
    version: 1,
    handling: { das: 50, arr: 0, dropGuard: 100 },
  });
});

test('the try-out plays with the values just set, and leaves the real game alone', async () => {
  const page = await open('?rules=modern&seed=1');
  await openSettings(page);
  await setNumber(page, 'ARR', '0');
  const isAtLeftWall = () =>
    page
      .locator('.try-out canvas')
      .evaluate((canvas) => canvas.getContext('2d').getImageData(20, 60, 1, 1).data[3] > 0);
  await page.getByRole('button', { name: 'Try it here' }).click();
  await page.keyboard.down('ArrowLeft');
  await run(page, 140);
  expect(await isAtLeftWall()).toBe(false);
  await run(page, 20);
  expect(await isAtLeftWall()).toBe(true);
  await press(page, 'Space');
  await run(page, 20);
  expect(await page.locator('.try-out > button').getAttribute('aria-pressed')).toBe('true');
  expect(await snapshot(page)).toMatchObject({ screen: 'ready', pieces: 0 });
});

test('a key bound anew leaves its old command, and each key of an action acts until both are up', async () => {
  const page = await open('?rules=modern&queue=O');
  await openSettings(page, 'Controls');
  await page.getByRole('button', { name: 'Add a key for Left' }).click();
  await press(page, 'a');
  await page.getByText('A was taken from Rotate 180°').waitFor();
  await page.getByRole('button', { name: 'Close' }).click();

  await press(page, 'Space');
  await page.keyboard.down('a');
  await press(page, 'ArrowLeft');
  expect(await colOf(page)).toBe(2);
  await run(page, 400);
  expect(await colOf(page)).toBe(0);
});

test('a stored conflict is shown and not hinted; Escape cancels a binding, and a button binds it', async () => {
  const page = await open('?rules=modern', withSettings({ bindings: { modern: { left: ['KeyA'] } } }));
  expect(await page.locator('.keys-card').textContent()).toContain('Rotate 180°Hold');
  await openSettings(page, 'Controls');
  expect(await page.locator('.conflicts').textContent()).toContain('A is bound to Left and Rotate 180°');
  await page.getByRole('button', { name: 'Remove A from Rotate 180°' }).click();
  expect(await page.locator('.conflicts').textContent()).toBe('');

  await page.getByRole('button', { name: 'Add a key for Undo' }).click();
  await press(page, 'Escape');
  await page.getByRole('button', { name: 'Add a key for Undo' }).click();
  expect((await stored(page, 'jfso.settings')).bindings.modern.undo).toBe(undefined);
  await press(page, 'Tab', 'Enter');
  expect((await stored(page, 'jfso.settings')).bindings.modern.undo).toEqual(['LetterU', 'Pad6', 'Escape']);
  await page.getByRole('button', { name: 'Close' }).click();

  await page.getByRole('button', { name: 'Practice' }).click();
  await page.getByRole('button', { name: 'Undo' }).waitFor();
  await press(page, 'p', 'Space');
  expect((await snapshot(page)).pieces).toBe(1);
  await press(page, 'Escape');
  expect(await snapshot(page)).toMatchObject({ screen: 'playing', pieces: 0 });
});

test('a turn that is already down applies to the next piece, when that is switched on', async () => {
  const page = await started('?rules=modern&queue=OI', withSettings({ initialActions: true }));
  await page.keyboard.down('x');
  await press(page, 'Space');
  expect(new Set((await snapshot(page)).falling.cells.map(([, col]) => col)).size).toBe(1);
});

test('the language is the browser’s, a link’s, or the one switched to', async () => {
  const page = await open('', { locale: 'fr-CA' });
  await page.getByRole('button', { name: 'Commencer' }).waitFor();
  await page.getByRole('button', { name: 'English' }).click();
  await page.reload();
  await loaded(page);
  await page.getByRole('button', { name: 'Start' }).waitFor();
  const linked = await open('?lang=FR', { beside: page });
  expect(await linked.locator('html').getAttribute('lang')).toBe('fr');
});

test('two tabs keep each other’s settings and records', async () => {
  const first = await open();
  const second = await open('?rules=classic', { beside: first });
  await first.getByRole('button', { name: 'Mute' }).click();
  await second.getByRole('button', { name: 'Modern' }).click();
  expect(await stored(second, 'jfso.settings')).toMatchObject({ muted: true, rules: 'modern' });
  await press(second, 'Space', 'Space', 'r');
  await first.getByRole('button', { name: 'Neon' }).click();
  await press(first, 'Space', 'ArrowDown', 'r');
  expect(Object.keys((await stored(first, 'jfso.records')).bests).sort()).toEqual(['modern/marathon', 'neon/marathon']);
});

test('the overlay reads a 360 Hz display, a missed frame and a key’s latency', async () => {
  const page = await started('?rules=modern', withSettings({ overlay: true, quality: 'high' }));
  const overlay = page.getByRole('region', { name: 'Frame times' });
  await overlay.waitFor();
  await run(page, 1000, 360);
  await page.evaluate(() => window.clock.frame(3000 / 360, false));
  await press(page, 'ArrowLeft');
  await run(page, 500, 360);
  expect(await overlay.textContent()).toContain('Refresh rate360 HzDrawn360/sMissed frames2Key to frame2.8 ms');
});

test('the low-latency canvas says so where the browser refuses it', async () => {
  const refuse = (page) =>
    page.addInitScript(() => {
      const { getContext } = HTMLCanvasElement.prototype;
      HTMLCanvasElement.prototype.getContext = function (kind, options) {
        return getContext.call(this, kind, { ...options, desynchronized: false });
      };
    });
  for (const [desynchronized, count] of [
    [false, 0],
    [true, 1],
  ]) {
    const page = await open('', { ...withSettings({ desynchronized }), prepare: refuse });
    await openSettings(page, 'Display');
    await page.getByLabel('Low-latency canvas').waitFor();
    expect(await page.getByText('This browser does not offer it.').count()).toBe(count);
  }
});

test('resolution steps down while frames are missed and comes back, unless a setting fixes it', async () => {
  const widthOf = (page) => page.locator('main > canvas').evaluate((canvas) => canvas.width);
  for (const [quality, slowWidth] of [
    ['auto', 600],
    ['high', 800],
  ]) {
    const page = await started('?mode=zen', withSettings({ quality }));
    await run(page, 1000, 144);
    await run(page, 11_000, 60);
    expect(await widthOf(page)).toBe(slowWidth);
    await run(page, 8000, 144);
    expect(await widthOf(page)).toBe(800);
  }
});

test('a player who chose a backdrop is told when missed frames hold it still', async () => {
  const look = { version: 1, backdrop: { preset: 'aurora', source: null, values: {} } };
  const page = await started('?mode=zen', { storage: { 'jfso.look': look } });
  await run(page, 1000, 144);
  expect(await page.getByText('backdrop is held still').count()).toBe(0);
  await run(page, 3000, 60);
  expect(await page.getByText('backdrop is held still').count()).toBe(0);
  await run(page, 4000, 60);
  expect(await page.getByText('backdrop is held still').count()).toBe(1);
});

test.each([
  ['en', {}],
  ['fr', { ...PHONE, deviceScaleFactor: 1 }],
])('no screen has an axe violation or spills sideways, in %s', async (lang, device) => {
  const page = await open(`?lang=${lang}&rules=modern&mode=sprint&seed=1&level=x`, {
    ...device,
    ...withSettings({ touchButtons: true, overlay: true }),
  });
  async function check() {
    await expectAccessible(page);
    const spilling = await page.evaluate(() =>
      [...document.querySelectorAll('.screen, .panel, .page-bar, .choice > div')]
        .filter((element) => element.scrollWidth > element.clientWidth + 1)
        .map((element) => element.className),
    );
    expect(spilling).toEqual([]);
  }

  await check();
  await page.locator('.notice .icon-button').click();
  await page.locator('.page-bar > button').last().click();
  for (let section = 0; section < 4; section++) {
    await page.locator('.settings > .choice button').nth(section).click();
    await check();
  }
  await page.locator('dialog .spread .icon-button').first().click();
  await press(page, 'Space');
  await check();
  await run(page, 1600);
  await press(page, 'p');
  await check();
  await press(page, 'p', ...Array(16).fill('Space'));
  await page.locator('.results').waitFor();
  await check();
});
