// The time from a real key in the lab's editor until the GPU has finished a frame that shows the change.
// Given the folder of another build, it measures the two in turns.

import { readFileSync } from 'node:fs';
import type { Browser, Page } from 'playwright-core';
import { quantile } from '../src/pages/bench/results/statistics.ts';
import { serveFolder } from '../src/server/server.ts';
import { printMachine, rounded } from './support/report.ts';
import { withSite } from './support/site.ts';

const TURNS = 3;
const EDITS = 6;
const WARM_UP_EDITS = 1;
/** A quick typist's. Each of these keys starts a compile, which the last one has to wait behind. */
const KEY_GAP_MS = 100;
const PAUSE_MS = 300;

/** Each shader is wrapped in a last function that scales its colour. The edits change that factor. */
const LAYERS = {
  Blocks: { entry: 'shade', wrapper: 'vec4 shade(Block b) { return inner(b) * 0.9100; }' },
  Backdrop: { entry: 'mainImage', wrapper: 'void mainImage(out vec4 c, vec2 p) { inner(c, p); c *= 0.9100; }' },
};
const CASES = [
  { tab: 'Blocks', file: 'neon', typing: 'one key' },
  { tab: 'Blocks', file: 'neon', typing: 'three keys' },
  { tab: 'Backdrop', file: 'backdrops/nebula', typing: 'one key' },
] as const;

declare global {
  interface Window {
    /** Resolves to the milliseconds since the last key, once the canvas shows a program that holds `text`. */
    pictureOf(text: string): Promise<number>;
  }
}

function installWatch(): void {
  const proto = WebGL2RenderingContext.prototype;
  const { drawElements, linkProgram, useProgram } = proto;
  const sources = new WeakMap<WebGLProgram, string>();
  let current = '';
  let keyMs = 0;
  let wanted: { text: string; resolve(ms: number): void } | null = null;

  addEventListener('keydown', ({ timeStamp }) => (keyMs = timeStamp), { capture: true });
  window.pictureOf = (text) => new Promise((resolve) => (wanted = { text, resolve }));
  proto.linkProgram = function (program) {
    sources.set(program, (this.getAttachedShaders(program) ?? []).map((one) => this.getShaderSource(one)).join());
    linkProgram.call(this, program);
  };
  proto.useProgram = function (program) {
    current = (program && sources.get(program)) ?? '';
    useProgram.call(this, program);
  };
  proto.drawElements = function (...args) {
    drawElements.apply(this, args);
    if (!wanted || !current.includes(wanted.text) || this.getParameter(this.FRAMEBUFFER_BINDING)) return;
    const { resolve } = wanted;
    wanted = null;
    // After the rest of the frame.
    queueMicrotask(() => {
      this.readPixels(0, 0, 1, 1, this.RGBA, this.UNSIGNED_BYTE, new Uint8Array(4));
      resolve(performance.now() - keyMs);
    });
  };
}

/** Types `digits` over the factor's last three. No factor comes twice, so no cache holds its program. */
async function timeEdit(page: Page, digits: string, isOneKey: boolean): Promise<number> {
  const { keyboard } = page;
  const shown = (typed: string): Promise<number> => page.evaluate((text) => window.pictureOf(text), ` 0.9${typed};`);
  for (let i = 0; i < digits.length; i++) await keyboard.press('Shift+ArrowLeft');
  if (isOneKey) await Promise.all([shown(digits.slice(0, -1)), keyboard.insertText(digits.slice(0, -1))]);
  await page.waitForTimeout(PAUSE_MS);
  const [ms] = await Promise.all([
    shown(digits),
    keyboard.type(isOneKey ? digits.slice(-1) : digits, { delay: KEY_GAP_MS }),
  ]);
  return ms;
}

let editCount = 0;

async function timeEdits(
  browser: Browser,
  url: string,
  { tab, file, typing }: (typeof CASES)[number],
): Promise<number[]> {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 }, locale: 'en', serviceWorkers: 'block' });
  await page.addInitScript(installWatch);
  await page.goto(`${url}#/lab`);
  await page.getByRole('button', { name: tab, exact: true }).click();
  await page.locator('.cm-content:visible').focus();
  await page.keyboard.press('ControlOrMeta+a');
  const { entry, wrapper } = LAYERS[tab];
  await page.keyboard.insertText(
    readFileSync(`shaders/${file}.frag`, 'utf8').replace(` ${entry}(`, ' inner(') + wrapper,
  );
  for (const _ of '; }') await page.keyboard.press('ArrowLeft');

  const times: number[] = [];
  for (let edit = 0; edit < WARM_UP_EDITS + EDITS; edit++) {
    const digits = `${11 + editCount++}${typing === 'one key' ? 3 : 7}`;
    times.push(await timeEdit(page, digits, typing === 'one key'));
  }
  await page.close();
  return times.slice(WARM_UP_EDITS);
}

printMachine();
await withSite(async (browser, url) => {
  const other = process.argv[2] ? await serveFolder(process.argv[2], 0) : null;
  const rows = [];
  for (const one of CASES) {
    const [ours, theirs]: number[][] = [[], []];
    editCount = 0;
    for (let turn = 0; turn < TURNS; turn++) {
      ours.push(...(await timeEdits(browser, url, one)));
      if (other) theirs.push(...(await timeEdits(browser, other.url, one)));
    }
    const spread = (times: number[]): string =>
      [0.5, 0.95].map((share) => rounded(quantile(times, share), 0)).join(', ');
    const compared = other && {
      'the other’s': spread(theirs),
      ratio: rounded(quantile(ours, 0.5) / quantile(theirs, 0.5), 2),
    };
    rows.push({ shader: one.file, typing: one.typing, 'p50, p95, ms': spread(ours), ...compared });
  }
  console.table(rows);
  await other?.close();
});
