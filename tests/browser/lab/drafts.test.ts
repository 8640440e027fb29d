import { deflateSync } from 'node:zlib';
import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { button, downloaded, expectAccessible, loaded, open } from '../support/page.ts';
import { stored } from '../support/play.ts';
import { editorText, expectPixel, GREEN, openLab, pixel, RED, solid, write } from './support.ts';

const TUNABLE = `#pragma parameter G "Green" 0.0 0.0 1.0 0.5 // été\n${solid('0, G, 0')}`;
const draftTexts = async (page) => (await stored(page, 'jfso.drafts')).drafts.map(({ source }) => source).sort();

test('drafts survive a reload, a change of preset and a second tab', async () => {
  const first = await openLab();
  await write(first, solid('1, 0, 0'));
  const second = await openLab({ beside: first });
  expect(await editorText(second)).toBe(solid('1, 0, 0'));
  await write(first, solid('0, 1, 0'));
  await write(second, 'half typed {');
  await first.reload();
  await loaded(first);
  expect(await editorText(first)).toBe(solid('0, 1, 0'));

  await first.getByLabel('Preset or draft').selectOption('glass');
  await second.getByRole('button', { name: 'Delete this draft' }).click();
  await button(second, 'Undo').click();
  await expect.poll(() => draftTexts(second)).toEqual(['half typed {', solid('0, 1, 0')]);
});

test('a file goes out with its tuned values and comes back in, and a PNG is the picture', async () => {
  const page = await openLab();
  await write(page, TUNABLE);
  await page.getByRole('slider', { name: 'Green' }).fill('1');
  const frag = await downloaded(button(page, 'Export'));
  const text = TUNABLE.replace('0.0', '1.0');
  expect([frag.name, frag.bytes.toString()]).toEqual(['neon.frag', text]);
  await pixel(page);
  const { data, width, height } = PNG.sync.read((await downloaded(button(page, 'PNG'))).bytes);
  expect([...data.subarray(((height >> 1) * width + (width >> 1)) * 4).subarray(0, 3)]).toEqual(GREEN);

  await write(page, solid('1, 0, 0'));
  await button(page, 'Backdrop').click();
  const give = (name: string, buffer: Buffer) =>
    page.locator('[type=file]').setInputFiles({ name, buffer, mimeType: '' });
  await give('<img src=x>.frag', Buffer.from(`\uFEFF${text.replaceAll('\n', '\r\n')}`, 'utf16le'));
  await expectPixel(page, GREEN);
  expect(await editorText(page)).toBe(text);
  expect(await page.locator('.tools option:checked').textContent()).toMatch(/^<img src=x> · /);

  await give('huge.frag', Buffer.alloc(2_000_000, 'x'));
  await page.getByText('“huge.frag” was not opened. It is too large').waitFor();
  await write(page, ' '.repeat(200_001));
  await page.getByText(/^It is too large/).waitFor();
  expect(await draftTexts(page)).toEqual([text, solid('1, 0, 0')]);
});

test('a shared link shows its code, asks before running it, and never replaces a draft', async () => {
  const page = await openLab({ permissions: ['clipboard-read', 'clipboard-write'] });
  await write(page, TUNABLE);
  await page.getByRole('slider', { name: 'Green' }).fill('1');
  await button(page, 'Share').click();
  await page.getByText('Link copied.').waitFor();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  await write(page, solid('1, 0, 0'));

  await page.goto(link);
  expect(await page.getByRole('dialog').getByLabel('Blocks').inputValue()).toBe(TUNABLE.replace('0.0', '1.0'));
  expect(await pixel(page)).toEqual(RED);
  await expectAccessible(page);
  await button(page, 'Cancel').click();
  await page.getByRole('dialog').waitFor({ state: 'detached' });
  expect(await draftTexts(page)).toEqual([solid('1, 0, 0')]);

  await page.goto(link);
  await button(page, 'Run it').click();
  await expectPixel(page, GREEN);
  expect(await draftTexts(page)).toEqual([TUNABLE, solid('1, 0, 0')]);

  const bomb = `/link/1.${deflateSync('x'.repeat(30_000_000)).toString('base64url')}.end`;
  await page.goto(link.replace(/\/link\/.*/, bomb));
  await page.getByText('The link was not opened. It is too large').waitFor();
});

test('“Play with this” dresses the game, and the settings offer presets and saved looks', async () => {
  const page = await openLab({ storage: { 'jfso.settings': { version: 1, quality: 'high' } } });
  await button(page, 'Backdrop').click();
  await write(page, '#pragma color SKY "Sky" #ff0000\nvoid mainImage(out vec4 O, vec2 U) { O.rgb = SKY; }');
  await page.getByLabel('Sky', { exact: true }).fill('#00ff00');
  await button(page, 'Looks').click();
  await page.getByLabel('Name of this look').fill('<i>Lawn</i>');
  await page.keyboard.press('Enter');
  await page.keyboard.press('Escape');
  await button(page, 'Play with this').click();
  await page.locator('.lab').waitFor({ state: 'detached' });
  expect(await pixel(page, 0.01, 0.99)).toEqual(GREEN);
  await page.reload();
  await loaded(page);
  expect(await pixel(page, 0.01, 0.99)).toEqual(GREEN);

  await button(page, 'Settings').click();
  await button(page, 'Display').click();
  await button(page, 'Horizon').click();
  await expect.poll(() => pixel(page, 0.01, 0.99)).not.toEqual(GREEN);
  await page.getByLabel('Saved look').selectOption({ label: '<i>Lawn</i>' });
  await expectPixel(page, GREEN, 0.01, 0.99);
});

test('a player with the default look fetches no shader compiler', async () => {
  const scripts: string[] = [];
  const prepare = (page) => page.on('request', (request) => scripts.push(request.url()));
  const page = await open('', { storage: { 'jfso.look': { version: 1 } }, prepare });
  expect(scripts.filter((url) => /apply-look-/.test(url))).toEqual([]);
  await open('', {
    beside: page,
    prepare: async (tab) => {
      await page.evaluate(() => localStorage.setItem('jfso.look', '{"version":1,"block":{"preset":"glass"}}'));
      prepare(tab);
    },
  });
  expect(scripts.filter((url) => /apply-look-/.test(url))).not.toEqual([]);
});
