import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { findBrowser } from '../../src/cli/browser.ts';
import { type Site, serveFolder } from '../../src/server/server.ts';

const root = mkdtempSync(join(tmpdir(), 'jfso-server-'));
let site: Site;

beforeAll(async () => {
  mkdirSync(join(root, 'web'));
  writeFileSync(join(root, 'web', 'index.html'), 'the game');
  writeFileSync(join(root, 'private.txt'), 'not the game');
  site = await serveFolder(join(root, 'web'), 0);
});

afterAll(async () => {
  await site.close();
  rmSync(root, { recursive: true });
});

/** `fetch` would tidy the path before sending it. */
function statusOf(path, method = 'GET') {
  return new Promise((resolve, reject) => {
    request(site.url, { path, method }, (response) => resolve(response.resume().statusCode))
      .on('error', reject)
      .end();
  });
}

test('the page comes from loopback, isolated, with a policy that allows only our own scripts', async () => {
  const response = await fetch(`${site.url}?rules=modern`);
  expect(new URL(site.url).hostname).toBe('127.0.0.1');
  expect(await response.text()).toBe('the game');
  expect(Object.fromEntries(response.headers)).toMatchObject({
    'cross-origin-opener-policy': 'same-origin',
    'cross-origin-embedder-policy': 'require-corp',
    'content-security-policy': expect.stringContaining("script-src 'self';"),
    'cache-control': 'no-cache',
  });
});

test.each(['/../private.txt', '/%2e%2e/private.txt', '/..%2fprivate.txt', '/%', '/%00'])(
  'the path %s gets nothing from outside the build, and the server lives on',
  async (path) => {
    expect(await statusOf(path)).toBe(404);
    expect(await statusOf('/')).toBe(200);
  },
);

test('nothing can be written', async () => {
  expect(await statusOf('/', 'PUT')).toBe(405);
});

test('a folder with no build says how to make one', async () => {
  await expect(serveFolder(root, 0)).rejects.toThrow('npm run build');
});

test('the browser is CHROME_PATH, which must exist, or else the first on PATH', () => {
  writeFileSync(join(root, 'google-chrome'), '');
  expect(findBrowser({ PATH: root })).toBe(join(root, 'google-chrome'));
  expect(findBrowser({ PATH: root, CHROME_PATH: process.execPath })).toBe(process.execPath);
  expect(() => findBrowser({ CHROME_PATH: join(root, 'none') })).toThrow('CHROME_PATH');
});
