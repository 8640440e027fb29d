import { expect, test } from 'vitest';
import { dealForClear, dealForTarget } from '../../../src/bot/deal.ts';
import { clearQuestion, findPerfectClear } from '../../../src/bot/perfect-clear.ts';
import { startWorld } from '../../../src/engine/start.ts';
import { pieceOf } from '../../../src/engine/world.ts';
import { CLEAR_PUZZLES } from '../../../src/pages/play/practice/drills/drill-choice.ts';
import { openerTarget } from '../../../src/pages/play/practice/drills/openers.ts';
import { keysFor, tapKeys } from '../../bot/support/placements.ts';
import { button, expectAccessible, loaded, open, run, snapshot } from '../support/page.ts';
import { MODERN_KEYS, press, screenOf, stored } from '../support/play.ts';

const MOVEMENT = { rules: 'modern', kicks: 'srs', dropsByRow: true };
const CALM = { reducedMotion: 'reduce' } as const;

const says = (page, words) => expect.poll(() => page.locator('.well-status').textContent()).toContain(words);
const seedOf = async (page) => (await stored(page, 'jfso.practice')).drillSeed;
const piecesOf = ({ falling, next }) => [falling, ...next].map(({ kind }) => kind).join('');

async function startDrill(name) {
  const page = await open('', CALM);
  await button(page, 'Drills').click();
  await button(page, name).click();
  await expect.poll(() => screenOf(page)).toBe('playing');
  return page;
}

/** Makes the placements on the page, and on a copy of its game that finds the keys. */
async function type(page, world, placements) {
  for (const placement of placements) {
    const holds = pieceOf(world).kind !== placement.tile.kind;
    const keys = keysFor(world, { ...placement, holds });
    tapKeys(world, ...keys);
    await press(page, ...(holds ? ['KeyC'] : []), ...keys.map((action) => MODERN_KEYS[action]));
  }
}

async function takeNext(page) {
  const seed = await seedOf(page);
  await press(page, 'KeyN');
  await expect.poll(() => seedOf(page)).not.toBe(seed);
}

test('an opener is built for a record, a stray piece is named, and a reload comes back to the drill', async () => {
  const page = await startDrill(/^Openers, TKI 3/);
  await says(page, 'with a T-spin double');
  const seed = await seedOf(page);
  const { queue, placements } = dealForTarget(openerTarget('tki'), MOVEMENT, seed);
  await run(page, 500, 50);
  await type(page, startWorld({ rules: 'modern', seed, queue }), placements);
  await says(page, 'Built0:00.500Streak 1New best 0:00.500');
  expect((await stored(page, 'jfso.records')).drills['openers/tki'].value).toBe(500);

  await takeNext(page);
  const { kind } = (await snapshot(page)).falling;
  await press(page, 'ArrowLeft', 'Space');
  await says(page, `Off targetThe ${kind} does not go there.Streak 0`);
  await press(page, 'KeyU');
  await says(page, 'Build the shape');

  await press(page, 'KeyP');
  await button(page, 'Change').click();
  const field = page.getByLabel('a fumen or its link');
  await field.fill('v115@9gzh');
  await page.getByText('truncated or damaged').waitFor();
  await field.fill('v115@RhRpHeRpReAgH');
  await expectAccessible(page);
  await field.press('Enter');
  await expect.poll(() => screenOf(page)).toBe('playing');
  await press(page, 'KeyP');
  await page.reload();
  await loaded(page);
  await page.getByRole('heading', { name: 'Fumen' }).waitFor();
  await says(page, 'Build the shape');
});

test('perfect clears make a streak, which a hint ends', async () => {
  const page = await startDrill(/^Perfect clears, 3 pieces/);
  await says(page, 'Perfect clear possible');
  const world = startWorld({ rules: 'modern', ...dealForClear(CLEAR_PUZZLES.last3, MOVEMENT, await seedOf(page)) });
  await type(page, world, findPerfectClear(clearQuestion(world)).placements);
  await says(page, 'Perfect clearStreak 1New best 1');
  await takeNext(page);
  await says(page, '3 piecesStreak 1');
  await press(page, 'KeyH');
  await says(page, 'Streak 0Best 1');
  expect([await page.locator('.well-status text').count(), await page.locator('.hint-outline').count()]).toEqual([
    12, 1,
  ]);
  await button(page, 'Pause P').click();
  await button(page, 'Leave the drill').click();
  await expect.poll(() => page.workers()).toEqual([]);
});

test('in practice N draws the pattern anew, R repeats it, and the check follows each piece', async () => {
  const page = await open('?rules=modern&board=xxxxxx....&queue=IOOOOOOOOOOOO', CALM);
  await button(page, 'Practice').click();
  await button(page, 'Check for a perfect clear').click();
  await says(page, 'possible1 line, 1 piece');
  await press(page, 'KeyP', 'KeyX', 'Space');
  await says(page, 'No perfect clear');

  await button(page, 'Queue').click();
  const field = page.getByLabel('Pieces, starting');
  await field.fill('t, *p8');
  await field.press('Enter');
  await page.getByText('Character 5: p needs a number from 1 to 7.').waitFor();
  await field.fill('t, [^t]p5');
  await field.press('Enter');
  const deals = new Set();
  for (let deal = 0; deal < 4; deal++) {
    await press(page, 'KeyN');
    deals.add(piecesOf(await snapshot(page)));
  }
  const last = piecesOf(await snapshot(page));
  await press(page, 'Space', 'KeyR');
  expect([piecesOf(await snapshot(page)), deals.size > 1]).toEqual([last, true]);
  for (const deal of deals) expect(deal).toMatch(/^T[^T]{5}$/);
});
