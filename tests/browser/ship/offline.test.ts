import { cpSync, mkdtempSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import send from 'send';
import { expect, inject, onTestFinished, test } from 'vitest';
import { CONTENDERS } from '../../../src/pages/bench/plan.ts';
import { loaded, open, snapshot } from '../support/page.ts';
import { press } from '../support/play.ts';

const FOLDER = 'games/jfso';

/** A copy of the build, in a sub-folder of a plain static host that sends none of our headers. */
async function plainHost() {
  const root = mkdtempSync(join(tmpdir(), 'jfso-host-'));
  const site = join(root, FOLDER);
  cpSync(inject('siteFolder'), site, { recursive: true });
  const asked = [];
  const server = createServer((request, response) => {
    asked.push(request.url);
    send(request, request.url.split('?')[0], { root, etag: false, lastModified: false }).pipe(response);
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  const stop = () => server.close().closeAllConnections();
  onTestFinished(() => {
    stop();
    rmSync(root, { recursive: true });
  });
  return { url: `http://127.0.0.1:${server.address().port}/${FOLDER}/`, site, asked, stop };
}

/** As a new release does: every script gets a new name, and the old ones are gone. */
function release(site) {
  const assets = join(site, 'assets');
  for (const name of readdirSync(assets).filter((name) => name.endsWith('.js'))) {
    renameSync(join(assets, name), join(assets, name.replace(/js$/, 'new.js')));
  }
  const scripts = readdirSync(assets).filter((name) => name.endsWith('.js'));
  for (const file of ['index.html', 'sw.js', ...scripts.map((name) => join('assets', name))]) {
    let text = readFileSync(join(site, file), 'utf8').replace('"version":"', '"version":"new');
    for (const name of scripts) text = text.replaceAll(name.replace('new.js', 'js'), name);
    writeFileSync(join(site, file), text);
  }
}

async function visit(url, options = {}) {
  const page = await open(url, { serviceWorkers: 'allow', ...options });
  await page.waitForFunction(() => navigator.serviceWorker.controller, null, { polling: 50 });
  return page;
}

const isNew = (page) => page.evaluate(() => document.querySelector('script').src.endsWith('.new.js'));

test('after one visit to a sub-folder, the game, its settings, the bot and its replays work with the server gone', async () => {
  const host = await plainHost();
  const page = await visit(host.url);
  expect(host.asked.filter((path) => !path.startsWith(`/${FOLDER}/`))).toEqual([]);
  const scripts = host.asked.filter((path) => path.endsWith('.js')).map((path) => path.slice(FOLDER.length + 2));
  expect(scripts.filter((file) => readFileSync(join(host.site, file), 'utf8').includes('cm-editor'))).toEqual([]);
  host.stop();

  await page.goto(`${host.url}?rules=modern&seed=1`);
  await loaded(page);
  await press(page, 'Space', 'Space', 'p');
  expect(await snapshot(page)).toMatchObject({ screen: 'paused', pieces: 1 });
  await page.getByRole('button', { name: 'Settings' }).click();
  await page.getByRole('button', { name: 'Close' }).click();
  expect(page.workers()).toEqual([]);
  await page.getByRole('button', { name: 'Practice' }).click();
  await page.getByRole('button', { name: 'Hint' }).click();
  await page.locator('.hint-outline').waitFor({ state: 'attached' });
  await page.getByRole('button', { name: 'Check for a perfect clear' }).click();
  await page.locator('.well-status:is(.good, .bad)').waitFor();
  await page.getByRole('button', { name: 'Leave practice' }).click();
  await expect.poll(() => page.workers()).toEqual([]);
  await page.getByRole('link', { name: 'Replays' }).click();
  await expect.poll(() => page.title()).toBe('Replays · JF/So');
});

test('a room’s client is not kept ahead, and an old page that lacks it reloads into the new version', async () => {
  const host = await plainHost();
  const page = await visit(host.url, { realTime: true, reducedMotion: 'reduce', expectsErrors: true });
  expect(host.asked.filter((path) => /\/connect-/.test(path))).toEqual([]);
  release(host.site);
  await page.evaluate(() => (location.hash = '#/room/ABC'));
  await page.getByRole('heading', { name: 'Another version' }).waitFor();
  await page.getByRole('button', { name: 'Reload' }).click();
  await page.getByRole('heading', { name: 'No host here' }).waitFor();
  expect([await isNew(page), host.asked.some((path) => /\/connect-/.test(path))]).toEqual([true, true]);
});

test('after one visit to the lab, the lab and the benchmark work offline too', async () => {
  const host = await plainHost();
  const page = await visit(`${host.url}#/lab`);
  await expect.poll(() => page.evaluate(async () => Boolean(await caches.match('tools-wanted')))).toBe(true);
  expect(host.asked.filter((path) => /\/(phaser|three|particles-webgpu|encode-video)-/.test(path))).toEqual([]);
  host.stop();
  await page.reload();
  await expect.poll(() => page.title()).toBe('Shader lab · JF/So');
  await page.getByRole('link', { name: 'Benchmark' }).click();
  await expect.poll(() => page.title()).toBe('Benchmark · JF/So');
});

test('offline, the benchmark has a rival engine only if it has run before', async () => {
  const host = await plainHost();
  const page = await visit(`${host.url}#/bench`, { realTime: true, expectsErrors: true });
  const click = (name) => page.getByRole('button', { name, exact: true }).click();
  async function runOnly(names) {
    await page.getByLabel('Canvas').fill('64x64');
    for (const name of CONTENDERS) if (!names.includes(name)) await click(name);
    await click('Run');
  }
  await runOnly(['three']);
  const isKept = async () => {
    const files = await (await caches.open((await caches.keys())[0])).keys();
    return [/three-/, /tools-wanted/].every((name) => files.some(({ url }) => name.test(url)));
  };
  await expect.poll(() => page.evaluate(isKept)).toBe(true);
  host.stop();

  await page.reload();
  await runOnly(['phaser', 'three']);
  await page.getByText('phaser was skipped: its engine could not be fetched').waitFor();
  await page.getByRole('img', { name: 'What three drew' }).waitFor();
});

test('under jfso’s own headers the app is installable, and stays isolated when served from its cache', async () => {
  const page = await visit('');
  await page.reload();
  await loaded(page);
  expect(await page.evaluate(() => crossOriginIsolated)).toBe(true);
  const session = await page.context().newCDPSession(page);
  const { installabilityErrors } = await session.send('Page.getInstallabilityErrors');
  // A test's browser profile is a private one, which can install nothing.
  expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);
  const { errors, data } = await session.send('Page.getAppManifest');
  expect(errors).toEqual([]);
  for (const { src } of JSON.parse(data).icons)
    expect((await page.request.get(new URL(src, page.url()).href)).ok()).toBe(true);
});

test('an update waits for the game and for other tabs, and no page mixes two versions', async () => {
  const host = await plainHost();
  const page = await visit(`${host.url}?rules=modern&seed=1`);
  await press(page, 'Space', 'Space');
  release(host.site);
  await page.evaluate(async () => (await navigator.serviceWorker.ready).update());
  await expect.poll(() => page.evaluate(async () => Boolean((await navigator.serviceWorker.ready).waiting))).toBe(true);
  await press(page, 'Space');
  expect(await snapshot(page)).toMatchObject({ screen: 'playing', pieces: 2 });
  expect(await page.getByRole('alert').count()).toBe(0);

  await press(page, 'p');
  await page.getByRole('button', { name: 'Settings' }).click();
  await page.getByRole('dialog').getByRole('button', { name: 'Close' }).click();
  const other = await visit(host.url, { beside: page });
  expect(await isNew(other)).toBe(false);
  await page.getByRole('button', { name: 'Update' }).click();
  await page.getByText('Close the other JF/So tabs').waitFor();

  await other.close();
  await Promise.all([page.waitForEvent('load'), page.getByRole('button', { name: 'Update' }).click()]);
  await loaded(page);
  expect(await isNew(page)).toBe(true);
  expect(await page.evaluate(() => caches.keys())).toEqual([expect.stringContaining(' new')]);
});
