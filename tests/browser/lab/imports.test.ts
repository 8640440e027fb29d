import { crc32 } from 'node:zlib';
import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { COPY } from '../../shader/retroarch/support.ts';
import { button, open } from '../support/page.ts';
import { layoutFaults } from '../ui/layout-faults.ts';
import { settled, solid } from './support.ts';

const fileOf = (name, content, mimeType = '') => ({ name, mimeType, buffer: Buffer.from(content) });
const heightOf = async (locator) => (await locator.boundingBox()).height;

/** It says that it is 20,000 pixels a side, which decoded would take 1.6 GB. */
function hugePicture() {
  const bytes = PNG.sync.write(new PNG({ width: 1, height: 1 }));
  for (const at of [16, 20]) bytes.writeUInt32BE(20_000, at);
  bytes.writeUInt32BE(crc32(bytes.subarray(12, 29)), 29);
  return bytes;
}

test('a large import is listed by name with its refusals, and long presets and huge pictures are held in bounds', async () => {
  const page = await open('#/lab', { viewport: { width: 840, height: 600 }, hasTouch: true, reducedMotion: 'reduce' });
  await settled(page);
  expect((await page.getByLabel('Preset or draft').boundingBox()).width).toBeGreaterThan(200);
  await page.setViewportSize({ width: 320, height: 568 });
  const input = page.locator('[type=file]');
  const shaders = [...'mlkjihgfedcb'].map((name) => fileOf(`${name}.frag`, solid('vec3(1)')));
  const names = Array.from({ length: 10 }, (_, index) => `a-pass-with-a-long-name-${index}`);
  const preset = `shaders = 10\n${names.map((name, index) => `shader${index} = ${name}.glsl`).join('\n')}`;
  const passes = names.map((name) => fileOf(`${name}.glsl`, COPY));
  await input.setInputFiles([...shaders, fileOf('a.glslp', preset), ...passes, fileOf('cut.json', '{"Shader":')]);

  const dialog = page.getByRole('dialog', { name: 'Open one of 13 shaders' });
  await dialog.waitFor();
  const rows = await dialog.locator('li').allTextContents();
  expect(rows.map((row) => row[0]).join('')).toBe('abcdefghijklm“');
  expect(rows.at(-1)).toMatch(/^“cut.json” was not opened. Its JSON is damaged/);
  expect(await page.evaluate(layoutFaults, 'dialog[open]')).toEqual([]);
  const fullPx = await heightOf(dialog);
  await dialog.getByRole('searchbox').fill('nothing');
  await dialog.getByText('None has that in its name.').waitFor();
  expect(await heightOf(dialog)).toBe(fullPx);
  await dialog.getByRole('searchbox').fill('glslp');
  await button(dialog, 'Open a').click();
  await page.locator('.pass-tab', { hasText: names[9] }).waitFor();
  expect(await heightOf(page.locator('.pass-bar:visible'))).toBeLessThan(120);

  await page.evaluate(() => (window.createImageBitmap = () => Promise.reject(new Error('decoded'))));
  await input.setInputFiles(fileOf('huge.png', hugePicture(), 'image/png'));
  expect(await page.getByRole('alert').textContent()).toMatch(/^“huge.png” was not opened. It is too large/);
});

test('a player whose browser lacks an extension is told which, and of no file', async () => {
  const prepare = (page) =>
    page.addInitScript(() => {
      const { getExtension } = WebGL2RenderingContext.prototype;
      WebGL2RenderingContext.prototype.getExtension = function (name) {
        return name === 'EXT_color_buffer_float' ? null : getExtension.call(this, name);
      };
    });
  const page = await open('', { prepare, storage: { 'jfso.look': { version: 1, backdrop: { preset: 'fluid' } } } });
  expect(await page.getByRole('alert').textContent()).toMatch(/^[^/]*default[^/]*EXT_color_buffer_float/);
});
