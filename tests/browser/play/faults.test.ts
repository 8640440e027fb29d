import { expect, test } from 'vitest';
import { loaded, open, run, snapshot } from '../support/page.ts';
import { press, screenOf, started, withSettings } from '../support/play.ts';

const before = (script) => ({ prepare: (page) => page.addInitScript(script) });

/** Changes a setting and sets a record, twice: four writes. */
async function playAndSave(page) {
  for (const mode of ['Zen', 'Marathon']) {
    await page.getByRole('button', { name: mode }).click();
    await press(page, 'Space', 'ArrowDown', 'ArrowDown', 'p');
    await page.getByRole('button', { name: 'Menu' }).click();
  }
  expect(await page.locator('.record b').textContent()).toBe('2');
}

function blockStorage() {
  Object.defineProperty(window, 'localStorage', {
    get() {
      throw new DOMException('Denied', 'SecurityError');
    },
  });
}

function fillStorage() {
  for (let size = 2 ** 23, index = 0; size >= 1; index++) {
    try {
      localStorage.setItem(`filler${index}`, 'x'.repeat(size));
    } catch {
      size = Math.floor(size / 2);
    }
  }
}

test.each([
  ['blocked', blockStorage],
  ['full', fillStorage],
])('with storage %s, the game plays on and says so once', async (word, script) => {
  const page = await open('', before(script));
  await playAndSave(page);
  expect(await page.getByRole('alert').allTextContents()).toEqual([expect.stringContaining(word)]);
});

test.each([
  ['could not be read', '{"version":1,"rules":'],
  ['newer', '{"version":99,"rules":"future"}'],
])(
  'stored data that is “%s” is reported once and left as it is, while new changes are still kept',
  async (word, text) => {
    const page = await open('', { storage: { 'jfso.settings': text, 'jfso.records': text } });
    await playAndSave(page);
    expect(await page.getByRole('alert').allTextContents()).toEqual([expect.stringContaining(word)]);
    await page.reload();
    await loaded(page);
    expect(await page.evaluate(() => [localStorage['jfso.settings'], localStorage['jfso.records']])).toEqual([
      text,
      text,
    ]);
    expect(await page.locator('.record b').textContent()).toBe('2');
  },
);

test('a page or dialog that fails to load says so, and the paused game is still there', async () => {
  const page = await started('?rules=modern&seed=1', { expectsErrors: true });
  await press(page, 'Space', 'p');
  const paused = await snapshot(page);
  await page.route('**/*.js', (route) => route.abort());
  for (const control of [
    page.getByRole('link', { name: 'Shader lab' }),
    page.getByRole('button', { name: 'Settings' }),
  ]) {
    await control.click();
    await page
      .getByRole('alert')
      .filter({ hasText: 'could not be loaded' })
      .getByRole('button', { name: 'Close' })
      .click();
    expect(await snapshot(page)).toEqual(paused);
  }
  await press(page, 'p', 'Space');
  expect(await snapshot(page)).toMatchObject({ screen: 'playing', pieces: 2 });
});

test('an exception inside a frame pauses the game, names itself, and the loop goes on', async () => {
  const page = await started('?rules=modern&seed=1', { expectsErrors: true });
  await press(page, 'Space');
  await page.evaluate(() => {
    const gl = document.querySelector('main > canvas').getContext('webgl2');
    gl.drawElements = () => {
      delete gl.drawElements;
      throw new Error('a driver fault');
    };
  });
  await run(page, 1000, 50);
  expect(await page.getByRole('alert').textContent()).toContain('a driver fault');
  expect(await snapshot(page)).toMatchObject({ screen: 'paused', pieces: 1, time: 20 });
  await press(page, 'p');
  const draws = await page.evaluate(() => window.gpu.draws);
  await run(page, 100, 50);
  expect(await snapshot(page)).toMatchObject({ screen: 'playing', time: 120 });
  expect(await page.evaluate(() => window.gpu.draws)).toBeGreaterThanOrEqual(draws + 15);
});

test.each([499, 500])('a pause at %i ms, around a clear due at 500, loses neither', async (pauseMs) => {
  const page = await started('?rules=modern&queue=OT&board=xxxx..xxxx', withSettings({ handling: { softDrop: 0 } }));
  await press(page, 'ArrowDown');
  await run(page, 480, 50);
  await page.evaluate((ms) => window.clock.wait(ms), pauseMs - 480);
  await press(page, 'p');
  expect(await snapshot(page)).toMatchObject({ screen: 'paused', time: pauseMs, lines: pauseMs === 500 ? 1 : 0 });
  await press(page, 'p');
  await run(page, 1);
  expect(await snapshot(page)).toMatchObject({ lines: 1, pieces: 1, score: 119, falling: { kind: 'T' } });
});

test('with audio refused, the game plays in silence', async () => {
  const page = await started(
    '?rules=modern',
    before(() => {
      window.AudioContext = class {
        constructor() {
          throw new DOMException('Refused', 'NotAllowedError');
        }
      };
    }),
  );
  await press(page, 'ArrowLeft', 'Space');
  expect(await snapshot(page)).toMatchObject({ screen: 'playing', pieces: 1 });
  expect(await page.getByRole('alert').count()).toBe(0);
});

test('keys make sound, but not when muted, and a hidden tab pauses and queues none', async () => {
  const page = await started(
    '?rules=modern&mode=zen',
    before(() => {
      window.tones = 0;
      const { start } = AudioBufferSourceNode.prototype;
      AudioBufferSourceNode.prototype.start = function (when) {
        if (this.buffer.getChannelData(0).some((sample) => sample > 0.05)) window.tones++;
        start.call(this, when);
      };
    }),
  );
  // A sound starts in a task of its own, which this one follows.
  const tones = () => page.evaluate(() => new Promise((resolve) => setTimeout(resolve)).then(() => window.tones));
  await expect.poll(() => press(page, 'x').then(tones)).toBeGreaterThan(0);
  const heard = await tones();

  await page.evaluate(() => {
    Object.defineProperty(document, 'hidden', { value: true, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  });
  expect(await screenOf(page)).toBe('paused');
  await press(page, 'p', 'Space', 'p');
  await page.evaluate(() => delete document.hidden);
  await page.getByRole('button', { name: 'Mute' }).click();
  await press(page, 'p', 'Space');
  expect((await snapshot(page)).pieces).toBe(2);
  expect(await tones()).toBe(heard);
});
