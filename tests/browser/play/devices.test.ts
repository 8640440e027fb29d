import { expect, test } from 'vitest';
import { open, PHONE, run, snapshot } from '../support/page.ts';
import { colOf, FAKE_PAD, screenOf, stored, wellOf, withSettings } from '../support/play.ts';

const [A, B, LB, START, UP, DOWN, LEFT, RIGHT] = [0, 1, 4, 9, 12, 13, 14, 15];
const LANDSCAPE = { ...PHONE, viewport: { width: 640, height: 360 } };

/** A finger on the real touch screen: down at the first point, through the others, and up. */
async function fingerOf(page) {
  const session = await page.context().newCDPSession(page);
  await page.evaluate(() => {
    for (const type of ['pointerdown', 'pointermove', 'pointerup']) {
      addEventListener(type, () => window.heard?.(), true);
    }
  });
  // Chromium holds a move back until its next real frame, so each event is waited for.
  async function send(type, points) {
    await page.evaluate(() => {
      window.hearing = new Promise((resolve) => Object.assign(window, { heard: resolve }));
    });
    await session.send('Input.dispatchTouchEvent', { type, touchPoints: points.map(([x, y]) => ({ x, y })) });
    await page.evaluate(() => window.hearing);
  }
  return async (points, stepMs) => {
    for (const [index, point] of points.entries()) {
      await send(index === 0 ? 'touchStart' : 'touchMove', [point]);
      await run(page, stepMs);
    }
    await send('touchEnd', []);
  };
}

test.each([
  ['portrait', PHONE],
  ['landscape', LANDSCAPE],
])('a finger drags, taps and flicks a piece into a line clear, in %s', async (_, device) => {
  const page = await open('?rules=modern&queue=OI&board=.xxxxxxxxx', { ...device, deviceScaleFactor: 1 });
  await page.getByRole('button', { name: 'Start' }).tap();
  const finger = await fingerOf(page);
  const stepPx = Math.max((await wellOf(page)).cell, 22);
  const at = (across, down) => [device.viewport.width * 0.6 + across * stepPx, 150 + down * stepPx];

  await finger([at(0, 3), at(0, 1.5), at(0, 0)], 16);
  expect(await snapshot(page)).toMatchObject({ held: { kind: 'O' }, falling: { kind: 'I' } });
  await finger([at(0, 0)], 50);
  await finger([at(0, 0), at(-2.2, 0), at(-5.4, 0)], 120);
  expect(await colOf(page)).toBe(0);
  await finger([at(0, 0), at(0.3, 2), at(0.6, 4)], 16);
  expect(await snapshot(page)).toMatchObject({ lines: 1, pieces: 1 });

  await page.getByRole('button', { name: 'Pause' }).tap();
  await page.getByRole('button', { name: 'Resume' }).tap();
  expect(await screenOf(page)).toBe('playing');
});

test('a touch button repeats while it is held, as a key does', async () => {
  const page = await open('?rules=modern&queue=O', { ...PHONE, ...withSettings({ touchButtons: true }) });
  await page.getByRole('button', { name: 'Start' }).tap();
  const { x, y } = await page.getByRole('button', { name: 'Right', exact: true }).boundingBox();
  await (await fingerOf(page))([[x + 20, y + 20]], 200);
  await run(page, 300);
  expect(await colOf(page)).toBe(7);
  await page.getByRole('button', { name: 'Hard drop' }).tap();
  expect((await snapshot(page)).board[19]).toBe('.......OO.');
});

async function withPad(query) {
  const page = await open(query, { prepare: FAKE_PAD.prepare });
  await FAKE_PAD.plug(page);
  return page;
}

test('a pad plugged in later starts, plays and pauses a game', async () => {
  const page = await withPad('?rules=modern&queue=OI&board=.xxxxxxxxx');
  await FAKE_PAD.tap(page, A, LB, B);
  await FAKE_PAD.hold(page, [LEFT], 400);
  await FAKE_PAD.hold(page, [], 100);
  await FAKE_PAD.tap(page, UP, START);
  expect(await snapshot(page)).toMatchObject({ screen: 'paused', lines: 1, held: { kind: 'O' } });
  await FAKE_PAD.tap(page, DOWN, DOWN, A);
  expect(await snapshot(page)).toMatchObject({ screen: 'playing', lines: 0 });
});

test.each([
  ['through the diagonals', [[LEFT], [LEFT, UP], [UP], [UP, RIGHT], [RIGHT]]],
  ['with gaps', [[LEFT], [], [UP], [], [RIGHT]]],
])('rolling the d-pad from left to right %s never hard-drops', async (_, roll) => {
  const page = await withPad('?rules=modern&queue=O');
  await FAKE_PAD.tap(page, START);
  for (const buttons of roll) await FAKE_PAD.hold(page, buttons);
  await FAKE_PAD.hold(page, [], 300);
  expect((await snapshot(page)).pieces).toBe(0);
  expect(await colOf(page)).toBe(4);
});

test('a pad pulled out pauses the game and lets go of its buttons', async () => {
  const page = await withPad('?rules=modern&queue=O');
  await FAKE_PAD.tap(page, A);
  await FAKE_PAD.hold(page, [LEFT]);
  await page.evaluate(() => Object.assign(window, { pad: null }));
  await run(page, 16);
  await page.getByText('gamepad was disconnected').waitFor();
  expect(await screenOf(page)).toBe('paused');
  await page.keyboard.press('p');
  await run(page, 400);
  expect(await colOf(page)).toBe(3);
});

test('a pad alone opens the settings, moves a slider, rebinds a button and closes them', async () => {
  const page = await withPad('');
  const isFocused = (locator) => locator.evaluate((element) => element === document.activeElement);
  async function moveTo(locator, ...directions) {
    await locator.waitFor();
    for (const direction of directions) {
      for (let i = 0; i < 6 && !(await isFocused(locator)); i++) await FAKE_PAD.tap(page, direction);
    }
    expect(await isFocused(locator)).toBe(true);
  }

  await moveTo(page.getByRole('button', { name: 'Settings' }), UP, RIGHT);
  await FAKE_PAD.tap(page, A);
  await page.getByRole('dialog').waitFor();
  await FAKE_PAD.tap(page, DOWN);
  await moveTo(page.getByRole('button', { name: 'Handling', exact: true }), LEFT);
  await moveTo(page.getByRole('slider', { name: 'DAS', exact: true }), DOWN);
  await FAKE_PAD.tap(page, LEFT, LEFT);
  expect((await stored(page, 'jfso.settings')).handling.das).toBe(148);

  await page.getByRole('button', { name: 'Controls' }).focus();
  await FAKE_PAD.tap(page, A);
  await page.getByRole('button', { name: 'Add a key for Left' }).focus();
  await FAKE_PAD.tap(page, A, LB, B);
  await page.getByRole('dialog').waitFor({ state: 'detached' });
  expect((await stored(page, 'jfso.settings')).bindings.neon.left).toEqual(['ArrowLeft', 'Pad14', 'Pad4']);
});

test('a pad alone starts the sound', async () => {
  const page = await withPad('?rules=modern');
  await page.evaluate(() => {
    window.AudioContext = class extends AudioContext {
      constructor(options) {
        super(options);
        window.audio = this;
      }
    };
  });
  await FAKE_PAD.tap(page, START);
  await expect.poll(() => page.evaluate(() => window.audio?.state)).toBe('running');
});
