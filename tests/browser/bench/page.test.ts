import { expect, test } from 'vitest';
import { CONTENDERS } from '../../../src/pages/bench/plan.ts';
import { readReport } from '../../../src/pages/bench/results/read.ts';
import { scaled } from '../../pages/bench/sample.ts';
import { pickFile } from '../support/library.ts';
import { button, downloaded, draw, expectAccessible, open, PHONE, run, screenshot } from '../support/page.ts';

async function openBench(contenders: string[]) {
  const page = await open('#/bench', { realTime: true });
  for (const name of CONTENDERS) if (!contenders.includes(name)) await button(page, name).click();
  return page;
}

async function exported(page, format: string) {
  return (await downloaded(button(page, format))).bytes;
}

const liveContexts = (page) =>
  page.evaluate(() => window.gpu.contexts.filter((context) => context.deref()?.isContextLost() === false).length);

test('a run shows each picture, exports its figures, and is compared with an earlier one', async () => {
  const page = await openBench(['jfso', 'particles']);
  await expectAccessible(page);
  await button(page, 'Run').dblclick();
  await button(page, 'JSON').waitFor({ timeout: 120_000 });
  await page.getByRole('img', { name: 'What particles drew' }).waitFor();

  const report = readReport(await exported(page, 'JSON'));
  expect(report.results).toMatchObject([{ blocks: 200, drawCalls: 1 }, { contender: 'particles' }]);
  expect(report.results[1].pictureDifference).toBeLessThan(0.5);
  // What caching saves is shown apart, and is in no other figure.
  expect(report.results.map(({ uploadedBytes }) => uploadedBytes > 0)).toEqual([true, true]);
  expect(report.cached.map(({ uploadedBytes }) => uploadedBytes)).toEqual([0, 0]);
  expect(await page.getByText('This is software GL').count()).toBe(Number(report.software));
  expect(String(await exported(page, 'CSV'))).toContain(`\r\nparticles,board,200,false,200,`);

  await pickFile(page, '{"format":"jfso-bench"', '<b>cut</b>.json');
  await page.getByText('<b>cut</b>.json cannot be compared: it is truncated').waitFor();
  await pickFile(page, JSON.stringify(scaled(report, 0.001)));
  await expect.poll(() => page.locator('.bench-comparison tbody tr').first().innerText()).toMatch(/jfso.*→.*slower/s);
  expect(await page.getByText('cannot be compared').count()).toBe(0);
  await expectAccessible(page);

  await page.getByRole('link', { name: 'Replays' }).click();
  await page.getByRole('link', { name: 'Benchmark' }).click();
  await page.getByRole('img', { name: 'What particles drew' }).waitFor();
  await page.reload();
  await page.locator('.bench-comparison tbody').waitFor();
  expect(readReport(await exported(page, 'JSON'))).toEqual(report);
});

test('a look of one’s own is run at the chosen size, and only the chosen engines are fetched', async () => {
  const page = await openBench(['jfso', 'three', 'particles-webgpu']);
  await page.evaluate(() => {
    const source =
      '#pragma color INK "Ink" #ff0000\nvec4 shade(Block b) { return vec4(INK, 1.0) * float(b.edge < 0.0); }';
    const looks = [{ name: 'Green', block: { source, values: { INK: '#00ff00' } } }];
    localStorage.setItem('jfso.looks', JSON.stringify({ version: 1, looks }));
    dispatchEvent(new StorageEvent('storage', { key: 'jfso.looks' }));
    Object.defineProperty(navigator, 'gpu', { value: undefined });
  });
  const engines = () =>
    page.evaluate(() =>
      performance.getEntriesByType('resource').flatMap(({ name }) => name.match(/(?<=assets\/)(three|phaser)/g) ?? []),
    );
  await page.getByLabel('Look').selectOption({ label: 'Green' });
  await page.getByLabel('Canvas').fill('200x200');
  await page.getByLabel('Cell').fill('9');
  expect(await engines()).toEqual([]);
  await button(page, 'Run').click();
  await page.getByText('particles-webgpu was skipped: this browser has no WebGPU.').waitFor({ timeout: 120_000 });

  expect(await engines()).toEqual(['three']);
  const report = readReport(await exported(page, 'JSON'));
  expect(report).toMatchObject({ shader: 'Green', width: 200, cellPx: 9, results: [{}, { pictureDifference: 0 }] });
  const picture = page.getByRole('img', { name: 'What three drew' });
  const pixel = await picture.evaluate((canvas) => [...canvas.getContext('2d').getImageData(76, 50, 1, 1).data]);
  expect(pixel).toEqual([0, 255, 0, 255]);
});

test('a run that is cancelled, hidden or loses a context gives no figures, and frees its contexts', async () => {
  const page = await openBench(['flat']);
  const contexts = await liveContexts(page);
  const disturbances = {
    'was cancelled': () => document.querySelector('[type=submit]').click(),
    'the tab was hidden': () => document.dispatchEvent(new Event('visibilitychange')),
    'context was lost': () => window.gpu.contexts.at(-1).deref().getExtension('WEBGL_lose_context').loseContext(),
  };
  for (const [cause, disturb] of Object.entries(disturbances)) {
    await button(page, 'Run').click();
    await page.waitForFunction(() => document.body.textContent.includes('Measuring'), null, { polling: 10 });
    await page.evaluate(disturb);
    await page.getByRole('alert').getByText(cause).waitFor();
    expect(await button(page, 'JSON').count()).toBe(0);
    expect(await liveContexts(page)).toBe(contexts);
  }
});

test('a size that is out of range is explained, in French too, and cannot be run', async () => {
  const page = await open('?lang=fr#/bench', { ...PHONE, realTime: true });
  await page.getByText('Tempête').click();
  await page.getByRole('textbox', { name: 'Blocs' }).fill('2 000 000');
  await page.getByText('Donnez un nombre entier de 1 à').waitFor();
  expect(await button(page, 'Lancer').isDisabled()).toBe(true);
  await expectAccessible(page);
  await page.getByRole('textbox', { name: 'Blocs' }).fill('20 000');
  await expect.poll(() => button(page, 'Lancer').isEnabled()).toBe(true);
});

test('the wall plays its games in one draw call, pauses, and outlives a lost context', async () => {
  const page = await open('#/bench/wall');
  await button(page, 'Pause').waitFor();
  const wall = async () => (await screenshot(page)).data.subarray(800 * 4 * 80, 800 * 4 * 400);
  const first = await wall();
  expect(first.filter((channel, index) => index % 4 < 3 && channel > 200).length).toBeGreaterThan(5000);
  await run(page, 1100, 10);
  await page.getByText(/blocks in one draw call/).waitFor();
  await button(page, 'Pause').click();
  const later = await wall();
  expect(later.equals(first)).toBe(false);

  await run(page, 1000, 10);
  expect((await wall()).equals(later)).toBe(true);
  await page.evaluate(() => Object.assign(window.gpu, { draws: 0 }));
  await draw(page);
  expect(await page.evaluate(() => window.gpu.draws)).toBe(1);

  await page.locator('.bench-wall canvas').evaluate(async (canvas) => {
    const loser = canvas.getContext('webgl2').getExtension('WEBGL_lose_context');
    canvas.addEventListener('webglcontextlost', () => setTimeout(() => loser.restoreContext()));
    loser.loseContext();
    await new Promise((restored) => canvas.addEventListener('webglcontextrestored', restored));
  });
  await expect.poll(async () => (await wall()).equals(later)).toBe(true);
  await expectAccessible(page);
});
