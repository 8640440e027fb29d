import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type Browser, chromium } from 'playwright-core';
import { build } from 'vite';
import { BROWSER_FLAGS, findBrowser, HOW_TO_GET_A_BROWSER, MESA_FLAGS } from '../../src/cli/browser.ts';
import { serveFolder } from '../../src/server/server.ts';

/** Builds and serves the page for as long as `measure` runs. `JFSO_GL=mesa` under xvfb-run picks Mesa. */
export async function withSite(measure: (browser: Browser, url: string) => Promise<void>): Promise<void> {
  const executablePath = findBrowser();
  if (!executablePath) throw new Error(HOW_TO_GET_A_BROWSER);
  const outDir = mkdtempSync(join(tmpdir(), 'jfso-site-'));
  await build({ logLevel: 'error', build: { outDir } });
  const site = await serveFolder(outDir, 0);
  const onMesa = process.env.JFSO_GL === 'mesa';
  const args = [...BROWSER_FLAGS, ...(onMesa ? MESA_FLAGS : [])];
  const browser = await chromium.launch({ executablePath, headless: !onMesa, args });
  try {
    console.log(`Chromium ${browser.version()}`);
    await measure(browser, site.url);
  } finally {
    await browser.close();
    await site.close();
    rmSync(outDir, { recursive: true });
  }
}
