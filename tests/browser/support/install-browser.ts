import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { chromium } from 'playwright-core';
import { findBrowser, HOW_TO_GET_A_BROWSER } from '../../../src/cli/browser.ts';

function run(command: string) {
  console.error(`No Chrome or Chromium was found. Running: ${command}`);
  spawnSync(command, { shell: true, stdio: 'inherit', env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } });
}

function found() {
  return findBrowser() ?? [chromium.executablePath()].find((path) => existsSync(path));
}

/** The system's package where we may install one without asking, and else Playwright's own build. */
export function ensureBrowser() {
  if (!found() && process.getuid?.() === 0 && existsSync('/usr/bin/apt-get')) {
    run('apt-get update -qq && apt-get install -y -qq --no-install-recommends chromium');
  }
  if (!found()) run('npx playwright-core install --no-shell chromium');
  const path = found();
  if (!path) throw new Error(`The browser tests cannot run: ${HOW_TO_GET_A_BROWSER}`);
  return path;
}
