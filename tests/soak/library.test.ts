import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { fillLibrary } from '../browser/support/library.ts';
import { DESKTOP, open } from '../browser/support/page.ts';

/** Opens the list, and scrolls it from end to end in 200 frames. */
async function browse(page: Page) {
  await page.reload();
  return page.evaluate(async () => {
    const nextFrame = () => new Promise(requestAnimationFrame);
    while (!document.querySelector('.rows li')) await nextFrame();
    const openMs = performance.now();
    let scroller = document.querySelector('.rows');
    while (!/auto|scroll/.test(getComputedStyle(scroller).overflowY)) scroller = scroller.parentElement;

    const gapsMs = [];
    let mostRows = 0;
    for (let step = 1; step <= 200; step++) {
      const startMs = performance.now();
      scroller.scrollTop = (scroller.scrollHeight * step) / 200;
      await nextFrame();
      gapsMs.push(performance.now() - startMs);
      mostRows = Math.max(mostRows, document.querySelectorAll('.rows li').length);
    }
    await nextFrame();
    gapsMs.sort((a, b) => a - b);
    const [medianFrameMs, worstFrameMs] = [gapsMs[100], gapsMs[199]].map(Math.round);
    const lastRow = Number(document.querySelector('.rows li:last-child').ariaPosInSet);
    return { lastRow, mostRows, openMs: Math.round(openMs), medianFrameMs, worstFrameMs };
  });
}

test('10,000 replays open and scroll to the end with no more rows on the page than 1,000 need', async () => {
  const figures = [];
  for (const games of [1000, 10_000]) {
    const page = await open('#/replays', { ...DESKTOP, realTime: true });
    await fillLibrary(page, games);
    figures.push(await browse(page));
    await page.close();
  }
  console.table(figures);
  expect(figures.map(({ lastRow }) => lastRow)).toEqual([1000, 10_000]);
  expect(figures[1].mostRows).toBeLessThanOrEqual(figures[0].mostRows);
});
