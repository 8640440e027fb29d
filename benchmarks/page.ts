// The real page at 1920x1080 on the real clock, with smooth falling: the frames that it draws in a second.
// Given the folder of another build's dist/web, it takes turns with that one, and gives the ratio.

import type { Browser } from 'playwright-core';
import { quantile } from '../src/pages/bench/results/statistics.ts';
import { serveFolder } from '../src/server/server.ts';
import { printMachine, rounded } from './support/report.ts';
import { withSite } from './support/site.ts';

const RUNS = Number(process.env.RUNS ?? 5);
const WARM_UP_MS = 2500;
const MEASURED_MS = 4000;
/** Half a well of blocks, and a piece that falls towards it. */
const GAME = `?rules=modern&mode=zen&seed=1&board=${Array(10).fill('IJLOSTZIJ.').join('/')}`;

/** Presets that need no screen pass and no buffer. */
const OWN_LOOK = { version: 1, block: { preset: 'glass' }, backdrop: { preset: 'aurora' } };
const CASES = [
  { quality: 'high', look: null },
  { quality: 'medium', look: null },
  { quality: 'medium', look: OWN_LOOK },
];

/** Runs in the page. A frame counts if it made a draw call on the canvas. */
async function countFrames(ms: number): Promise<number> {
  const gl = WebGL2RenderingContext.prototype;
  const { drawElements } = gl;
  let hasDrawn = false;
  let frames = 0;
  gl.drawElements = function (...args) {
    hasDrawn ||= this.getParameter(this.FRAMEBUFFER_BINDING) === null;
    drawElements.apply(this, args);
  };
  const startMs = await new Promise(requestAnimationFrame);
  let nowMs = startMs;
  while (nowMs - startMs < ms) {
    hasDrawn = false;
    nowMs = await new Promise(requestAnimationFrame);
    frames += Number(hasDrawn);
  }
  gl.drawElements = drawElements;
  return (frames * 1000) / (nowMs - startMs);
}

async function framesPerSecond(
  browser: Browser,
  url: string,
  { quality, look }: (typeof CASES)[number],
): Promise<number> {
  const page = await browser.newPage({ viewport: { width: 1920, height: 1080 }, serviceWorkers: 'block' });
  const settings = JSON.stringify({ version: 1, quality, smoothFall: true });
  await page.addInitScript((text) => localStorage.setItem('jfso.settings', text), settings);
  if (look) await page.addInitScript((text) => localStorage.setItem('jfso.look', text), JSON.stringify(look));
  await page.goto(url + GAME);
  await page.waitForFunction(() => window.jfso, null, { polling: 20 });
  await page.keyboard.press('Space');
  await page.evaluate(countFrames, WARM_UP_MS);
  const rate = await page.evaluate(countFrames, MEASURED_MS);
  if ((await page.evaluate(() => window.jfso.snapshot()))?.screen !== 'playing') throw new Error('The game stopped.');
  await page.close();
  return rate;
}

printMachine();
await withSite(async (browser, url) => {
  const other = process.argv[2] ? await serveFolder(process.argv[2], 0) : null;
  const rows: object[] = [];
  for (const one of CASES) {
    const runs: { ours: number; theirs: number }[] = [];
    for (let run = 0; run < RUNS; run++) {
      const ours = await framesPerSecond(browser, url, one);
      runs.push({ ours, theirs: other ? await framesPerSecond(browser, other.url, one) : Number.NaN });
    }
    const median = (of: (run: (typeof runs)[number]) => number): number => rounded(quantile(runs.map(of), 0.5), 2);
    const compared = other && {
      'the other’s': median(({ theirs }) => theirs),
      ratio: median(({ ours, theirs }) => ours / theirs),
    };
    const look = one.look ? 'glass and aurora' : 'default';
    rows.push({ quality: one.quality, look, 'frames a second': median(({ ours }) => ours), ...compared });
  }
  console.table(rows);
  await other?.close();
});
