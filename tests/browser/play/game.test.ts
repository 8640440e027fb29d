import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { snapshotOf } from '../../../src/engine/snapshot.ts';
import { formatTime } from '../../../src/ui/format.ts';
import { loaded, open, run, snapshot } from '../support/page.ts';
import { botGame, colOf, press, screenOf, started, stored, typeLog } from '../support/play.ts';

test('a player goes from the ready screen through a line clear to game over, and starts again', async () => {
  const page = await open('?queue=O&board=xxxx..xxxx&seed=5');
  expect(await snapshot(page)).toMatchObject({ screen: 'ready', time: 0, falling: { kind: 'O', label: 'JF' } });

  await press(page, 'ArrowLeft');
  expect(await snapshot(page)).toMatchObject({ screen: 'playing', next: [{ label: 'So' }] });
  expect(await colOf(page)).toBe(4);

  await press(page, ...Array(19).fill('ArrowDown'));
  await run(page, 20);
  const cleared = await snapshot(page);
  expect(cleared).toMatchObject({ lines: 1, score: 118, falling: { label: 'So' } });
  expect(cleared.board[19]).toBe('....OO....');
  expect(await page.locator('.figure.score dd').textContent()).toBe('118');
  expect(await page.locator('.call-outs').textContent()).toContain('Single');

  while ((await screenOf(page)) === 'playing') await press(page, ...Array(10).fill('ArrowDown'));
  await page.getByRole('heading', { name: 'Game over' }).waitFor();
  expect(await snapshot(page)).toMatchObject({ screen: 'over', phase: 'over', falling: null });

  await press(page, 'r');
  expect(await snapshot(page)).toMatchObject({ screen: 'playing', time: 0, score: 0, lines: 0 });
});

test('a sprint typed key by key ends as it does in Node, and its time is the record', async () => {
  const expected = botGame({ rules: 'modern', mode: 'sprint', seed: 7 }, 600_000);
  const page = await started('?rules=modern&mode=sprint&seed=7');
  expect(await page.locator('.count').textContent()).toBe('3');
  await run(page, 1500, 50);
  await typeLog(page, expected.log);

  expect(await snapshot(page)).toEqual({ ...snapshotOf(expected), phase: 'finished', screen: 'over' });
  const results = await page.getByRole('region', { name: 'Finished' }).textContent();
  expect(results).toContain(formatTime(expected.state.timeMs));
  expect(results).toContain('New record');
  await page.reload();
  await loaded(page);
  expect(await page.locator('.record b').textContent()).toBe(formatTime(expected.state.timeMs));
});

test.each([
  { stallMs: 1000, bests: ['modern/ultra'] },
  { stallMs: 1300, bests: [] },
])('an ultra with a stall of $stallMs ms has the records $bests', async ({ stallMs, bests }) => {
  const page = await started('?rules=modern&mode=ultra&seed=1');
  await run(page, 1500, 50);
  await press(page, 'ArrowDown');
  await page.evaluate((ms) => window.clock.frame(ms, false), stallMs);
  expect((await snapshot(page)).time).toBe(33);
  // Holding the first piece puts off the top-out until after the two minutes.
  await run(page, 15_000, 31);
  await press(page, 'c');
  await run(page, 105_000, 31);
  expect(await snapshot(page)).toMatchObject({ phase: 'finished', time: 120_000 });
  expect(Object.keys((await stored(page, 'jfso.records'))?.bests ?? {})).toEqual(bests);
  expect(await page.getByText('Slow frames').count()).toBe(1 - bests.length);
});

test('a marathon that is restarted keeps its score as the best, unless it was set up', async () => {
  for (const [query, best] of [
    ['?queue=T', undefined],
    ['?rules=neon', 3],
  ]) {
    const page = await started(query);
    await press(page, 'ArrowDown', 'ArrowDown', 'ArrowDown', 'r');
    expect((await stored(page, 'jfso.records'))?.bests['neon/marathon'].score).toBe(best);
  }
});

test('the bot plays behind the ready screen, by the rules just chosen, and the choice is kept', async () => {
  const page = await open();
  await page.getByRole('button', { name: 'Modern' }).click();
  const before = await snapshot(page);
  await run(page, 3000);
  const after = await snapshot(page);
  expect(after.pieces).toBeGreaterThan(before.pieces);
  expect(after).toMatchObject({ screen: 'ready', next: { length: 5 } });

  await press(page, 'ArrowLeft');
  expect(await screenOf(page)).toBe('ready');
  await press(page, 'Space');
  expect(await snapshot(page)).toMatchObject({ screen: 'playing', pieces: 0, blocks: [] });
  expect((await stored(page, 'jfso.settings')).rules).toBe('modern');
});

test('a pause stops the clock, and P goes on from there', async () => {
  const page = await started('?seed=1');
  await run(page, 500, 50);
  await press(page, 'p');
  await run(page, 5000);
  await press(page, 'ArrowLeft', 'Space');
  expect(await snapshot(page)).toMatchObject({ screen: 'paused', time: 500 });
  await press(page, 'p');
  await run(page, 100, 50);
  expect(await snapshot(page)).toMatchObject({ screen: 'playing', time: 600 });
});

test('arrows and Space never scroll, and the browser keeps its shortcuts', async () => {
  for (const rules of ['classic', 'modern']) {
    const page = await started(`?rules=${rules}&seed=1`);
    await page.evaluate(() => {
      window.prevented = {};
      addEventListener('keydown', (event) => {
        window.prevented[event.code] = event.defaultPrevented;
        event.preventDefault();
      });
    });
    await run(page, 100, 50);
    await press(page, 'ArrowUp', 'ArrowDown', 'Space', 'Control+r', 'Control+p', 'F5');
    const prevented = await page.evaluate(() => window.prevented);
    expect(prevented).toMatchObject({
      ArrowUp: true,
      ArrowDown: true,
      Space: true,
      KeyR: false,
      KeyP: false,
      F5: false,
    });
    expect(await snapshot(page)).toMatchObject({ screen: 'playing', time: 100 });
  }
});

test('each bad parameter is named, as text, and the rest of the link is played', async () => {
  const page = await open('?RULES=Modern&level=0&queue=<img src=x>&lang=xx&board=xxx');
  const messages = await page.getByRole('alert').allTextContents();
  expect(messages.map((message) => /“(\w+)”/.exec(message)[1]).sort()).toEqual(['board', 'lang', 'level', 'queue']);
  expect(messages.join()).toContain('<img src=x>');
  await press(page, 'Space', 'Space');
  expect(await snapshot(page)).toMatchObject({ screen: 'playing', level: 1, pieces: 1 });
});

test('a board typed with # in the address bar is read whole', async () => {
  const page = await open('?board=####..####/#########.&queue=I');
  expect(await snapshot(page)).toMatchObject({ falling: { kind: 'I' }, blocks: { length: 17 } });
  expect(await page.getByRole('alert').count()).toBe(0);
});

test('without WebGL2 the page says so', async () => {
  const page = await open('', {
    prepare: (page) =>
      page.addInitScript(() => {
        HTMLCanvasElement.prototype.getContext = () => null;
      }),
  });
  expect(await page.getByRole('alert').textContent()).toContain('WebGL2');
});

test('a whole game loads at most 150 KB of gzipped script, and nothing from another origin', async () => {
  const responses = [];
  const page = await started('?rules=modern', { prepare: (page) => page.on('response', (got) => responses.push(got)) });
  await press(page, ...Array(15).fill('Space'));
  await page.getByRole('heading', { name: 'Game over' }).waitFor();
  await page.waitForLoadState('networkidle');

  const scripts = responses.filter((response) => response.url().endsWith('.js'));
  const sizes = await Promise.all(scripts.map(async (script) => gzipSync(await script.body()).length));
  const bytes = sizes.reduce((sum, size) => sum + size, 0);
  expect(bytes).toBeGreaterThan(50_000);
  expect(bytes).toBeLessThanOrEqual(150_000);
  expect([...new Set(responses.map((response) => new URL(response.url()).origin))]).toEqual([
    new URL(page.url()).origin,
  ]);
});
