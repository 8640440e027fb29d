// The game page on a virtual 360 Hz clock: the JavaScript time of each frame, and the garbage that it makes.
// A frame's time covers its key events, the frame loop and the renders that they queue. Every GL call is made
// but the draws, as software GL would otherwise hold the script back. Sound and saving are tasks between frames.

import type { Browser, CDPSession, Page } from 'playwright-core';
import { createBot } from '../src/bot/bot.ts';
import type { KeyEntry } from '../src/engine/log.ts';
import { startWorld } from '../src/engine/start.ts';
import { bindingsOf } from '../src/input/bindings.ts';
import { quantile } from '../src/pages/bench/results/statistics.ts';
import { printMachine, rounded } from './support/report.ts';
import { withSite } from './support/site.ts';

const FRAME_MS = 1000 / 360;
const WARM_UP_MS = 15_000;
const MEASURED_MS = 45_000;
const GARBAGE_MS = 10_000;
/** The bot's pace for three and a half pieces a second. */
const KEY_MS = 70;
const GAME = { rules: 'modern', mode: 'zen', level: 3, seed: 1 } as const;
const SETTINGS = { version: 1, quality: 'high', smoothFall: true };

interface Key {
  type: string;
  code: string;
  atMs: number;
}

declare global {
  interface Window {
    /** Plays the keys, whose times count from the first call, for `ms` more. Resolves to each frame's time. */
    play(keys: Key[], ms: number): Promise<number[]>;
  }
}

/** Runs in the page. The clock reads as a plain number, so that it makes no garbage in the game's name. */
function installClock({ frameMs, settings }: { frameMs: number; settings: object }): void {
  localStorage.setItem('jfso.settings', JSON.stringify(settings));
  const realNow = performance.now.bind(performance);
  const { port1, port2 } = new MessageChannel();
  let callback: FrameRequestCallback = () => {};
  let nowMs = 0;
  performance.now = () => nowMs;
  window.requestAnimationFrame = (next) => {
    callback = next;
    return 1;
  };
  WebGL2RenderingContext.prototype.drawElements = () => {};

  window.play = async (keys, ms) => {
    const times: number[] = [];
    for (const endMs = nowMs + ms; nowMs < endMs; ) {
      const events = keys
        .filter(({ atMs }) => atMs >= nowMs && atMs < nowMs + frameMs)
        .map(({ type, code, atMs }) => {
          const event = new KeyboardEvent(type, { code, key: code, bubbles: true, cancelable: true });
          return Object.defineProperty(event, 'timeStamp', { value: atMs });
        });
      nowMs += frameMs;
      performance.mark('begun');
      const startMs = realNow();
      for (const event of events) document.body.dispatchEvent(event);
      callback(nowMs);
      await null;
      times.push(realNow() - startMs);
      performance.mark('ended');
      await new Promise((resolve) => {
        port1.onmessage = resolve;
        port2.postMessage(null);
      });
    }
    performance.clearMarks();
    return times;
  };
}

function botKeys(untilMs: number): Key[] {
  const world = startWorld(GAME);
  createBot(world, { keyMs: KEY_MS }).playTo(untilMs);
  const bindings = bindingsOf(GAME.rules, { bindings: {} });
  return (world.log as KeyEntry[]).map(({ type, action, time }) => ({
    type: type === 'press' ? 'keydown' : 'keyup',
    code: bindings[action]?.[0] ?? '',
    atMs: time + 0.5,
  }));
}

function play(page: Page, keys: Key[], ms: number): Promise<number[]> {
  return page.evaluate(({ keys, ms }) => window.play(keys, ms), { keys, ms });
}

/** Each frame's time on the thread's own clock, which stands still while the system runs another thread. */
function threadTimesOf(trace: Buffer): number[] {
  const events: { name: string; tts: number }[] = JSON.parse(`${trace}`).traceEvents;
  const [starts, ends] = ['begun', 'ended'].map((mark) => events.filter(({ name }) => name === mark));
  return ends.map(({ tts }, index) => (tts - starts[index].tts) / 1000);
}

interface Allocations {
  selfSize: number;
  callFrame: { url: string };
  children: Allocations[];
}

function bytesUnderGame({ selfSize, callFrame, children }: Allocations, isUnder = false): number {
  const isGame = isUnder || callFrame.url.includes('/assets/');
  return children.reduce((sum, child) => sum + bytesUnderGame(child, isGame), isGame ? selfSize : 0);
}

/** By V8's sampling profiler, counting what was collected too. */
async function bytesPerFrame(session: CDPSession, page: Page, keys: Key[]): Promise<number> {
  const all = { includeObjectsCollectedByMajorGC: true, includeObjectsCollectedByMinorGC: true };
  await session.send('HeapProfiler.startSampling', { samplingInterval: 256, ...all });
  const { length } = await play(page, keys, GARBAGE_MS);
  return Math.round(bytesUnderGame((await session.send('HeapProfiler.stopSampling')).profile.head) / length);
}

async function measure(browser: Browser, url: string, name: string, keys: Key[]): Promise<object> {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 }, serviceWorkers: 'block' });
  await page.addInitScript(installClock, { frameMs: FRAME_MS, settings: SETTINGS });
  await page.goto(`${url}?${new URLSearchParams(Object.entries(GAME).map(([key, value]) => [key, `${value}`]))}`);
  await page.waitForFunction(() => window.jfso, null, { polling: 20 });
  await page.keyboard.press('Shift'); // A real key lets the sound start.
  await play(page, [{ type: 'keydown', code: 'Space', atMs: 0 }, ...keys], WARM_UP_MS);
  await browser.startTracing(page, { categories: ['blink.user_timing'] });
  const times = await play(page, keys, MEASURED_MS);
  const cpuTimes = threadTimesOf(await browser.stopTracing());
  if (cpuTimes.length !== times.length || cpuTimes.some(Number.isNaN)) throw new Error('The trace lacks some frames.');
  const garbage = await bytesPerFrame(await page.context().newCDPSession(page), page, keys);
  const end = await page.evaluate(() => window.jfso.snapshot());
  if (end?.screen !== 'playing') throw new Error('The game stopped before the end.');
  await page.close();

  const spread = (values: number[]): string =>
    [0.5, 0.99, 1].map((share) => rounded(quantile(values, share), 2)).join(', ');
  return {
    play: name,
    'pieces/s': rounded((end.pieces * 1000) / end.time),
    lines: end.lines,
    'CPU p50, p99, worst, ms': spread(cpuTimes),
    'CPU p99 / refresh': rounded(quantile(cpuTimes, 0.99) / FRAME_MS, 2),
    'elapsed p50, p99, worst, ms': spread(times),
    'garbage, B/frame': garbage,
  };
}

printMachine();
await withSite(async (browser, url) => {
  const busy = await measure(browser, url, 'busy', botKeys(WARM_UP_MS + MEASURED_MS + GARBAGE_MS));
  console.table([busy, await measure(browser, url, 'no keys', [])]);
});
