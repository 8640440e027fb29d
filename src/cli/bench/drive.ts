import { existsSync } from 'node:fs';
import { type Browser, chromium } from 'playwright-core';
import type { DriverMessage } from '../../pages/bench/driver.ts';
import type { OnProgress, Plan } from '../../pages/bench/plan.ts';
import { isSoftware, type Report } from '../../pages/bench/results/report.ts';
import { builtPageFolder, serveFolder } from '../../server/server.ts';
import { BROWSER_FLAGS, failedLaunch, findBrowser, HOW_TO_GET_A_BROWSER, MESA_FLAGS } from '../browser.ts';
import { UsageError } from '../usage-error.ts';

const MEASURING_FLAGS = [
  // A headless browser keeps to software GL unless it is told otherwise.
  '--enable-gpu',
  // With a million blocks, software GL is slow enough to be taken for a hung GPU.
  '--disable-gpu-watchdog',
  // On Linux, WebGPU is off by default.
  '--enable-unsafe-webgpu',
  '--enable-precise-memory-info',
  '--js-flags=--expose-gc',
];
/** On Linux with no display, these are the ways left to reach a GPU. */
const DISPLAYLESS_FLAGS = [['--use-angle=vulkan'], ['--use-angle=gl-egl']];
const GPU_DEVICES = ['/dev/dri/renderD128', '/dev/nvidia0'];
const PAGE_STARTS_MS = 60_000;

async function drawsInSoftware(browser: Browser): Promise<boolean> {
  const page = await browser.newPage();
  const renderer = await page.evaluate(() => {
    const gl = document.createElement('canvas').getContext('webgl2');
    return gl?.getParameter(gl.getExtension('WEBGL_debug_renderer_info')?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER);
  });
  await page.close();
  return !renderer || isSoftware(renderer);
}

/** On the machine's GPU if there is one. `JFSO_GL=mesa` asks for the system's GL, in a window. */
async function launch(): Promise<Browser> {
  const executablePath = findBrowser();
  if (!executablePath) throw new Error(HOW_TO_GET_A_BROWSER);
  const start = (flags: string[], headless = true): Promise<Browser> =>
    chromium
      .launch({ executablePath, headless, args: [...BROWSER_FLAGS, ...MEASURING_FLAGS, ...flags] })
      .catch((error) => failedLaunch(executablePath, error));

  if (process.env.JFSO_GL === 'mesa') return start(MESA_FLAGS, false);
  for (const flags of GPU_DEVICES.some((path) => existsSync(path)) ? [[], ...DISPLAYLESS_FLAGS] : []) {
    const browser = await start(flags);
    if (!(await drawsInSoftware(browser))) return browser;
    await browser.close();
  }
  return start([]);
}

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
    browser = await launch();
    return await runInPage(browser, site.url, plan, onProgress);
  } finally {
    await browser?.close();
    await site.close();
  }
}
