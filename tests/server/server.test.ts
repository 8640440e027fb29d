import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { type Site, serveFolder } from '../../src/server/server.ts';

const root = mkdtempSync(join(tmpdir(), 'jfso-server-'));
let site: Site;

beforeAll(async () => {
  mkdirSync(join(root, 'web', 'assets'), { recursive: true });
  writeFileSync(join(root, 'web', 'assets', 'old.js'), '');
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

test.each(['/../private.txt', '/%2e%2e/private.txt', '/..%2fprivate.txt', '/%', '/%00', '/assets', '/assets/'])(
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

test.each([
  ['bytes=0-2', 206, 'the', 'bytes 0-2/8'],
  ['bytes=0-0', 206, 't', 'bytes 0-0/8'],
  ['bytes=4-', 206, 'game', 'bytes 4-7/8'],
  ['bytes=4-999', 206, 'game', 'bytes 4-7/8'],
  ['bytes=-3', 206, 'ame', 'bytes 5-7/8'],
  ['bytes=-999', 206, 'the game', 'bytes 0-7/8'],
  ['bytes=5-2', 416, '', 'bytes */8'],
  ['bytes=20-10', 416, '', 'bytes */8'],
  ['bytes=8-', 416, '', 'bytes */8'],
  ['bytes=-0', 416, '', 'bytes */8'],
  ['bytes=0-1,5-6', 200, 'the game', null],
  ['lines=1-2', 200, 'the game', null],
])('the range %s gets %i', async (range, ...expected) => {
  const response = await fetch(site.url, { headers: { range } });
  expect([response.status, await response.text(), response.headers.get('content-range')]).toEqual(expected);
});

test('a range of a file that has changed since gets the whole file', async () => {
  const response = await fetch(site.url, { headers: { range: 'bytes=0-2', 'if-range': '"older"' } });
  expect([response.status, await response.text()]).toEqual([200, 'the game']);
});

test('a file that a new build has removed is not found, and the server lives on', async () => {
  expect(await statusOf('/assets/old.js')).toBe(200);
  rmSync(join(root, 'web', 'assets', 'old.js'));
  expect([await statusOf('/assets/old.js'), await statusOf('/')]).toEqual([404, 200]);
});
