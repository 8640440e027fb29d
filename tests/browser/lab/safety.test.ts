import { expect, test } from 'vitest';
import { button, loaded, open, run } from '../support/page.ts';
import { stored } from '../support/play.ts';
import {
  BLUE,
  editorText,
  expectPixel,
  GREEN,
  loseAndRestoreContext,
  openLab,
  pixel,
  problems,
  RED,
  settled,
  solid,
  write,
} from './support.ts';

const ENDLESS = [
  'for (;;) {}',
  'while (true) { b.age += 1.0; }',
  'do { b.age++; } while (true);',
  'for (int i = 0; i < 10; ) b.age += 0.1;',
  'for (int i = 0; i < 10; i--) for (int k = 0; k < 9; k++) b.age++;',
  'for (float x = 0.0; x < 1.0; x += max(b.edge, 0.0)) b.age++;',
  'while (iTime > 10.0) b.age++;',
  'for (;;) { b.age++; } discard;',
  'while (b.state == GHOST) b.age++;',
  'while (b.age > 3.0) b.age++;',
  'for (float i = 0.0; i < iLastClear.x; ) b.age++;',
  'for (float i = 0.0; i < iMouse.x; ) b.age++;',
  'while (iLevel > 1.0) b.age++;',
  'while (iStackHeight > 0.8) b.age++;',
];

test('an endless loop is caught on its line, and the last good shader keeps drawing', async () => {
  const page = await openLab();
  await write(page, solid('1, 0, 0'));
  for (const loop of ENDLESS) {
    expect(await write(page, solid('b.age, 1, 0', loop)), loop).toEqual([expect.stringMatching(/^Line 2 .* endless/)]);
  }
  const nested = 'for (int i = 0; i < 4; i++)\nfor (int j = 0; j < 4; i += 0)\nfor (int k = 0; k < 4; k++) b.age++;';
  expect(await write(page, solid('b.age, 1, 0', nested))).toEqual([expect.stringMatching(/^Line 3 .* endless/)]);
  const inMacro = `#define SPIN(n) for (int i = 0; i < n; )\n${solid('b.age, 1, 0', 'SPIN(3) b.age++;')}`;
  expect(await write(page, inMacro)).toEqual([expect.stringMatching(/^Line 1 .* endless/)]);
  await page.keyboard.press('ControlOrMeta+Enter');
  await expect.poll(() => problems(page)).toEqual([expect.stringMatching(/^Line 1 .* passes 1,000,000 turns/)]);
  expect(await pixel(page)).toEqual(RED);

  const tuned = `#pragma parameter STEP "Step" 0.25 0 1 0.25\n${solid('0, 0, n / 4.', 'float n = 0.; for (float x = 0.; x < 1.; x += STEP) n++;')}`;
  await write(page, tuned);
  await page.getByRole('slider', { name: 'Step' }).fill('0');
  expect(await pixel(page)).toEqual(BLUE);
  expect(await problems(page)).toEqual([expect.stringMatching(/^Line 3 .* endless/)]);
});

test('the guard changes no finite loop, and follows one that macros hide', async () => {
  const page = await openLab();
  const loops = `int n = 0;
    for (int i = 0; i < 10; i++) { if (i == 2) continue; if (i == 7) break; n++; }
    while (bool more = n < 9) n++;
    do n++; while (n < 5);
    for (;;) if (++n > 19) break;
    if (n < 0) discard; else n++;
    if (n > 0) for (int i = 0, j = 3; i < j, i < 2; i++) n++; else n = 0;
    for (int i = 0; i < (b.pos.x > -0.02 && b.pos.x < 0.02 && abs(b.pos.y) < 0.02 ? 200 : 0); i++) for (int k = 0; k < 200; k++) n += int(k == 0);`;
  expect(await write(page, solid('float(n) / 255., 0, 0', loops))).toEqual([]);
  expect(await pixel(page)).toEqual([223, 0, 0]);

  for (const [macros, loop, color] of [
    ['#define REPEAT for', 'REPEAT (int i = 0; i < 2; i++) c.g += 0.5;', GREEN],
    ['#define NOTHING', 'for (; NOTHING; ) { c.b = 1.0; break; }', BLUE],
  ] as const) {
    expect(await write(page, `${macros}\n${solid('c', `vec3 c = vec3(0); ${loop}`)}`)).toEqual([]);
    expect(await pixel(page)).toEqual(color);
  }
  const hidden = `#define REPEAT for\n${solid('b.age, 1, 0', 'REPEAT (float x = 0.; x < 1. + b.age; ) b.age++;')}`;
  expect(await write(page, hidden)).toEqual([expect.stringMatching(/^Line 3 .* endless/)]);

  const long =
    'float n = 0.; if (length(b.pos) < 0.02) for (int i = 0; i < 250; i++) for (int k = 0; k < 250; k++) n++;';
  await page.evaluate(() => {
    const { linkProgram } = WebGL2RenderingContext.prototype;
    window.links = 0;
    WebGL2RenderingContext.prototype.linkProgram = function (program) {
      window.links++;
      linkProgram.call(this, program);
    };
  });
  expect(await write(page, solid('n == 62500., 0, 0', long))).toEqual([]);
  expect([await pixel(page), await page.evaluate(() => window.links)]).toEqual([RED, 1]);
});

test('a shader that is huge once written out is held, and Ctrl+Enter lasts through the next keys', async () => {
  const page = await openLab();
  const levels = [1, 2, 3, 4, 5].map((level) => `#define S${level} ${`S${level - 1} `.repeat(10)}\n`);
  const huge = `#define S0 ;\n${levels.join('')}${solid('1, 0, 0', 'S5')}`;
  expect(await write(page, huge)).toEqual([expect.stringMatching(/^Line 7 .* so large/)]);
  await page.keyboard.press('ControlOrMeta+Enter');
  await expectPixel(page, RED);
  await page.keyboard.type(' ');
  await settled(page);
  expect(await problems(page)).toEqual([]);
});

test('the picture comes back after a lost context, unless the shader is the likely cause', async () => {
  const page = await openLab();
  const neon = await pixel(page, 0.5, 0.35);
  const label = await pixel(page, 0.545, 0.5);
  expect(Math.min(...label)).toBeGreaterThan(200);
  await loseAndRestoreContext(page);
  expect([await pixel(page, 0.5, 0.35), await pixel(page, 0.545, 0.5)]).toEqual([neon, label]);

  await write(page, solid('1, 0, 0'));
  await run(page, 6000, 10);
  await loseAndRestoreContext(page);
  expect(await pixel(page)).toEqual(RED);

  await write(page, solid('0, 1, 0'));
  await loseAndRestoreContext(page);
  expect(await pixel(page, 0.5, 0.35)).toEqual(neon);
  await page.reload();
  await loaded(page);
  await settled(page);
  expect(await problems(page)).toEqual([expect.stringMatching(/context was lost while this shader ran/)]);
  expect(await editorText(page)).toBe(solid('0, 1, 0'));
  await button(page, 'One block').click();
  await button(page, /Run anyway/).click();
  await expectPixel(page, GREEN);
});

const backdrop = (body: string) => `void mainImage(out vec4 O, vec2 U) {\n  O = vec4(0, 1, 0, 1);\n  ${body}\n}`;
const withBackdrop = (source: string) => ({
  'jfso.look': { version: 1, backdrop: { source } },
  'jfso.settings': { version: 1, quality: 'high' },
});

async function expectFallback(page, source: string, why: RegExp) {
  await expect.poll(() => page.getByRole('alert').allTextContents()).toEqual([expect.stringMatching(why)]);
  expect(await page.getByRole('alert').textContent()).toMatch(/default backdrop is shown/);
  expect(await pixel(page, 0.01, 0.99)).not.toEqual(GREEN);
  expect((await stored(page, 'jfso.look')).backdrop.source).toBe(source);
}

test('a saved look with an endless loop is not run at start-up', async () => {
  const source = backdrop('while (true) O.r += O.b;');
  await expectFallback(await open('', { storage: withBackdrop(source) }), source, /Line 3: .* endless/);
});

test('a loop that is endless only for an input that was not tried is cut short, and stays stopped', async () => {
  const source = backdrop('while (iDate.x == 3000.) O.g -= 1e-4;');
  // On the virtual clock, each wait for the GPU takes 10 ms, as on a slow machine.
  const slowReads = () => {
    const { readPixels } = WebGL2RenderingContext.prototype;
    WebGL2RenderingContext.prototype.readPixels = function (...args) {
      window.clock.wait(10);
      readPixels.apply(this, args);
    };
  };
  const page = await open('', { storage: withBackdrop(source), prepare: (tab) => tab.addInitScript(slowReads) });
  expect(await pixel(page, 0.01, 0.99)).toEqual(GREEN);
  await page.evaluate(() => {
    Date.prototype.getFullYear = () => 3000;
  });
  // The date is read once a minute. Without a budget, no green would be left.
  const [, green] = await pixel(page, 0.01, 0.99, 61_000);
  expect(green).toBeGreaterThan(245);
  expect(green).toBeLessThan(255);

  await expect.poll(() => run(page, 300, 4).then(() => page.getByRole('alert').count())).toBe(1);
  await expectFallback(page, source, /Line 3: .* (endless|never end)/);
  await page.reload();
  await loaded(page);
  await expectFallback(page, source, /too slow/);
});

test('a saved look that kills the context does so once', async () => {
  const source = backdrop('');
  const page = await open('', { storage: withBackdrop(source) });
  expect(await pixel(page, 0.01, 0.99)).toEqual(GREEN);
  await loseAndRestoreContext(page);
  await page.reload();
  await loaded(page);
  await expectFallback(page, source, /context was lost/);
  await button(page, 'Run anyway').click();
  await expectPixel(page, GREEN, 0.01, 0.99);
});

test('a saved look that hangs the tab does so once', async () => {
  const source = backdrop('O.a++;');
  // A tab that hangs in the shader's first run writes nothing more.
  const hang = () => {
    const { setItem } = Storage.prototype;
    let isHung = false;
    Storage.prototype.setItem = function (key, value) {
      if (!isHung) setItem.call(this, key, value);
      isHung ||= value.includes('hung');
    };
  };
  const first = await open('', { storage: withBackdrop(source), prepare: (page) => page.addInitScript(hang) });
  await expectFallback(await open('', { beside: first }), source, /did not survive/);
});

test('a saved look whose frames are slow is stopped, and stays so', async () => {
  const source = backdrop('float slowToDraw = O.a = iTime;');
  // On the virtual clock, each draw with this shader takes 0.9 s.
  const slowDraws = () => {
    const gl = WebGL2RenderingContext.prototype;
    const { drawElements, shaderSource, attachShader, useProgram } = gl;
    const slow = new WeakSet();
    let current = null;
    gl.shaderSource = function (shader, text) {
      if (text.includes('slowToDraw')) slow.add(shader);
      shaderSource.call(this, shader, text);
    };
    gl.attachShader = function (program, shader) {
      if (slow.has(shader)) slow.add(program);
      attachShader.call(this, program, shader);
    };
    gl.useProgram = function (program) {
      current = program;
      useProgram.call(this, program);
    };
    gl.drawElements = function (...args) {
      if (slow.has(current)) window.clock.wait(900);
      drawElements.apply(this, args);
    };
  };
  const page = await open('', { storage: withBackdrop(source), prepare: (page) => page.addInitScript(slowDraws) });
  expect(await pixel(page, 0.01, 0.99)).toEqual(GREEN);
  for (let frame = 0; frame < 4; frame++) await pixel(page, 0.5, 0.5, 17);
  await expectFallback(page, source, /too slow/);
  await page.reload();
  await loaded(page);
  await expectFallback(page, source, /too slow/);
});

test('on the real clock, the cost is measured, and a shader that would take many seconds a frame is held', async () => {
  const page = await openLab({ realTime: true });
  await button(page, 'Pause the time').click();
  const work = (turns: number) =>
    solid('sin(x), 0, 0', `float x = b.edge; for (int i = 0; i < ${turns}; i++) x = sin(x) + 0.1;`);
  await write(page, work(300));
  await page.locator('.cost b').waitFor();
  const [own, standard] = (await page.locator('.cost').textContent()).match(/[\d.]+/g).map(Number);
  expect(own).toBeGreaterThan(standard);

  // However fast this machine is, its clock now says that each wait for the GPU takes a second.
  await page.evaluate(() => {
    const now = performance.now.bind(performance);
    const { readPixels } = WebGL2RenderingContext.prototype;
    let waitedMs = 0;
    performance.now = () => now() + waitedMs;
    WebGL2RenderingContext.prototype.readPixels = function (...args) {
      waitedMs += 1000;
      readPixels.apply(this, args);
    };
  });
  expect(await write(page, work(301))).toEqual([
    expect.stringMatching(/too slow here: a frame would take about \d+ s/),
  ]);
});
