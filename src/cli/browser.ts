import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';

const COMMANDS = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome', 'chrome.exe'];
const MAC_APPS = ['Google Chrome', 'Chromium'];
const WINDOWS_ROOTS = ['PROGRAMFILES', 'PROGRAMFILES(X86)', 'LOCALAPPDATA'];
const WINDOWS_APPS = ['Google/Chrome', 'Chromium'];

export const HOW_TO_GET_A_BROWSER =
  'no Chrome or Chromium was found: install one (on Debian, "apt install chromium"), or set CHROME_PATH to it';

/** They keep the browser off the network, and allow software GL where there is no GPU. */
export const BROWSER_FLAGS = [
  '--enable-unsafe-swiftshader',
  '--disable-quic',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
];

/** For Mesa's llvmpipe, in a headed browser under `xvfb-run`. */
export const MESA_FLAGS = ['--use-gl=angle', '--use-angle=gl', '--ignore-gpu-blocklist'];

function candidates(env: NodeJS.ProcessEnv): string[] {
  const onPath = (env.PATH ?? '')
    .split(delimiter)
    .filter(Boolean)
    .flatMap((folder) => COMMANDS.map((command) => join(folder, command)));
  const onMac = ['/Applications', join(homedir(), 'Applications')].flatMap((folder) =>
    MAC_APPS.map((app) => join(folder, `${app}.app/Contents/MacOS`, app)),
  );
  const onWindows = WINDOWS_ROOTS.flatMap((name) => env[name] ?? []).flatMap((root) =>
    WINDOWS_APPS.map((app) => join(root, app, 'Application/chrome.exe')),
  );
  return [...onPath, ...onMac, ...onWindows];
}

/** `CHROME_PATH`, or else the first Chrome or Chromium on PATH or in its usual place. */
export function findBrowser(env: NodeJS.ProcessEnv = process.env): string | undefined {
  if (!env.CHROME_PATH) return candidates(env).find((path) => existsSync(path));
  if (!existsSync(env.CHROME_PATH)) throw new Error(`CHROME_PATH is "${env.CHROME_PATH}", which does not exist`);
  return env.CHROME_PATH;
}
