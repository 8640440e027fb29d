import type { Browser } from 'playwright-core';
import type { DriverMessage } from '../../pages/bench/driver.ts';
import type { OnProgress, Plan } from '../../pages/bench/plan.ts';
import type { Report } from '../../pages/bench/results/report.ts';
import { builtPageFolder, serveFolder } from '../../server/server.ts';
import { launch } from '../launch.ts';
import { UsageError } from '../usage-error.ts';

const MEASURING_FLAGS = [
  // On Linux, WebGPU is off by default.
  '--enable-unsafe-webgpu',
  '--enable-precise-memory-info',
  '--js-flags=--expose-gc',
];
const PAGE_STARTS_MS = 60_000;

async function runInPage(browser: Browser, url: string, plan: Plan, onProgress: OnProgress) {
  const page = await browser.newPage({ serviceWorkers: 'block', locale: 'en-US' });
  let startTimeout: NodeJS.Timeout | undefined;
  return new Promise<Report>((resolve, reject) => {
    const fail = (message: string): void => reject(new Error(message));
    startTimeout = setTimeout(fail, PAGE_STARTS_MS, 'the benchmark page did not start');
    page.on('crash', () => fail('the run is void: the page crashed, most likely for want of memory'));
    page.on('close', () => fail('the run is void: the browser was closed'));
    page.on('pageerror', reject);

    function onMessage(message: DriverMessage): Plan {
      clearTimeout(startTimeout);
      if (message.type === 'progress') onProgress(message.progress);
      if (message.type === 'done') resolve(message.report);
      if (message.type === 'failed') reject(new (message.isUsersFault ? UsageError : Error)(message.message));
      return plan;
    }

    async function load(): Promise<void> {
      await page.exposeFunction('jfsoDriver', onMessage);
      if (!(await page.evaluate(() => !!new OffscreenCanvas(1, 1).getContext('webgl2'))))
        fail('the browser has no WebGL2');
      await page.goto(`${url}#/bench`);
    }
    load().catch(reject);
  }).finally(() => clearTimeout(startTimeout));
}

/** Runs the plan in the built page, served as `jfso` serves it. */
export async function drive(plan: Plan, onProgress: OnProgress): Promise<Report> {
  const site = await serveFolder(builtPageFolder(), 0);
  let browser: Browser | undefined;
  try {
    browser = await launch(MEASURING_FLAGS);
    return await runInPage(browser, site.url, plan, onProgress);
  } finally {
    await browser?.close();
    await site.close();
  }
}
