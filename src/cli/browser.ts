import { accessSync, constants, existsSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';

/** In order of preference. `windows` is under one of WINDOWS_ROOTS. */
const BROWSERS = [
  {
    commands: ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome', 'chrome.exe'],
    mac: ['Google Chrome', 'Chromium'],
    windows: ['Google/Chrome/Application/chrome.exe', 'Chromium/Application/chrome.exe'],
  },
  {
    commands: ['microsoft-edge', 'microsoft-edge-stable', 'msedge', 'msedge.exe'],
    mac: ['Microsoft Edge'],
    windows: ['Microsoft/Edge/Application/msedge.exe'],
  },
];
const WINDOWS_ROOTS = ['PROGRAMFILES', 'PROGRAMFILES(X86)', 'LOCALAPPDATA'];

export const HOW_TO_GET_A_BROWSER =
  'no Chrome, Chromium or Edge was found: install one (on Debian, "apt install chromium"), or set CHROME_PATH to it';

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
  const within = (folders: string[], paths: string[]): string[] =>
    folders.filter(Boolean).flatMap((folder) => paths.map((path) => join(folder, path)));
  const windowsRoots = WINDOWS_ROOTS.map((name) => env[name] ?? '');
  return BROWSERS.flatMap(({ commands, mac, windows }) => [
    ...within((env.PATH ?? '').split(delimiter), commands),
    ...within(
      ['/Applications', join(homedir(), 'Applications')],
      mac.map((app) => `${app}.app/Contents/MacOS/${app}`),
    ),
    ...within(windowsRoots, windows),
  ]);
}

function whyNotAProgram(path: string): string | undefined {
  if (!existsSync(path)) return 'does not exist';
  if (statSync(path).isDirectory()) return 'is a folder: name the program inside it';
  try {
    accessSync(path, constants.X_OK);
  } catch {
    return 'is not executable';
  }
}

/** `CHROME_PATH`, or else the first Chrome, Chromium or Edge on PATH or in its usual place. */
export function findBrowser(env: NodeJS.ProcessEnv = process.env): string | undefined {
  if (!env.CHROME_PATH) return candidates(env).find((path) => existsSync(path));
  const problem = whyNotAProgram(env.CHROME_PATH);
  if (problem) throw new Error(`CHROME_PATH is "${env.CHROME_PATH}", which ${problem}`);
  return env.CHROME_PATH;
}

/** For a launch that failed: the driver's own error names neither the program nor where it came from. */
export function failedLaunch(path: string, cause: Error, env: NodeJS.ProcessEnv = process.env): never {
  const source = env.CHROME_PATH ? 'CHROME_PATH is' : 'the browser found is';
  throw new Error(`${source} "${path}", which did not start as Chrome, Chromium or Edge: ${cause.message}`, { cause });
}
