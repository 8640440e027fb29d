import { expect, test } from 'vitest';
import { button, expectAccessible, open, PHONE, run, snapshot } from '../support/page.ts';
import {
  BLUE,
  editorText,
  expectPixel,
  GREEN,
  loseAndRestoreContext,
  openLab,
  pixel,
  RED,
  settled,
  solid,
  write,
} from './support.ts';

test('typing changes the picture, and an error is marked on its line while the last good shader draws', async () => {
  const page = await openLab();
  expect(await write(page, solid('1, 0, 0'))).toEqual([]);
  expect(await pixel(page)).toEqual(RED);

  const broken = `/* été\n*/\n#pragma parameter A "a" 0 0 1\n#define TWO \\\n 2.0\n${solid('0, 1, 0', 'float x = oops;')}`;
  expect((await write(page, broken))[0]).toMatch(/^Line 7 'oops'/);
  expect(await page.locator('.cm-lintRange-error').allTextContents()).toContain('oops');
  expect(await pixel(page)).toEqual(RED);
  await page.locator('.problems li button').first().click();
  expect(await page.locator('.cm-activeLine:visible').textContent()).toContain('oops');
  await expectAccessible(page);

  expect(await write(page, 'vec4 shade(Block b) {\n  return vec4(1);\n')).toEqual([
    expect.stringMatching(/^Line \d .*syntax|ends too soon/),
  ]);
  expect(await write(page, 'float x;')).toEqual(['The shader needs a function vec4 shade(Block b).']);
  expect(await write(page, `\n#pragma parameter A "a" 0,5 0 1\n${solid('0, 0, 0')}`)).toEqual([
    expect.stringMatching(/^Line 2 Write it as #pragma parameter/),
  ]);
  expect(await write(page, `uniform float u_time;\n${solid('u_time, 0, 1')}`)).toEqual([
    expect.stringMatching(/^Line 1 Nothing sets the uniform u_time/),
  ]);
  expect(await pixel(page)).toEqual(BLUE);
});

test('the editor highlights, completes, searches and undoes, and has a reference', async () => {
  const page = await openLab();
  await write(page, 'vec4 shade(Block tile) { return vec4(1); }\n');
  const colorOf = (word: string) =>
    page
      .locator('.cm-line:visible')
      .getByText(word, { exact: true })
      .first()
      .evaluate((span) => getComputedStyle(span).color);
  expect(new Set(await Promise.all(['Block', 'return', '1'].map(colorOf))).size).toBe(3);
  await page.keyboard.type('tile.labelE');
  await page.getByRole('option', { name: /labelEdge/ }).waitFor();
  await page.keyboard.type(' smooths');
  await page.getByRole('option', { name: /smoothstep/ }).waitFor();
  // The editor places its list in a frame.
  await run(page, 50);
  await page.getByRole('option', { name: /smoothstep/ }).click();
  expect(await editorText(page)).toMatch(/tile\.labelE smoothstep$/);
  await page.keyboard.press('ControlOrMeta+z');
  expect(await editorText(page)).toMatch(/smooths$/);
  await page.keyboard.press('ControlOrMeta+f');
  await page.keyboard.type('vec4');
  await expect.poll(() => page.locator('.cm-searchMatch').count()).toBe(2);
  await expectAccessible(page);

  await button(page, 'Reference').click();
  expect(await page.getByRole('dialog').locator('dt').allTextContents()).toEqual(
    expect.arrayContaining(['float labelEdge', 'vec2 iLastClear']),
  );
  await expectAccessible(page);
});

test('widgets act with no recompile, keep their values across edits, and reset', async () => {
  const page = await openLab();
  const head = [
    '#pragma parameter title "<b>Colours</b>" 0.0 0.0 0.0 1.0',
    '#pragma\tparameter\tb\t"Red // part"\t0.0\t0.0\t1.0 // no step',
    '#pragma color TINT "Tint" #000',
    '#ifdef PARAMETER_UNIFORM\nuniform float b;\n#else\n#define b 0.5\n#endif\n',
  ].join('\n');
  expect(await write(page, `${head}vec4 shade(Block k) { return vec4(TINT + vec3(b, 0, 0), 1); }`)).toEqual([]);
  expect(await page.locator('.widgets .caption').textContent()).toBe('<b>Colours</b>');
  expect(await pixel(page)).toEqual([0, 0, 0]);

  await page.evaluate(() => (window.programs = [...window.gpu.live.Program]));
  await page.getByRole('slider', { name: 'Red // part' }).fill('1');
  await page.getByLabel('Tint', { exact: true }).fill('#0000ff');
  expect(await pixel(page)).toEqual([255, 0, 255]);
  expect(await page.evaluate(() => [...window.gpu.live.Program].every((one) => window.programs.includes(one)))).toBe(
    true,
  );

  for (const text of [solid('0, 0, 0'), `${head}vec4 shade(Block k) { return vec4(TINT + vec3(0, b, 0), 1); }`]) {
    await page.locator('.cm-content:visible').press('ControlOrMeta+a');
    await page.keyboard.insertText(text);
    await settled(page);
  }
  expect(await pixel(page)).toEqual([0, 255, 255]);
  await button(page, 'Reset Tint').click();
  expect(await pixel(page)).toEqual(GREEN);
});

test('time pauses and scrubs, the bot’s game with it, and is still exact after a day', async () => {
  const page = await open('#/lab');
  const seconds = page.getByLabel('Time in seconds');
  async function gameAt(time: string) {
    await seconds.fill(time);
    await run(page, 50);
    return snapshot(page);
  }
  const early = await gameAt('5');
  expect((await gameAt('30')).pieces).toBeGreaterThan(early.pieces);
  expect(await gameAt('5')).toEqual(early);
  await run(page, 1000);
  expect(await snapshot(page)).toEqual({ ...early, screen: 'paused' });

  await button(page, 'One block').click();
  await write(page, `precision mediump float;\n${solid('fract(iLoopTime * 10.0), 0, 0')}`);
  await seconds.fill('86400');
  await button(page, 'Run the time').click();
  const reds = [];
  for (let frame = 0; frame < 5; frame++) reds.push((await pixel(page, 0.5, 0.5, 1000 / 360))[0]);
  // A tenth of a second is 255, so each frame at 360 Hz adds 7.08.
  expect(reds).toEqual([7, 14, 21, 28, 35]);
});

test('the keys go to the game or to the editor, never to both', async () => {
  const page = await openLab();
  await write(page, solid('1, 0, 0'));
  await button(page, 'You').click();
  await page.keyboard.press('Enter');
  const start = await snapshot(page);
  for (const key of ['ArrowLeft', 'x', 'Backspace']) await page.keyboard.press(key);
  const moved = await snapshot(page);
  expect(moved.falling.cells).toEqual(start.falling.cells.map(([row, col]) => [row, col - 1]));
  expect(await editorText(page)).toBe(solid('1, 0, 0'));

  await page.locator('.cm-content:visible').focus();
  await page.keyboard.type(' // rp');
  await page.keyboard.press('ArrowLeft');
  await run(page, 2000, 10);
  expect(await snapshot(page)).toEqual({ ...moved, screen: 'paused' });
  expect(await editorText(page)).toBe(`${solid('1, 0, 0')} // rp`);

  await page.locator('.prompt').click();
  expect((await snapshot(page)).screen).toBe('playing');
  await loseAndRestoreContext(page);
  expect(await snapshot(page)).toEqual({ ...moved, screen: 'paused' });
  await expectAccessible(page);
});

test('the split view shows a preset beside the shader, and each state is on the sample board', async () => {
  const page = await openLab();
  await write(page, solid('b.state == FALLING, b.state == GHOST, b.state == PREVIEW'));
  await page.getByLabel('Compare with').selectOption('contrast');
  await page.getByRole('slider', { name: 'Divider' }).waitFor();
  expect(await pixel(page, 0.45, 0.35)).toEqual(RED);
  expect(await pixel(page, 0.55, 0.35)).toEqual([61, 234, 255].map((value) => expect.closeTo(value, -0.5)));
  await page.getByRole('slider', { name: 'Divider' }).fill('0.9');
  expect(await pixel(page, 0.55, 0.35)).toEqual(RED);

  await button(page, 'Still board').click();
  const column = [];
  for (const row of [2, 5.5, 9, 12.5]) column.push(await pixel(page, 0.5, 0.5 + (10.1 - row) / 21.5));
  expect(column).toEqual([RED, [0, 0, 0], GREEN, BLUE]);
});

test('200 recompiles leave no more GL objects than 2, and a stale compile never wins', async () => {
  const page = await openLab({
    // A driver that compiles beside the page, and is slow over a shader that says so.
    prepare: (page) =>
      page.addInitScript(() => {
        const gl = WebGL2RenderingContext.prototype;
        const { getExtension, getProgramParameter } = gl;
        window.isHolding = true;
        gl.getExtension = function (name) {
          return name === 'KHR_parallel_shader_compile' ? { COMPLETION_STATUS_KHR: -1 } : getExtension.call(this, name);
        };
        gl.getProgramParameter = function (program, name) {
          if (name !== -1) return getProgramParameter.call(this, program, name);
          const isSlow = this.getAttachedShaders(program).some((one) => this.getShaderSource(one).includes('slowly'));
          window.slowIs = isSlow ? (window.isHolding ? 'compiling' : 'done') : window.slowIs;
          return !(isSlow && window.isHolding);
        };
      }),
  });
  const live = () => page.evaluate(() => Object.values(window.gpu.live).map((objects) => objects.size));
  const recompile = (times: number) =>
    page.evaluate(async (times) => {
      const editor = document.querySelector('.cm-content');
      for (let done = 0; done < times; done++) {
        const clipboardData = new DataTransfer();
        clipboardData.setData('text/plain', ' ');
        editor.dispatchEvent(new ClipboardEvent('paste', { clipboardData }));
        const isMac = /Mac/.test(navigator.platform);
        editor.dispatchEvent(new KeyboardEvent('keydown', { key: 'Enter', ctrlKey: !isMac, metaKey: isMac }));
        do await new Promise((next) => setTimeout(next));
        while (document.querySelector('.problems[aria-busy=true]'));
        window.clock.frame(0, false);
      }
    }, times);
  await write(page, solid('1, 0, 0', 'for (int i = 0; i < b.state; i++);'));
  await recompile(2);
  const afterTwo = await live();
  await recompile(3);
  await write(page, solid('1, 0, 0'));
  await recompile(195);
  await write(page, solid('1, 0, 0', 'for (int i = 0; i < b.state; i++);'));
  await pixel(page);
  expect(await live()).toEqual(afterTwo);

  await page.keyboard.insertText('\nfloat slowly;');
  await page.waitForFunction(() => window.slowIs === 'compiling', null, { polling: 10 });
  await write(page, solid('0, 0, 1'));
  await page.evaluate(() => (window.isHolding = false));
  await page.waitForFunction(() => window.slowIs === 'done', null, { polling: 10 });
  await expectPixel(page, BLUE);
});

test('on a phone, in French and with reduced motion, the lab fits and its time is paused', async () => {
  const page = await open('#/lab', { ...PHONE, deviceScaleFactor: 1, locale: 'fr-FR', reducedMotion: 'reduce' });
  await settled(page);
  const before = await snapshot(page);
  await run(page, 1000);
  expect(await snapshot(page)).toEqual(before);
  expect(await page.locator('main').evaluate((main) => main.scrollWidth - main.clientWidth)).toBe(0);
  await button(page, 'Styles').tap();
  await page.getByLabel('Nom de ce style').waitFor();
  await expectAccessible(page);
});
