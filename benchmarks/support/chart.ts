import type { Browser, Page } from 'playwright-core';
import { replayOf } from '../../src/engine/replay/replay.ts';
import { startWorld } from '../../src/engine/start.ts';
import { quantile } from '../../src/pages/bench/results/statistics.ts';
import { type NotedReplay, summaryOf } from '../../src/storage/replays/game.ts';
import { playLikeAPerson } from './person.ts';
import { rounded } from './report.ts';

const DIFFERENT_GAMES = 50;
const OPENINGS = 3;
/** Counting the keys of more would only take longer in proportion. */
const MOST_COUNTED = 1000;

function sprints(): NotedReplay[] {
  const worlds = Array.from({ length: DIFFERENT_GAMES }, (_, seed) =>
    playLikeAPerson(startWorld({ rules: 'modern', mode: 'sprint', seed })),
  );
  return worlds
    .filter(({ state }) => state.phase === 'finished')
    .map((world) => ({ replay: replayOf(world), playedAt: 0, assisted: false, imported: false }));
}

/** Writes the rows directly, as an import of so many takes minutes. Version 1.0 stored no `stats`. */
function fill(page: Page, games: NotedReplay[], count: number, hasStats: boolean): Promise<unknown> {
  const rows = games.map((game) => ({ summary: summaryOf('', game), replay: game.replay }));
  return page.evaluate(
    async ({ rows, count, hasStats }) => {
      const opening = indexedDB.open('jfso');
      await new Promise((resolve) => opening.addEventListener('success', resolve));
      const transaction = opening.result.transaction(['summaries', 'parts'], 'readwrite');
      for (let index = 0; index < count; index++) {
        const { summary, replay } = rows[index % rows.length];
        const { log, result, ...header } = replay;
        const [id, playedAt] = [`game${index}`, Date.UTC(2026, 0) + index * 600_000];
        const stats = hasStats ? { keys: 300 + (index % 97), faults: index % 23 } : undefined;
        transaction.objectStore('summaries').put({ ...summary, id, playedAt, played: result, stats });
        if (hasStats) continue;
        transaction.objectStore('parts').put(header, [id, -1]);
        transaction.objectStore('parts').put(log, [id, 0]);
      }
      await new Promise((resolve) => transaction.addEventListener('complete', resolve));
      opening.result.close();
    },
    { rows, count, hasStats },
  );
}

/** From following the link on a game page that has just loaded, to the frame after the one that paints the chart. */
async function openChart(page: Page, url: string): Promise<number> {
  await page.goto('about:blank');
  await page.goto(url);
  await page.waitForSelector('.ready');
  return page.evaluate(async () => {
    const startMs = performance.now();
    location.assign('#/replays/progress');
    while (!document.querySelector('.plot')) await new Promise(requestAnimationFrame);
    await new Promise(requestAnimationFrame);
    return performance.now() - startMs;
  });
}

/** Every game is in one category, so all are on the chart. */
export async function measureChart(browser: Browser, url: string): Promise<object[]> {
  const games = sprints();
  const rows: object[] = [];
  for (const count of [1000, 10_000]) {
    const page = await browser.newPage({ viewport: { width: 1280, height: 720 }, serviceWorkers: 'block' });
    await page.goto(`${url}#/replays/progress`);
    await page.waitForSelector('.empty');
    await fill(page, games, count, false);
    const olderMs = await openChart(page, url);
    const startMs = performance.now();
    if (count <= MOST_COUNTED) await page.waitForSelector('progress', { state: 'detached', timeout: 0 });
    const counting = count <= MOST_COUNTED && { 'counting them, ms': rounded(performance.now() - startMs, 0) };
    await fill(page, games, count, true);
    const timesMs: number[] = [];
    while (timesMs.length < OPENINGS) timesMs.push(await openChart(page, url));
    rows.push({
      games: count,
      'open median, ms': rounded(quantile(timesMs, 0.5), 0),
      'open worst, ms': rounded(quantile(timesMs, 1), 0),
      elements: await page.locator('main *').count(),
      'games from 1.0: open, ms': rounded(olderMs, 0),
      ...counting,
    });
    await page.close();
  }
  return rows;
}
