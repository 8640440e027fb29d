import { expect, test } from 'vitest';
import { openFixture } from '../stage/support.ts';
import { press, started } from '../support/play.ts';

test('rendered offline, the music neither clips nor gaps, from calm to frantic and under the loudest effects', async () => {
  const page = await openFixture({}, 'tests/browser/audio/fixture.ts');
  const measure = (options) => page.evaluate((options) => window.fixture.measure({ seconds: 5, ...options }), options);
  const frantic = { tier: 4, danger: 1 };
  // Across the end of the tune, and across the roll that leads into a chorus.
  const calm = await measure({ firstBar: 75, intensity: { tier: 0, danger: 0 } });
  const loud = await measure({ firstBar: 15, intensity: frantic });
  const all = await measure({ firstBar: 15, intensity: frantic, hasEffects: true });

  for (const { quietestDb } of [calm, loud, all]) expect(quietestDb).toBeGreaterThan(-36);
  expect(calm.levelDb).toBeGreaterThan(-22);
  expect(loud.levelDb).toBeGreaterThan(calm.levelDb);
  // The limiter hardly touches the music alone, and holds the sum under full scale.
  expect(loud.limited).toBeLessThan(0.001);
  expect(all.peak).toBeGreaterThan(loud.peak);
  expect(all.peak).toBeLessThan(1);
});

function muteFromAnotherTab(muted) {
  const key = 'jfso.settings';
  localStorage[key] = JSON.stringify({ ...JSON.parse(localStorage[key]), muted });
  dispatchEvent(new StorageEvent('storage', { key }));
}

test('music plays with the effects off and while its volume is set, and stops for a pause, for mute and on leaving the page', async () => {
  const page = await started('?rules=modern&mode=zen', {
    storage: { 'jfso.settings': { version: 1, volume: 0, musicVolume: 50 } },
    prepare: (page) =>
      page.addInitScript(() => {
        window.running = new Set();
        for (const [name, change] of [
          ['start', 'add'],
          ['stop', 'delete'],
        ]) {
          const original = AudioScheduledSourceNode.prototype[name];
          AudioScheduledSourceNode.prototype[name] = function (when) {
            if (this instanceof OscillatorNode && this.context instanceof AudioContext) window.running[change](this);
            original.call(this, when);
          };
        }
      }),
  });
  const expectMusic = (isOn) => page.waitForFunction((isOn) => window.running.size > 0 === isOn, isOn, { polling: 20 });
  await expectMusic(true);
  await press(page, 'p');
  await expectMusic(false);
  await page.getByRole('button', { name: 'Settings' }).click();
  await page.getByRole('button', { name: 'General' }).click();
  await page.getByRole('slider', { name: 'Music' }).fill('70');
  await expectMusic(true);
  await page.getByRole('button', { name: 'Close' }).click();
  await expectMusic(false);
  await press(page, 'p');
  await expectMusic(true);
  await page.evaluate(muteFromAnotherTab, true);
  await expectMusic(false);
  await page.evaluate(muteFromAnotherTab, false);
  await expectMusic(true);
  await page.evaluate(() => (location.hash = '#/versus'));
  await expectMusic(false);
  await page.waitForFunction(() => document.title.startsWith('Versus'), null, { polling: 20 });
  await press(page, 'Space');
  await expectMusic(true);
});
