import { readFileSync } from 'node:fs';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { button, loaded } from '../support/page.ts';
import { editorText, expectPixel, GREEN, openLab, problems, settled, solid, write } from './support.ts';

const sample = (name: string) => readFileSync(`tests/samples/${name}-v1.json`, 'utf8');
const alerts = (page: Page) => page.getByRole('alert').allTextContents();
const savedNames = (page: Page) => page.locator('.look-list li:not(.dim) > span').allTextContents();

async function writeAndSave(page: Page) {
  await write(page, solid('0, 1, 0'));
  await button(page, 'Looks').click();
  await page.getByLabel('Name of this look').fill('Lawn');
  await page.keyboard.press('Enter');
  await page.keyboard.press('Escape');
  // Notices stay in the dialog, hidden with it, until its close event.
  await page.locator('dialog').waitFor({ state: 'detached' });
}

async function expectKept(page: Page) {
  await settled(page);
  expect(await editorText(page)).toBe(solid('0, 1, 0'));
  await button(page, 'Looks').click();
  await expect.poll(() => savedNames(page)).toEqual(['Lawn']);
}

test('the samples of version 1 open in the lab', async () => {
  const storage = Object.fromEntries(['looks', 'drafts', 'verdicts'].map((name) => [`jfso.${name}`, sample(name)]));
  const page = await openLab({ storage });
  expect(await problems(page)).toEqual([expect.stringMatching(/was too slow here/)]);
  // The focus is not in the editor.
  await page.keyboard.press('ControlOrMeta+Enter');
  await expectPixel(page, GREEN);
  await button(page, 'Looks').click();
  await expect.poll(() => savedNames(page)).toEqual(['Pelouse d’été']);
});

test.each([
  ['blocked', 'SecurityError', ['getItem', 'setItem']],
  ['full', 'QuotaExceededError', ['setItem']],
])('with storage %s, the lab says so once, and keeps its work from page to page', async (trouble, name, methods) => {
  const refuse = ([name, methods]) => {
    for (const method of methods) {
      Storage.prototype[method] = () => {
        throw new DOMException('Refused', name);
      };
    }
  };
  const page = await openLab({ prepare: (page) => page.addInitScript(refuse, [name, methods]) });
  await writeAndSave(page);
  expect(await alerts(page)).toEqual([expect.stringContaining(`storage is ${trouble}`)]);
  await button(page, 'Play with this').press('Enter');
  await page.locator('.lab').waitFor({ state: 'detached' });
  await page.goBack();
  await expectKept(page);
});

test('garbage and a newer version are left untouched, and new work is kept beside them', async () => {
  const storage = { 'jfso.looks': '{"version":1,"looks":[{"na', 'jfso.drafts': '{"version":3,"sheets":[]}' };
  const page = await openLab({ storage });
  await writeAndSave(page);
  expect(await alerts(page)).toEqual([
    expect.stringMatching(/newer JF\/So/),
    expect.stringMatching(/could not be read/),
  ]);
  await page.reload();
  await loaded(page);
  await expectKept(page);
  expect(await page.evaluate(() => ({ ...localStorage }))).toMatchObject(storage);
});
