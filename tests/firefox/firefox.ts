import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { type Browser, launch } from 'puppeteer-core';
import { afterAll, expect, inject, onTestFinished } from 'vitest';
import { installClock, installGpuSpy } from '../browser/support/instruments.ts';

/** Firefox would otherwise call its maker's services. */
const PREFERENCES = { 'network.dns.disabled': true, 'webgl.force-enabled': true };

function findFirefox() {
  const onPath = process.env.PATH.split(delimiter).flatMap((folder) => [
    join(folder, 'firefox'),
    join(folder, 'firefox-esr'),
  ]);
  const found = process.env.FIREFOX_PATH ?? onPath.find((path) => existsSync(path));
  if (!found) throw new Error('No Firefox was found: install one, or set FIREFOX_PATH to it');
  return found;
}

let launched: Promise<Browser> | undefined;
afterAll(async () => (await launched)?.close());

/** Opens the built game on the virtual clock. Headless Firefox has no WebGL without a GPU, so it needs a display. */
export async function openInFirefox(tail: string) {
  launched ??= launch({
    browser: 'firefox',
    executablePath: findFirefox(),
    headless: false,
    extraPrefsFirefox: PREFERENCES,
  });
  const context = await (await launched).createBrowserContext();
  onTestFinished(() => context.close());
  const page = await context.newPage();
  const errors = [];
  page.on('pageerror', (error) => errors.push(`${error}`));
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  onTestFinished(() => expect(errors).toEqual([]));

  await page.setViewport({ width: 1000, height: 600 });
  await page.evaluateOnNewDocument(installGpuSpy);
  await page.evaluateOnNewDocument(installClock);
  await page.goto(new URL(tail, inject('siteUrl')).href);
  await page.waitForFunction(() => window.jfso && document.querySelector('main'), { polling: 20 });
  return page;
}
