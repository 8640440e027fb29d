import { expect, test } from 'vitest';
import { open, run, snapshot } from '../support/page.ts';
import { colOf, press, screenOf, started, withSettings } from '../support/play.ts';

const O_GAME = '?rules=modern&queue=OOOO';
const INSTANT = withSettings({ handling: { arr: 0 } });

/** A key as another layout would send it. */
async function pressAs(page, code, key) {
  const session = await page.context().newCDPSession(page);
  for (const type of ['keyDown', 'keyUp']) await session.send('Input.dispatchKeyEvent', { type, code, key });
}

test('a direction held through the countdown is already charged', async () => {
  const page = await open(`${O_GAME}&mode=sprint`, INSTANT);
  await page.keyboard.down('ArrowLeft');
  await press(page, 'Space');
  await run(page, 1480, 50);
  await press(page, 'Space');
  expect(await snapshot(page)).toMatchObject({ screen: 'ready', time: 0, pieces: 0 });
  await run(page, 20, 50);
  expect(await snapshot(page)).toMatchObject({ screen: 'playing', time: 0 });
  expect(await colOf(page)).toBe(0);
});

test('a direction held across a lock, or a pause, is already charged', async () => {
  const page = await started(O_GAME, INSTANT);
  await page.keyboard.down('ArrowRight');
  await run(page, 160);
  await press(page, 'Space');
  expect(await colOf(page)).toBe(8);
  await press(page, 'p', 'p', 'Space');
  expect(await colOf(page)).toBe(8);
});

test('tapping the opposite direction does not kill the held one', async () => {
  const page = await started(O_GAME, INSTANT);
  await page.keyboard.down('ArrowLeft');
  await run(page, 160);
  await press(page, 'ArrowRight');
  expect(await colOf(page)).toBe(1);
  await run(page, 160);
  expect(await colOf(page)).toBe(0);
});

test('keys inside one frame apply in the order pressed', async () => {
  const page = await started(O_GAME);
  await press(page, 'ArrowLeft', 'ArrowLeft', 'Space', 'ArrowRight', 'Space', 'ArrowLeft');
  expect((await snapshot(page)).board[19]).toBe('..OO.OO...');
  expect(await colOf(page)).toBe(3);
});

test('a key between two frames applies at its own time', async () => {
  const page = await started(O_GAME, INSTANT);
  await page.evaluate(() => window.clock.wait(10));
  await page.keyboard.down('ArrowLeft');
  await run(page, 149, 1000);
  expect(await colOf(page)).toBe(3);
  await run(page, 1);
  expect(await colOf(page)).toBe(0);
});

test('the operating system’s key repeat does nothing, and nor does the held key that started the game', async () => {
  const page = await open(O_GAME);
  for (const key of ['Space', 'ArrowLeft']) for (let i = 0; i < 4; i++) await page.keyboard.down(key);
  expect((await snapshot(page)).pieces).toBe(0);
  expect(await colOf(page)).toBe(3);
});

test('a key released while the window has no focus does not stay down', async () => {
  const page = await started(O_GAME);
  await page.keyboard.down('ArrowLeft');
  await page.evaluate(() => dispatchEvent(new Event('blur')));
  expect(await screenOf(page)).toBe('paused');
  await press(page, 'p');
  await run(page, 500);
  expect(await colOf(page)).toBe(3);
});

test('restarting ten times, and coming back from another page, does not double a move', async () => {
  const page = await started(O_GAME);
  await page.evaluate(() => location.assign('#/replays'));
  await page.locator('.play').waitFor({ state: 'detached' });
  await page.goBack();
  await page.locator('.play').waitFor();
  await run(page, 0);
  await page.locator('.play .screen').waitFor();
  await press(page, 'Enter', ...Array(10).fill('r'), 'ArrowLeft');
  expect(await colOf(page)).toBe(3);
});

test('a hard drop just after a piece locked by itself does not drop the next', async () => {
  const page = await started(O_GAME, withSettings({ handling: { softDrop: 0 } }));
  await press(page, 'ArrowDown');
  await run(page, 540, 50);
  await press(page, 'Space');
  expect((await snapshot(page)).pieces).toBe(1);
  await run(page, 80, 50);
  await press(page, 'Space');
  expect((await snapshot(page)).pieces).toBe(2);
});

test('rotating against a wall does not stop the fall, and the piece locks on the floor', async () => {
  const page = await started('?rules=modern&queue=I&level=9', INSTANT);
  await page.keyboard.down('ArrowLeft');
  for (let turns = 0; turns < 60 && (await snapshot(page)).pieces === 0; turns++) {
    await run(page, 80);
    await press(page, 'x');
  }
  const { pieces, board } = await snapshot(page);
  expect(pieces).toBe(1);
  expect(board[19]).toMatch(/^I/);
});

test('it plays the same on AZERTY and with Caps Lock on, and shows the printed keys', async () => {
  const qwerty = await started('?rules=modern&queue=TJ&seed=1');
  await press(qwerty, 'z', 'Space', 'a', 'c', 'p');

  const azerty = await started('?rules=modern&queue=TJ&seed=1');
  await pressAs(azerty, 'KeyZ', 'W');
  await press(azerty, 'Space');
  await pressAs(azerty, 'KeyA', 'Q');
  await pressAs(azerty, 'KeyC', 'C');
  await pressAs(azerty, 'KeyP', 'P');
  expect(await snapshot(azerty)).toEqual(await snapshot(qwerty));

  await azerty.getByRole('button', { name: 'Menu' }).click();
  expect(await azerty.locator('.keys-card').textContent()).toContain('Rotate leftWRotate 180°Q');
});

test('P follows the printed letter on Dvorak', async () => {
  const page = await started(O_GAME);
  await run(page, 100, 50);
  await pressAs(page, 'KeyR', 'p');
  expect(await snapshot(page)).toMatchObject({ screen: 'paused', time: 100 });
});

test('for a returning player, Ctrl turns the piece without blocking the other keys', async () => {
  const page = await started('?rules=modern&queue=T', { storage: { 'jfso.records': { version: 1 } } });
  await page.keyboard.down('Control');
  await press(page, 'ArrowRight', 'Space');
  expect((await snapshot(page)).board.slice(17)).toEqual(['.....T....', '....TT....', '.....T....']);
});

test('keys still on their way at game over do not dismiss the results; then the menus work by keyboard', async () => {
  const page = await started('?rules=modern&seed=1');
  await press(page, ...Array(16).fill('Space'), 'ArrowDown', 'Space', 'Enter');
  expect(await screenOf(page)).toBe('over');
  await run(page, 700);
  await page.getByRole('button', { name: 'Menu' }).focus();
  await press(page, 'Enter');
  await page.locator('.ready').waitFor();
  await press(page, 'ArrowDown', 'ArrowUp', 'Enter', 'Space');
  await page.locator('.count').waitFor();
  expect(page.url()).toMatch(/mode=(sprint|ultra)/);
});

test('Space starts a game however often the mouse has opened the settings', async () => {
  const page = await open('?rules=modern');
  for (let i = 0; i < 2; i++) {
    await page.getByRole('button', { name: 'Settings' }).click();
    await page.getByRole('dialog').waitFor();
    await press(page, 'Escape');
    await page.locator('dialog').waitFor({ state: 'detached' });
  }
  await press(page, 'Space');
  expect(await screenOf(page)).toBe('playing');
});

test('with no countdown a sprint starts at once; topped out, it shows its lines, and Escape leaves it', async () => {
  const page = await started('?rules=modern&mode=sprint', withSettings({ countdown: 'none' }));
  expect(await screenOf(page)).toBe('playing');
  while ((await screenOf(page)) === 'playing') await press(page, 'Space');
  await run(page, 1000);
  expect(await page.locator('.result').textContent()).toBe('0/40');
  await press(page, 'Escape');
  expect(await screenOf(page)).toBe('ready');
});
