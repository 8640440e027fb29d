import { existsSync } from 'node:fs';
import { constants } from 'node:os';
import { type Browser, chromium } from 'playwright-core';
import { isSoftware } from '../pages/bench/results/report.ts';
import { BROWSER_FLAGS, failedLaunch, findBrowser, HOW_TO_GET_A_BROWSER, MESA_FLAGS } from './browser.ts';

const GPU_FLAGS = [
  // A headless browser keeps to software GL unless it is told otherwise.
  '--enable-gpu',
  // With a million blocks or a heavy shader, software GL is slow enough to be taken for a hung GPU.
  '--disable-gpu-watchdog',
];
/** On Linux with no display, these are the ways left to reach a GPU. */
const DISPLAYLESS_FLAGS = [['--use-angle=vulkan'], ['--use-angle=gl-egl']];
const GPU_DEVICES = ['/dev/dri/renderD128', '/dev/nvidia0'];
// On these, Playwright closes the browser but lets the command go on. On an exit, it kills the browser.
for (const name of ['SIGTERM', 'SIGHUP'] as const)
  process.once(name, () => process.exit(128 + constants.signals[name]));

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
export async function launch(moreFlags: string[] = []): Promise<Browser> {
  const executablePath = findBrowser();
  if (!executablePath) throw new Error(HOW_TO_GET_A_BROWSER);
  const start = (flags: string[], headless = true): Promise<Browser> =>
    chromium
      .launch({ executablePath, headless, args: [...BROWSER_FLAGS, ...GPU_FLAGS, ...moreFlags, ...flags] })
      .catch((error) => failedLaunch(executablePath, error));

  if (process.env.JFSO_GL === 'mesa') return start(MESA_FLAGS, false);
  for (const flags of GPU_DEVICES.some((path) => existsSync(path)) ? [[], ...DISPLAYLESS_FLAGS] : []) {
    const browser = await start(flags);
    if (!(await drawsInSoftware(browser))) return browser;
    await browser.close();
  }
  return start([]);
}
