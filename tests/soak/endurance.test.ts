import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { run, snapshot } from '../browser/support/page.ts';
import { botGame, MODERN_KEYS, press, started, withSettings } from '../browser/support/play.ts';
import { census } from './census.ts';

const GAMES = 500;
const GAME_MS = 3_600_000 / GAMES;
/** A visit is two page changes: there and back. */
const GAMES_PER_VISIT = 5;
const GAMES_PER_CENSUS = 100;
/** After the first census, when every page has been seen and most code is optimised. */
const MOST_HEAP_GROWTH = 1.05;
const PAGES = [
  ['#/replays', '.rows li'],
  ['#/lab', '.problems[aria-busy=false]'],
  ['#/bench', '.bench'],
];

/** Types the keys inside the page, at 60 Hz, and draws one frame a second. */
function play(page: Page, keys, ms: number) {
  return page.evaluate(
    async ([keys, ms]) => {
      const waiting = [...keys];
      for (let frame = 1; frame <= (ms * 60) / 1000; frame++) {
        while (waiting[0]?.time < (frame * 1000) / 60) {
          const { type, code } = waiting.shift();
          document.body.dispatchEvent(new KeyboardEvent(type, { code, key: code, bubbles: true }));
        }
        const isDrawn = frame % 60 === 0;
        window.clock.frame(1000 / 60, isDrawn);
        await (isDrawn ? new Promise((resolve) => setTimeout(resolve)) : null);
      }
    },
    [keys, ms],
  );
}

async function visit(page: Page, [hash, sign]: string[]) {
  await page.evaluate((hash) => location.assign(hash), hash);
  const isShown = (sign) => {
    window.clock.frame(0, false);
    return document.querySelector(sign) !== null;
  };
  await page.waitForFunction(isShown, sign, { polling: 20 });
  await run(page, 500);
}

test('an hour of play, with 500 restarts and 200 page changes, leaves nothing behind', async () => {
  const keys = botGame({ rules: 'modern', seed: 1 }, GAME_MS).log.map(({ type, action, time }) => ({
    type: type === 'press' ? 'keydown' : 'keyup',
    code: MODERN_KEYS[action],
    time,
  }));
  const page = await started('?rules=modern&mode=marathon&seed=1', withSettings({ quality: 'high' }));
  const counts = [];
  let lines = 0;

  for (let game = 1; game <= GAMES; game++) {
    await play(page, keys, GAME_MS);
    lines += (await snapshot(page)).lines;
    if (game % GAMES_PER_VISIT === 0) {
      await visit(page, PAGES[(game / GAMES_PER_VISIT) % PAGES.length]);
      await visit(page, ['#/', '.play .well-panel']);
    }
    await press(page, 'KeyR');
    await run(page, 0);
    expect(await snapshot(page)).toMatchObject({ screen: 'playing', pieces: 0 });
    if (game % GAMES_PER_CENSUS === 0) counts.push({ game, lines, ...(await census(page)) });
  }

  console.table(counts);
  const [first, last] = [counts[0], counts.at(-1)];
  expect(lines).toBeGreaterThan(GAMES * 10);
  expect(last.heapKb).toBeLessThan(first.heapKb * MOST_HEAP_GROWTH);
  for (const name of ['listeners', 'nodes', 'worlds', 'entityIds', 'glObjects', 'glContexts']) {
    expect(first[name], name).toBeGreaterThan(0);
    expect(last[name], name).toBeLessThanOrEqual(first[name]);
  }
});
