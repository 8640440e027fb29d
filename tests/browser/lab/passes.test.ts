import type { Page } from 'playwright-core';
import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { passOf } from '../../shader/retroarch/support.ts';
import { button, downloaded, expectAccessible, loaded } from '../support/page.ts';
import { BLUE, editorText, expectPixel, GREEN, openLab, pixel, problems, write } from './support.ts';

const pass = (color: string) => `void mainImage(out vec4 O, vec2 U) {\n  O = ${color};\n}`;
const READS_0 = pass('texture(iChannel0, U / iResolution.xy)');
const tab = (page: Page, name: string) => page.locator('.pass-tab', { hasText: name });

function greenPicture() {
  const png = new PNG({ width: 1, height: 1 });
  png.data.set([...GREEN, 255]);
  return PNG.sync.write(png);
}

async function openScreen(options = {}) {
  const page = await openLab({ reducedMotion: 'reduce', ...options });
  await button(page, 'Screen').click();
  return page;
}

test('a buffer is added, bound, viewed, stepped, restarted, removed and brought back', async () => {
  const page = await openScreen();
  await write(page, READS_0);
  await button(page, 'Add a pass').dblclick();
  await page.getByRole('dialog').getByRole('button', { name: 'Buffer A' }).click();
  const counts = `#pragma channel 0 previous\n${pass('texture(iChannel0, vec2(0)) + vec4(0, 0, 0.2, 0)')}`;
  await write(page, counts.replace('0.2', 'oops'));
  await tab(page, 'Image').click();
  expect((await problems(page))[0]).toMatch(/^Buffer A · Line 3 .*oops/);
  expect(await page.locator('[data-faulty]').allTextContents()).toEqual(['Buffer A, has problems']);
  await page.locator('.problems li button').first().click();
  expect(await page.locator('.cm-lintRange-error').first().textContent()).toBe('oops');
  await write(page, counts);

  await page.getByRole('combobox', { name: 'View' }).selectOption('buffer_a');
  await button(page, 'Back to 0').click();
  expect(await pixel(page)).toEqual([0, 0, 51]);
  await button(page, 'One frame forward').click();
  expect([await pixel(page), await pixel(page)]).toEqual([
    [0, 0, 102],
    [0, 0, 102],
  ]);
  await button(page, 'Back to 0').click();
  expect(await pixel(page)).toEqual([0, 0, 51]);

  await tab(page, 'Image').click();
  await page.locator('.channel').first().click();
  await page.locator('.source', { hasText: 'Buffer A' }).click();
  await button(page, 'Repeat').click();
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  expect(await editorText(page)).toBe(`#pragma channel 0 buffer_a repeat\n${READS_0}`);

  await tab(page, 'Buffer A').click();
  await button(page, 'Remove Buffer A').dblclick();
  expect(await page.locator('.pass-tab').allTextContents()).toEqual(['Image']);
  await button(page, 'Undo').click();
  expect(await editorText(page)).toBe(counts);
  await page.locator('.cm-content:visible').press('ControlOrMeta+z');
  expect(await editorText(page)).toBe(counts.replace('0.2', 'oops'));
  await expectAccessible(page);
});

test('a dropped picture outlasts a reload, and goes with the look’s link and file', async () => {
  const page = await openScreen({ permissions: ['clipboard-read', 'clipboard-write'] });
  await write(page, pass('texture(iChannel2, vec2(0.5))'));
  const dataTransfer = await page.evaluateHandle(
    (bytes) => {
      const dropped = new DataTransfer();
      dropped.items.add(new File([new Uint8Array(bytes)], 'green.png', { type: 'image/png' }));
      return dropped;
    },
    [...greenPicture()],
  );
  await page.locator('.channel').nth(2).dispatchEvent('drop', { dataTransfer });
  await expectPixel(page, GREEN);
  await page.reload();
  await loaded(page);
  await button(page, 'One frame forward').click();
  await expectPixel(page, GREEN);

  await button(page, 'Share').click();
  await page.getByText('Link copied.').waitFor();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  await button(page, 'Looks').click();
  const { name, bytes } = await downloaded(button(page, 'Export the whole look'));

  const friend = await openScreen();
  await friend.goto(link);
  await button(friend, 'Run it').click();
  await expectPixel(friend, GREEN);
  await write(friend, pass('vec4(0, 0, 1, 1)'));
  await expectPixel(friend, BLUE);
  await friend.evaluate(() => void indexedDB.deleteDatabase('jfso-pictures'));
  await friend.locator('[type=file]').setInputFiles({ name, buffer: bytes, mimeType: '' });
  await expectPixel(friend, GREEN);
  await button(friend, 'Play with this').click();
  await friend.locator('.lab').waitFor({ state: 'detached' });
  await expectPixel(friend, GREEN);
});

test('Shadertoy’s file shows its author and its stand-ins, and a fired clear reaches it', async () => {
  const page = await openLab({ reducedMotion: 'reduce' });
  const inputs = [{ channel: 1, ctype: 'webcam', sampler: {} }];
  const renderpass = [{ type: 'image', inputs, code: pass('vec4(0, iLastClear == vec2(4, 0), 0, 1)') }];
  const buffer = Buffer.from(JSON.stringify({ info: { name: 'Tide', username: 'zoe' }, renderpass }));
  await page.locator('[type=file]').setInputFiles({ name: 'tide.json', buffer, mimeType: '' });
  await page.getByText('Image, iChannel1 was the webcam').waitFor();
  expect(await page.locator('.credits').textContent()).toMatch(/Tide.*zoe/);
  await button(page, 'Close').click();
  await button(page, 'Clear').click();
  await expectPixel(page, GREEN, 0.01, 0.99);
});

test('a RetroArch preset opens with its files, as a screen with a tab for each and its sliders', async () => {
  const page = await openLab({ reducedMotion: 'reduce' });
  const slider = '#pragma parameter GAIN "Gain" 0.0 0.0 1.0\nuniform float GAIN;';
  const files = {
    'tint.glslp':
      'shaders = 2\nshader0 = s/lookup.glsl\nshader1 = s/gain.glsl\ntextures = LUT\nLUT = lut.png\nGAIN = 1',
    'lookup.glsl': passOf('texture2D(LUT, vec2(0.5))', 'uniform sampler2D LUT;'),
    'gain.glsl': passOf('texture2D(Texture, uv) * GAIN', slider),
    'lut.png': greenPicture(),
  };
  const given = Object.entries(files).map(([name, bytes]) => ({ name, buffer: Buffer.from(bytes), mimeType: '' }));
  await page.locator('[type=file]').setInputFiles(given);
  await expectPixel(page, GREEN);
  expect(await page.locator('.pass-tab').allTextContents()).toEqual(['.glslp', 'lookup', 'gain']);
  expect(await page.getByRole('slider', { name: 'Source resolution' }).count()).toBe(1);
  await tab(page, 'lookup').click();
  await write(page, passOf('vec4(0, 0, 1, 1)'));
  await expectPixel(page, BLUE);
});
