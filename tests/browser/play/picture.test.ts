import { expect, test } from 'vitest';
import { DESKTOP, draw, PHONE, run, screenshot, snapshot } from '../support/page.ts';
import { press, started, wellOf, withSettings } from '../support/play.ts';

const SHARP = withSettings({ quality: 'high', ghost: false });
const FULL_BOARD = Array(17).fill('IJLOSTZIJ.').join('/');
const lightOf = ([red, green, blue]) => red + green + blue;

/** Two O pieces on the floor: JF in columns 0-1, and So in columns 8-9. */
async function twoPieces(options) {
  const page = await started('?rules=modern&queue=OOI', { ...SHARP, ...options });
  await press(page, ...Array(4).fill('ArrowLeft'), 'Space', ...Array(4).fill('ArrowRight'), 'Space');
  await run(page, 1500);
  return page;
}

/** Whether each point of a grid over the block's face is lit as a letter is. */
function letteringOf(picture, [x, y], cellPx) {
  const steps = Array.from({ length: 13 }, (_, index) => ((index - 6) / 6) * 0.3 * cellPx);
  return steps.flatMap((down) => steps.map((across) => picture.at(x + across, y + down)[2] > 130));
}

const shareOf = (flags) => flags.filter(Boolean).length / flags.length;

async function labelsOf(page, scale) {
  const picture = await screenshot(page);
  const well = await wellOf(page);
  const [jf, jfAgain, so] = [0, 1, 9].map((col) =>
    letteringOf(
      picture,
      well(19, col).map((px) => px * scale),
      well.cell * scale,
    ),
  );
  return {
    ink: shareOf(jf),
    sameDiffer: shareOf(jf.map((isLit, index) => isLit !== jfAgain[index])),
    othersDiffer: shareOf(jf.map((isLit, index) => isLit !== so[index])),
  };
}

function expectLegible({ ink, sameDiffer, othersDiffer }) {
  expect(ink).toBeGreaterThan(0.15);
  expect(ink).toBeLessThan(0.6);
  expect(sameDiffer).toBeLessThan(0.03);
  expect(othersDiffer).toBeGreaterThan(0.2);
}

test('a halo lights the space outside a block, and fades', async () => {
  const page = await twoPieces(DESKTOP);
  const picture = await screenshot(page);
  const well = await wellOf(page);
  const [near, far, away] = [1.58, 1.75, 4.75].map((col) => lightOf(picture.at(...well(18, col))));
  expect(near).toBeGreaterThan(away + 40);
  expect(far).toBeLessThan(near);
});

test.each([
  ['a desktop', DESKTOP, 1],
  ['a phone', PHONE, 2],
])('a JF block differs from a So block on %s', async (_, device, scale) => {
  expectLegible(await labelsOf(await twoPieces(device), scale));
});

test('a paused game shows no block', async () => {
  const page = await twoPieces({});
  await press(page, 'p');
  expect(await labelsOf(page, 1)).toMatchObject({ ink: 0, othersDiffer: 0 });
});

test('the canvas follows the pixel ratio, and a window shrunk to nothing and back', async () => {
  const page = await twoPieces({});
  const before = await snapshot(page);
  const canvasSize = async () => {
    await draw(page);
    return page.locator('main > canvas').evaluate(({ width, height }) => [width, height]);
  };
  await page.evaluate(() => Object.assign(document.getElementById('app').style, { width: 0, height: 0 }));
  await expect.poll(canvasSize).toEqual([1, 1]);
  await page.evaluate(() => Object.assign(document.getElementById('app').style, { width: '', height: '' }));
  await expect.poll(canvasSize).toEqual([800, 500]);
  expectLegible(await labelsOf(page, 1));

  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setDeviceMetricsOverride', {
    width: 800,
    height: 500,
    deviceScaleFactor: 2,
    mobile: false,
  });
  await expect.poll(canvasSize).toEqual([1600, 1000]);
  expect(await snapshot(page)).toEqual(before);
});

test('a lost context pauses the game, and the picture comes back with its labels', async () => {
  const page = await twoPieces({});
  const before = await snapshot(page);
  await page.evaluate(() => {
    window.loser = document.querySelector('main > canvas').getContext('webgl2').getExtension('WEBGL_lose_context');
    window.loser.loseContext();
  });
  await page.getByText('graphics context was lost').waitFor();
  await run(page, 2000);
  expect(await snapshot(page)).toEqual({ ...before, screen: 'paused' });

  await page.evaluate(() => window.loser.restoreContext());
  await page.getByText('graphics context was lost').waitFor({ state: 'detached' });
  await press(page, 'p');
  expectLegible(await labelsOf(page, 1));
});

test('the cheapest quality still shows the scenery and the labels', async () => {
  const page = await twoPieces();
  const live = await screenshot(page);
  await page.evaluate(() => {
    localStorage.setItem('jfso.settings', JSON.stringify({ version: 1, quality: 'medium', ghost: false }));
    dispatchEvent(new StorageEvent('storage', { key: 'jfso.settings' }));
  });
  const frozen = await screenshot(page);
  const horizon = [20, 335];
  expect(lightOf(live.at(...horizon))).toBeGreaterThan(60);
  expect(Math.abs(lightOf(frozen.at(...horizon)) - lightOf(live.at(...horizon)))).toBeLessThan(20);
  expectLegible(await labelsOf(page, 1));
});

/** The index count of each draw call in one frame, and its uploads. */
function frameOf(page, ms = 1) {
  return page.evaluate((ms) => {
    Object.assign(window.gpu, { draws: 0, uploads: 0, lastCounts: [] });
    window.clock.frame(ms, false);
    return {
      draws: window.gpu.draws,
      quads: window.gpu.lastCounts.map((count) => count / 6),
      uploads: window.gpu.uploads,
    };
  }, ms);
}

test('one call draws every block, and a frame makes at most five, however full the board', async () => {
  const page = await started(`?rules=modern&queue=OTI&board=${FULL_BOARD}`, withSettings({ quality: 'high' }));
  await press(page, 'c', 'ArrowLeft', 'ArrowLeft', 'ArrowLeft', 'Space');
  const { blocks } = await snapshot(page);
  await run(page, 20);
  const { draws, quads } = await frameOf(page, 17);
  const [falling, ghost, held, previews] = [4, 4, 4, 20];
  expect(blocks).toHaveLength(157);
  // The backdrop is shaded off screen, and copied.
  expect(draws).toBe(5);
  expect(quads).toContain(blocks.length + falling + ghost + held + previews);
});

test('a frame in which nothing happens uploads nothing, and a key shows in the very next one', async () => {
  const page = await started('?rules=modern&queue=O', SHARP);
  await run(page, 100);
  expect((await frameOf(page)).uploads).toBe(0);
  const well = await wellOf(page);
  const before = await screenshot(page);
  await press(page, 'ArrowLeft');
  const after = await screenshot(page);
  const spot = well(0, 2.6);
  expect(lightOf(after.at(...spot))).toBeGreaterThan(lightOf(before.at(...spot)) + 150);
  await press(page, 'ArrowLeft');
  expect((await frameOf(page)).uploads).toBeGreaterThan(0);
  expect((await frameOf(page)).uploads).toBe(0);
});

test('a paused game stops drawing within two seconds, and goes on where it stopped', async () => {
  const page = await twoPieces({});
  await press(page, 'p');
  await run(page, 500);
  expect((await frameOf(page, 17)).draws).toBeGreaterThan(0);
  await run(page, 1400);
  await page.evaluate(() => Object.assign(window.gpu, { draws: 0 }));
  await run(page, 1000);
  expect(await page.evaluate(() => window.gpu.draws)).toBe(0);
  await press(page, 'p');
  expectLegible(await labelsOf(page, 1));
});

test('on Medium, a frame in which nothing moves draws nothing, and the frame still reddens near the top', async () => {
  const redOf = async (rows) => {
    const board = Array(rows).fill('xxxxxxxxx.').join('/');
    const page = await started(`?rules=modern&board=${board}`, withSettings({ quality: 'medium' }));
    await screenshot(page);
    await run(page, 700);
    expect((await frameOf(page, 17)).draws).toBe(0);
    return (await screenshot(page)).at(...(await wellOf(page))(1, -0.8))[0];
  };
  expect(await redOf(17)).toBeGreaterThan((await redOf(2)) + 30);
});

test('with reduced motion, the ready screen holds still and a clear makes no effect', async () => {
  const page = await started('?rules=modern&queue=O&board=xxxx..xxxx', { ...SHARP, reducedMotion: 'reduce' });
  await press(page, 'Space');
  expect((await frameOf(page)).draws).toBe(3);
  await press(page, 'p');
  await page.getByRole('button', { name: 'Menu' }).click();
  await page.getByRole('button', { name: 'Leave it' }).click();
  const canvasNow = () =>
    page.$eval('.stage canvas', (canvas) => {
      window.clock.frame(0);
      return canvas.toDataURL();
    });
  // The title screen's last piece may have only just locked.
  await run(page, 1000);
  const before = await canvasNow();
  await run(page, 2000);
  expect((await canvasNow()) === before).toBe(true);
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await run(page, 2000);
  expect((await canvasNow()) === before).toBe(false);
});
