import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { downloadBy, pickFile } from '../support/library.ts';
import { expectAccessible, open, run } from '../support/page.ts';
import { press } from '../support/play.ts';

const sample = readFileSync('tests/samples/match-v1.json', 'utf8');

test('an imported match opens verified, follows both players, exports unchanged and is listed', async () => {
  const page = await open('#/replays');
  await pickFile(page, sample);
  await page.getByText('Verified').waitFor();
  const names = () => run(page, 20).then(() => page.locator('.well-name').allTextContents());
  await expect.poll(names).toEqual(['Zoé', 'Player 2']);
  await press(page, 'End');
  await run(page, 20);
  expect(await page.locator('.match-players .attack b').allTextContents()).toEqual(['44', '12']);
  expect((await downloadBy(page, 'Export')).text).toBe(sample);
  await expectAccessible(page);
  await press(page, 'Escape');
  await page.getByRole('link', { name: /Zoé vs Player 2.*Won/ }).waitFor();
});
