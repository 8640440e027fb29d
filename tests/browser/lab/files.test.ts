import { readdirSync, readFileSync } from 'node:fs';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { plainGlsl } from '../../../src/shader/plain-glsl.ts';
import { button, run } from '../support/page.ts';
import { openLab, problems, settled, solid, write } from './support.ts';

const textOf = (path: string) => readFileSync(path, 'utf8').replaceAll('\r\n', '\n');

/** The canvas at that time, on a grid: its size changes with the tools that a shader has. */
async function pictureAt(page: Page, seconds: number): Promise<number[]> {
  await page.getByLabel('Time in seconds').fill(String(seconds));
  return page.evaluate(() => {
    window.clock.frame(0);
    const canvas = document.querySelector('.stage canvas');
    const gl = canvas.getContext('webgl2');
    const bytes = new Uint8Array(canvas.width * canvas.height * 4);
    gl.readPixels(0, 0, canvas.width, canvas.height, gl.RGBA, gl.UNSIGNED_BYTE, bytes);
    return Array.from({ length: 100 * 100 }, (_, index) => {
      const [x, y] = [(index % 100) * canvas.width, Math.floor(index / 100) * canvas.height];
      return bytes[(Math.floor(y / 100) * canvas.width + Math.floor(x / 100)) * 4 + (index % 3)];
    });
  });
}

/** The mean, out of 255. */
function difference(a: number[], b: number[]): number {
  return a.reduce((sum, byte, index) => sum + Math.abs(byte - b[index]), 0) / a.length;
}

function keepLinkedSources() {
  const { linkProgram } = WebGL2RenderingContext.prototype;
  window.linked = '';
  WebGL2RenderingContext.prototype.linkProgram = function (program) {
    linkProgram.call(this, program);
    if (!this.getProgramParameter(program, this.LINK_STATUS)) return;
    for (const shader of this.getAttachedShaders(program)) window.linked += this.getShaderSource(shader);
  };
}

test('every file in shaders/ compiles, and each preset has a picture of its own whose time wraps unseen', async () => {
  const page = await openLab({ prepare: (page) => page.addInitScript(keepLinkedSources) });
  const pictures: number[][] = [];
  for (const [tab, folder, least] of [
    ['Blocks', 'shaders', 6],
    ['Backdrop', 'shaders/backdrops', 3],
  ] as const) {
    await button(page, tab).click();
    const files = readdirSync(folder).filter((file) => file.endsWith('.frag'));
    expect(files.length).toBeGreaterThanOrEqual(least);
    for (const file of files) {
      await page.getByLabel('Preset or draft').selectOption(file.replace('.frag', ''));
      await settled(page);
      expect(await problems(page), file).toEqual([]);
      expect(plainGlsl(textOf(`${folder}/${file}`)), file).not.toMatch(/\biTime\b/);
      const before = await pictureAt(page, 86_999.9995);
      expect(difference(before, await pictureAt(page, 87_000.0005)), file).toBeLessThan(0.2);
      for (const other of pictures) expect(difference(before, other), file).toBeGreaterThan(1);
      pictures.push(before);
    }
    await button(page, 'No blocks').click();
  }

  // An Image that reads its last frame is kept in a buffer, which a file of its own shows.
  await write(page, '#pragma channel 0 previous\nvoid mainImage(out vec4 O, vec2 U) { O = vec4(0); }');
  await button(page, 'Bot').click();
  await button(page, 'Run the time').click();
  await run(page, 2000, 20);
  await button(page, 'Blocks').click();
  await write(page, solid('1, 0, 0', 'for (int i = 0; i < b.state; i++);'));
  // Blocks this small are drawn as points, by files of their own.
  await page.setViewportSize({ width: 800, height: 220 });
  await page.getByLabel('Preset or draft').selectOption('neon');
  await settled(page);
  await button(page, 'Still board').click();
  await expect.poll(() => run(page, 50).then(() => page.evaluate(() => window.linked))).toContain('gl_PointSize');
  // The game copies its backdrop and its baked blocks.
  await page.getByRole('link', { name: 'Play', exact: true }).click();
  await page.setViewportSize({ width: 800, height: 500 });
  await page.locator('.play canvas').waitFor();
  await run(page, 1000);
  const linked = (await page.evaluate(() => window.linked)).replaceAll('\r\n', '\n');
  // Only an imported preset uses RetroArch's, which have tests of their own.
  const stageFiles = readdirSync('shaders/stage').filter((file) => !file.startsWith('retroarch-'));
  expect(stageFiles.filter((file) => !linked.includes(textOf(`shaders/stage/${file}`)))).toEqual([]);
});

test('each example in the manual runs, and changes the picture', async () => {
  const examples = [...textOf('docs/shaders.md').matchAll(/^```glsl\n(.*?)^```$/gms)].map(([, code]) => code);
  expect(examples.length).toBeGreaterThan(0);
  const page = await openLab();
  let last = await pictureAt(page, 1);
  for (const example of examples) {
    if (example.includes('mainImage'))
      await button(page, /channel \d scene/.test(example) ? 'Screen' : 'Backdrop').click();
    expect(await write(page, example), example).toEqual([]);
    const picture = await pictureAt(page, 1);
    expect(difference(last, picture), example).toBeGreaterThan(0.1);
    last = picture;
  }
});
