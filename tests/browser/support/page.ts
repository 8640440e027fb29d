import { readFileSync } from 'node:fs';
import { AxeBuilder } from '@axe-core/playwright';
import {
  type Browser,
  type BrowserContext,
  type BrowserContextOptions,
  chromium,
  type Locator,
  type Page,
} from 'playwright-core';
import { PNG } from 'pngjs';
import { afterAll, expect, inject, onTestFinished } from 'vitest';
import { BROWSER_FLAGS, MESA_FLAGS } from '../../../src/cli/browser.ts';
import { installClock, installGpuSpy } from './instruments.ts';

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true, deviceScaleFactor: 2 };
export const DESKTOP = { viewport: { width: 1280, height: 720 } };
/** The default: software GL costs by the pixel. */
const SMALL = { viewport: { width: 800, height: 500 } };

/**
 * Chromium loads its address bar's pop-ups for each context, which takes a third of a short test.
 * This list replaces Playwright's, so it also names those of that list which matter here.
 */
const UNWANTED_FEATURES = [
  ...['WebUIOmniboxPopup', 'WebUIOmniboxAimPopup', 'SpareRendererForSitePerProcess'],
  ...['PaintHolding', 'HttpsUpgrades', 'DestroyProfileOnBrowserClose'],
  ...['MediaRouter', 'OptimizationHints', 'NetworkTimeServiceQuerying', 'PreconnectToSearch', 'AimEnabled'],
].join();

interface OpenOptions extends BrowserContextOptions {
  /** Leaves the real clock in place. Otherwise no frame passes but by `run`. */
  realTime?: boolean;
  /** Stored before the first load. A value that is not a string is written as JSON. */
  storage?: Record<string, unknown>;
  /** Runs before the page loads: for routes and init scripts. */
  prepare?(page: Page): unknown;
  /** Opens another tab beside this page, with the same storage. */
  beside?: Page;
  /** Otherwise an uncaught exception or a console error fails the test. */
  expectsErrors?: boolean;
}

let launched: Promise<Browser> | undefined;
afterAll(async () => (await launched)?.close());

async function newContext(options: BrowserContextOptions, storage: Record<string, unknown>): Promise<BrowserContext> {
  const onMesa = process.env.JFSO_GL === 'mesa';
  launched ??= chromium.launch({
    executablePath: inject('browserPath'),
    headless: !onMesa,
    args: [...BROWSER_FLAGS, ...(onMesa ? MESA_FLAGS : []), `--disable-features=${UNWANTED_FEATURES}`],
  });
  const localStorage = Object.entries(storage).map(([name, value]) => ({
    name,
    value: typeof value === 'string' ? value : JSON.stringify(value),
  }));
  const origins = localStorage.length > 0 ? [{ origin: new URL(inject('siteUrl')).origin, localStorage }] : [];
  const context = await (await launched).newContext({
    ...SMALL,
    locale: 'en-US',
    serviceWorkers: 'block',
    storageState: { cookies: [], origins },
    ...options,
  });
  context.setDefaultTimeout(30_000);
  onTestFinished(() => context.close());
  return context;
}

/** Opens the built game at `tail` (a query, a hash, or a whole URL). The page closes with the test. */
export async function open(tail = '', options: OpenOptions = {}) {
  const { realTime, storage = {}, prepare, beside, expectsErrors, ...contextOptions } = options;
  const page = await (beside?.context() ?? (await newContext(contextOptions, storage))).newPage();
  const errors: string[] = [];
  page.on('pageerror', (error) => errors.push(error.stack ?? error.message));
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  if (!expectsErrors) onTestFinished(() => expect(errors).toEqual([]));

  await page.addInitScript(installGpuSpy);
  // Chromium refuses a new site, and the page would then suggest a backup in every test.
  await page.addInitScript(() => {
    if (navigator.storage) navigator.storage.persist = async () => true;
  });
  if (!realTime) await page.addInitScript(installClock);
  await prepare?.(page);
  await page.goto(new URL(tail, inject('siteUrl')).href);
  await loaded(page);
  return page;
}

/** Waits for the page to have started, as after a reload, and runs its first frame. */
export async function loaded(page: Page) {
  await page.waitForFunction(() => window.jfso && document.querySelector('main'), null, { polling: 20 });
  await page.evaluate(() => window.clock?.run(0, 60, false));
}

/** Steps the virtual clock through `ms` of frames. Only `screenshot` and `draw` reach the GPU. */
export function run(page: Page, ms: number, hertz = 60) {
  return page.evaluate(([ms, hertz]) => window.clock.run(ms, hertz, false), [ms, hertz]);
}

/** Draws one real frame, with no time passing. */
export function draw(page: Page) {
  return page.evaluate(() => window.clock?.run(0));
}

export function snapshot(page: Page) {
  return page.evaluate(() => window.jfso.snapshot());
}

/** Draws a frame, and reads what the user sees, in the screen's own pixels. */
export async function screenshot(page: Page, path?: string) {
  await draw(page);
  const png = PNG.sync.read(Buffer.from(await page.screenshot({ path })));
  const at = (x: number, y: number) => {
    const start = (Math.floor(y) * png.width + Math.floor(x)) * 4;
    return [...png.data.subarray(start, start + 3)];
  };
  return { width: png.width, height: png.height, data: png.data, at };
}

export async function expectAccessible(page: Page) {
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html).join(' ')}`)).toEqual([]);
}

export function button(page: Page, name: string | RegExp) {
  return page.getByRole('button', { name, exact: true });
}

/** Clicks a control, and reads the file that it hands over. */
export async function downloaded(control: Locator) {
  const [file] = await Promise.all([control.page().waitForEvent('download'), control.click()]);
  const path = await file.path();
  return { name: file.suggestedFilename(), path, bytes: readFileSync(path) };
}

/** Drops a file on the page. Resolves to whether the page kept the browser from opening the file. */
export function drop(page: Page, name: string, text: string) {
  return page.evaluate(
    ([name, text]) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([text], name));
      return ['dragover', 'drop'].every(
        (type) =>
          !document
            .querySelector('main')
            .dispatchEvent(new DragEvent(type, { dataTransfer, bubbles: true, cancelable: true })),
      );
    },
    [name, text],
  );
}
