import { cpSync, mkdtempSync, readFileSync, realpathSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { createServer } from 'vite';
import { expect, onTestFinished, test } from 'vitest';
import { enter } from '../../server/support/visitor.ts';
import { open, snapshot } from '../support/page.ts';
import { BLUE, expectPixel, GREEN, RED } from './support.ts';

/** The development server, on a copy of the project whose files the test may change. */
async function serveCopy() {
  const root = realpathSync(mkdtempSync(join(tmpdir(), 'jfso-dev-')));
  for (const name of ['index.html', 'tsconfig.json', 'public', 'shaders', 'src']) {
    cpSync(name, join(root, name), { recursive: true });
  }
  symlinkSync(resolve('node_modules'), join(root, 'node_modules'), 'junction');
  const server = await createServer({
    root,
    configFile: resolve('vite.config.ts'),
    cacheDir: join(root, '.cache'),
    logLevel: 'error',
    server: { host: '127.0.0.1', port: 0, fs: { allow: [root, realpathSync('node_modules')] } },
  });
  onTestFinished(async () => {
    await server.close();
    rmSync(root, { recursive: true });
  });
  await server.listen();
  return { url: server.resolvedUrls.local[0], pathOf: (file: string) => join(root, 'shaders', file) };
}

test('under npm start, a saved file changes the running game, and an error shows its file and line', async () => {
  const { url, pathOf } = await serveCopy();
  const page = await open(`${url}?board=${Array(12).fill('xxxxxxxxx.').join('/')}`, {
    prepare: (page) =>
      page.addInitScript(() => localStorage.setItem('jfso.settings', '{"version":1,"quality":"high"}')),
  });
  await page.keyboard.press('Enter');
  await page.evaluate(async () => {
    await window.clock.run(5000, 30, false);
    window.isSamePage = true;
  });
  const before = await snapshot(page);
  expect(before.screen).toBe('playing');
  const onStack = [0.48, 0.25];
  // A room's socket shares the port with the one that brings the files.
  expect((await enter(url, 'a')).room.code).toBe('A');

  writeFileSync(pathOf('neon.frag'), 'vec4 shade(Block b) {\n  return vec4(1, 0, 0, 1);\n}');
  await expectPixel(page, RED, ...onStack);
  writeFileSync(pathOf('neon.frag'), 'vec4 shade(Block b) {\n\n  return oops;\n}');
  await page.getByText("shaders/neon.frag:3: 'oops'").waitFor();
  await expectPixel(page, RED, ...onStack);
  writeFileSync(pathOf('neon.frag'), 'vec4 shade(Block b) {\n  return vec4(0, 1, 0, 1);\n}');
  await expectPixel(page, GREEN, ...onStack);
  await expect.poll(() => page.getByRole('alert').count()).toBe(0);

  const host = readFileSync(pathOf('stage/backdrop-host.glsl'), 'utf8');
  writeFileSync(pathOf('stage/backdrop-host.glsl'), `\nfloat x = oops;\n${host}`);
  await page.getByText("shaders/stage/backdrop-host.glsl:2: 'oops'").waitFor();
  writeFileSync(pathOf('stage/backdrop-host.glsl'), host.replace('color.rgb', '0, 0, 1'));
  await expectPixel(page, BLUE, 0.01, 0.99);

  expect(await page.evaluate(() => window.isSamePage)).toBe(true);
  expect(await snapshot(page)).toEqual(before);
});
