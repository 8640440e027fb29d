import { decoder } from 'tetris-fumen';
import { expect, test } from 'vitest';
import { writeReplayLink } from '../../../src/storage/replays/replay-link.ts';
import { flawedGame } from '../../pages/replays/review/games.ts';
import { recordedGame } from '../../storage/replays/games.ts';
import { button, expectAccessible, open, run, snapshot } from '../support/page.ts';
import { FAKE_PAD, press, started } from '../support/play.ts';

const permissions = ['clipboard-read', 'clipboard-write'];
const linkOf = (game) => `#/replays${writeReplayLink(game)}`;
const copied = (page) => page.evaluate(() => navigator.clipboard.readText());

test('marks are visited by key, pad and pointer, each says what was wrong, and the game exports as a fumen', async () => {
  const page = await open(linkOf({ replay: flawedGame(), playedAt: 0, assisted: false }), { ...FAKE_PAD, permissions });
  const note = () => run(page, 20).then(() => page.locator('.mark-note').textContent());
  await button(page, /^Worst placements: \d$/).waitFor();
  await press(page, 'n');
  expect(await note()).toContain('4 presses. It needed 2:LeftLeft');
  await FAKE_PAD.plug(page);
  await FAKE_PAD.tap(page, 3);
  expect(await note()).toContain('It took 2.0 s, against a usual 0.2 s.');
  await button(page, 'Next mark').click();
  expect(await note()).toMatch(/^This leaves a hole.*The bot plays the I instead/);
  await expectAccessible(page);
  await press(page, 'Shift+N');
  expect((await snapshot(page)).pieces).toBe(2);
  expect(await page.locator('.seek-marks .slow').count()).toBe(1);
  await button(page, 'Slow pieces: 1').click();
  expect(await page.locator('.seek-marks .slow').count()).toBe(0);

  await button(page, 'Fumen').click();
  await button(page, 'Copy').click();
  await page.getByText('Fumen copied.').waitFor();
  expect(decoder.decode(await copied(page)).map(({ operation }) => operation.type)).toEqual([...'OOOOZ']);
});

test('the rating can be cancelled, which ends its worker', async () => {
  const prepare = (page) => page.addInitScript(() => (Worker.prototype.postMessage = () => {}));
  const page = await open(linkOf(recordedGame({}, 5000)), { prepare });
  await expect.poll(() => page.workers().length).toBe(1);
  await button(page, 'Cancel the bot’s rating, at 0%').click();
  await expect.poll(() => page.workers().length).toBe(0);
  expect(await button(page, 'Worst placements: 0+').getAttribute('aria-pressed')).toBe('false');
});

test('the results copy a link that opens the game', async () => {
  const page = await started('?rules=modern&mode=marathon', { permissions });
  await run(page, 4000, 10);
  while ((await snapshot(page)).screen !== 'over') await press(page, 'Space').then(() => run(page, 200, 10));
  const { score } = await snapshot(page);
  await run(page, 1500, 10);
  await button(page, 'Copy link').click();
  await page.getByText('Link copied.').waitFor();
  await page.goto(await copied(page));
  await page.getByText('Verified').waitFor();
  expect(await page.locator('.achieved').textContent()).toBe(`${score}`);
});
