import { expect, test } from 'vitest';
import { lookOf, shading } from '../../storage/looks/support.ts';
import { button, downloaded, expectAccessible, loaded, open, run } from '../support/page.ts';
import { stored } from '../support/play.ts';
import { BLUE, expectPixel, GREEN, openLab, pixel, problems, settled, solid, write } from './support.ts';

const names = async (page, list: 'looks' | 'drafts') =>
  (await stored(page, `jfso.${list}`))[list].map(({ name }) => name);

test('a double click deletes one look, and every deletion can be undone', async () => {
  const looks = ['A', 'B', 'C'].map((name) => lookOf(name, shading(solid(`vec3(0) /* ${name} */`))));
  const page = await openLab({ storage: { 'jfso.looks': { version: 1, looks } } });
  await button(page, 'Looks').click();
  await button(page, 'Delete A').dblclick();
  expect(await names(page, 'looks')).toEqual(['B', 'C']);
  await button(page, 'Delete B').dblclick();
  await expectAccessible(page);
  await button(page, 'Undo B').dblclick();
  await button(page, 'Undo A').dblclick();
  expect(await names(page, 'looks')).toEqual(['A', 'B', 'C']);

  await button(page, 'Open B').click();
  expect((await downloaded(button(page, 'Export'))).name).toBe('B.frag');
  await page.getByText('The file holds the block shader only.').waitFor();
  await button(page, 'Delete this draft').dblclick();
  await write(page, solid('1, 0, 0'));
  await button(page, 'Rename this draft').click();
  await page.keyboard.type('B');
  await page.keyboard.press('Enter');
  await button(page, 'Delete this draft').click();
  expect(await names(page, 'drafts')).toEqual([]);
  await button(page, 'Undo').last().click();
  // A notice can be used over a dialog, and after leaving the lab.
  await button(page, 'Play with this').press('Enter');
  await button(page, 'Settings').click();
  await button(page, 'Undo').click();
  expect(await names(page, 'drafts')).toEqual(['B', 'B']);

  await page.goBack();
  await write(page, solid('0, 1, 0'));
  await button(page, 'Play with this').dblclick();
  await page.locator('.lab').waitFor({ state: 'detached' });
  const { drafts } = await stored(page, 'jfso.drafts');
  expect(drafts.map(({ source }) => source).sort()).toEqual([
    solid('0, 1, 0'),
    solid('1, 0, 0'),
    looks[1].block.source,
  ]);
});

test('the sliders are the open text’s own, even where it does not run', async () => {
  const page = await openLab();
  expect(await write(page, '#pragma parameter STEP "Broken" 0.5 0 1 0.25\noops')).not.toEqual([]);
  expect(await page.locator('.widget > span').allTextContents()).toEqual(['Broken']);
  await page.getByRole('slider', { name: 'Broken' }).fill('1');

  const loop = 'float n = 0.; for (float x = 0.; x < 1.; x += STEP) n++;';
  await write(page, `#pragma parameter STEP "Step" 0.25 0 1 0.25\n${solid('0, 0, n / 4.', loop)}`);
  const step = page.getByRole('slider', { name: 'Step' });
  expect(await step.inputValue()).toBe('0.25');
  await step.fill('0');
  await page.reload();
  await loaded(page);
  await settled(page);
  expect(await problems(page)).toEqual([expect.stringMatching(/^Line 3 /)]);
  await button(page, 'One block').click();
  await step.fill('0.25');
  await expectPixel(page, BLUE);
  expect(await problems(page)).toEqual([]);
});

test('a file that runs is imported, and each one that is refused gets its notice', async () => {
  const page = await openLab();
  const hidden = '#define SAME(x) x\nvec4 SAME(shade)(Block b) { return vec4(0, 1, 0, 1); }';
  const files = ['1', '2', '3', '4', '5', hidden].map((text, index) => ({
    name: `${index + 1}.frag`,
    buffer: Buffer.from(text),
    mimeType: '',
  }));
  await page.locator('[type=file]').setInputFiles(files);
  await expectPixel(page, GREEN);
  const refused = async () => (await page.getByRole('alert').allTextContents()).map((text) => text[1]).join('');
  expect(await refused()).toBe('2345');
  await button(page, 'Close').last().click();
  expect(await refused()).toBe('1234');
});

test('iLastClear is the same at a time, whether the lab ran or jumped there', async () => {
  const page = await open('#/lab', { reducedMotion: 'reduce' });
  await button(page, 'Backdrop').click();
  await write(page, 'void mainImage(out vec4 O, vec2 U) { O = vec4(iLastClear.x / 255., iLastClear.y / 25.5, 0, 1); }');
  const seconds = page.getByLabel('Time in seconds');
  async function lastClearAt(time: number) {
    await seconds.fill(String(time));
    const [lines, tenths] = await pixel(page, 0.01, 0.99);
    return { lines, tenths };
  }
  const late = await lastClearAt(20);
  expect(late.lines).toBeGreaterThan(0);
  const clearedAt = 20 - late.tenths / 10;
  expect((await lastClearAt(clearedAt + 0.1)).tenths).toBeLessThan(2);
  expect((await lastClearAt(clearedAt - 0.1)).tenths).toBeGreaterThan(1);
  await button(page, 'Run the time').click();
  await run(page, 100 + late.tenths * 100, 10);
  expect(await pixel(page, 0.01, 0.99)).toEqual([late.lines, late.tenths, 0]);
});
