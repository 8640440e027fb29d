import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import { button, open } from '../support/page.ts';

export const RED = [255, 0, 0];
export const GREEN = [0, 255, 0];
export const BLUE = [0, 0, 255];

/** A block shader that paints the block `color`, a GLSL vec3, after running `body`. */
export function solid(color: string, body = '') {
  return `vec4 shade(Block b) {\n  ${body}\n  return vec4(${color}, 1.0);\n}`;
}

export function settled(page: Page) {
  return page.waitForFunction(() => document.querySelector('.problems[aria-busy=false]'), null, { polling: 10 });
}

/** The lab, on one magnified block: the canvas's centre is then the block's. */
export async function openLab(options: Parameters<typeof open>[1] = {}) {
  const page = await open('#/lab', options);
  await settled(page);
  await button(page, 'One block').click();
  return page;
}

/** Replaces the editor's text as a paste does, and gives the problems that are then listed. */
export async function write(page: Page, source: string) {
  await page.locator('.cm-content:visible').evaluate((editor, text) => {
    editor.focus();
    editor.dispatchEvent(
      new KeyboardEvent('keydown', {
        key: 'a',
        ctrlKey: !/Mac/.test(navigator.platform),
        metaKey: /Mac/.test(navigator.platform),
      }),
    );
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', text);
    editor.dispatchEvent(new ClipboardEvent('paste', { clipboardData }));
  }, source);
  await settled(page);
  return problems(page);
}

export function problems(page: Page) {
  return page.locator('.problems li').allTextContents();
}

/** The lines that are in view. */
export async function editorText(page: Page) {
  return (await page.locator('.cm-content:visible .cm-line').allTextContents()).join('\n');
}

/** Draws a frame `afterMs` later, and reads the canvas at shares of its width and height, from the bottom left. */
export function pixel(page: Page, across = 0.5, up = 0.5, afterMs = 0) {
  return page.evaluate(
    ([across, up, afterMs]) => {
      window.clock.frame(afterMs);
      const canvas = document.querySelector('.stage canvas');
      const gl = canvas.getContext('webgl2');
      const read = new Uint8Array(4);
      gl.readPixels(canvas.width * across, canvas.height * up, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, read);
      return [...read.subarray(0, 3)];
    },
    [across, up, afterMs],
  );
}

export async function expectPixel(page: Page, color: number[], across?: number, up?: number) {
  await expect.poll(() => pixel(page, across, up)).toEqual(color);
}

export function loseAndRestoreContext(page: Page) {
  return page.evaluate(async () => {
    const canvas = document.querySelector('.stage canvas');
    const switcher = canvas.getContext('webgl2').getExtension('WEBGL_lose_context');
    // The browser must have finished telling of the loss before it can be asked to restore.
    const heard = (type) =>
      new Promise((done) => canvas.addEventListener(type, () => setTimeout(done), { once: true }));
    switcher.loseContext();
    await heard('webglcontextlost');
    switcher.restoreContext();
    await heard('webglcontextrestored');
  });
}
