import { expect, test } from 'vitest';
import { decide } from '../../../src/bot/decide.ts';
import { hintOf, hintQuestion } from '../../../src/bot/hint.ts';
import { playReplay } from '../../../src/engine/index.ts';
import { startWorld } from '../../../src/engine/start.ts';
import { writeFumen } from '../../../src/pages/play/practice/fumen.ts';
import { stackOf } from '../../engine/support/play.ts';
import { downloadBy, storedGames } from '../support/library.ts';
import { button, expectAccessible, loaded, open, PHONE, run, snapshot } from '../support/page.ts';
import { FAKE_PAD, press, screenOf, started, stored, wellOf } from '../support/play.ts';

async function stack(page) {
  const shown = await snapshot(page);
  return stackOf({ snapshot: () => shown });
}

async function practise(page) {
  await button(page, 'Practice').click();
  await page.locator('.board-editor').waitFor();
  // The stage has made room for the panel once a frame has seen its new size.
  await expect
    .poll(async () =>
      run(page, 0).then(() =>
        page.evaluate(() => {
          const canvas = document.querySelector('canvas');
          return canvas.width === canvas.clientWidth && canvas.height === canvas.clientHeight;
        }),
      ),
    )
    .toBe(true);
}

test('undo reaches back before practice began, redo returns, and the kept line is a replay but no record', async () => {
  const page = await started('?rules=modern&seed=3', { reducedMotion: 'reduce' });
  const seen = [];
  const place = async (...keys) => {
    await run(page, 100, 50);
    await press(page, ...keys, 'Space');
    seen.push(await snapshot(page));
  };
  await place('ArrowLeft');
  await place('KeyX');
  await press(page, 'KeyP');
  await practise(page);
  await press(page, 'KeyP');
  await place('ArrowRight');
  for (const [key, index] of [
    ['KeyU', 1],
    ['KeyU', 0],
    ['KeyY', 1],
    ['KeyY', 2],
    ['KeyY', 2],
    ['KeyU', 1],
  ]) {
    await press(page, key);
    expect(await snapshot(page)).toEqual(seen[index]);
  }

  await press(page, 'KeyG');
  await run(page, 3000, 30);
  expect((await snapshot(page)).falling).toEqual(seen[1].falling);
  await press(page, 'KeyH');
  const queue = [seen[1].falling, ...seen[1].next].map((piece) => piece.kind).join('');
  const world = startWorld({ rules: 'modern', board: seen[1].board, queue });
  const { kind, turn, row, col } = hintOf(world, decide(hintQuestion(world)));
  const cells = world.rules.shapes[kind][turn];
  const at = await wellOf(page);
  const [x, y] = at(row + Math.min(...cells.map((cell) => cell.row)), col + Math.min(...cells.map((cell) => cell.col)));
  const outline = await page.locator('.hint-outline path').boundingBox();
  expect(Math.hypot(outline.x + at.cell / 2 - x, outline.y + at.cell / 2 - y)).toBeLessThan(at.cell / 2);

  while ((await screenOf(page)) === 'playing') await press(page, 'Space');
  const { screen: _, ...ended } = await snapshot(page);
  await expect
    .poll(() => storedGames(page))
    .toMatchObject([
      { assisted: false, result: { pieces: 2 } },
      { assisted: true, result: { pieces: ended.pieces } },
    ]);
  await button(page, 'Leave practice').click();
  await page.getByRole('link', { name: 'Replays' }).click();
  expect(playReplay(JSON.parse((await downloadBy(page, 'Export')).text)).snapshot()).toEqual(ended);
  expect((await stored(page, 'jfso.records')).bests['modern/marathon'].score).toBe(seen[1].score);
});

test('a position is painted, given a queue, and carried by a fumen and a link', async () => {
  const page = await open('?rules=modern', { permissions: ['clipboard-read', 'clipboard-write'] });
  await practise(page);
  const at = await wellOf(page);
  await page.mouse.move(...at(19, 0));
  await page.mouse.down();
  await page.mouse.move(...at(19, 9));
  await page.mouse.up();
  await page.getByText('A row must keep at least one gap').waitFor();
  await button(page, 'T').click();
  await page.locator('.board-editor').focus();
  await press(page, 'ArrowUp', 'ArrowLeft', 'Enter');
  expect(await stack(page)).toEqual(['........T.', '#########.']);
  await press(page, 'Control+z', 'Control+z');
  expect(await stack(page)).toEqual([]);
  await press(page, 'Control+y');
  await expectAccessible(page);

  await button(page, 'Queue').click();
  await page.getByRole('textbox').fill('ix');
  await button(page, 'Apply').click();
  await page.getByText('does not belong there').waitFor();
  await page.getByRole('textbox').fill('i, o z s l j');
  await page.getByRole('group', { name: 'Hold' }).getByRole('button', { name: 'T' }).click();
  await expectAccessible(page);
  await button(page, 'Apply').click();
  const position = await snapshot(page);
  expect(position).toMatchObject({ falling: { kind: 'I' }, held: { kind: 'T' } });

  await button(page, 'Link').click();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  expect(await snapshot(await started(link))).toEqual({ ...position, screen: 'playing' });

  await button(page, 'Fumen').click();
  expect(await page.getByLabel('This position').inputValue()).toBe(
    writeFumen({ board: ['#########.'], queue: 'IOZSLJ', held: 'T' }),
  );
  await page.getByLabel('to import').fill('v115@9g');
  await button(page, 'Import').click();
  await page.getByText('truncated or damaged').waitFor();
  await page.getByLabel('to import').fill(writeFumen({ board: ['SS.....ZZ#'], queue: 'O', held: '' }));
  await button(page, 'Import').click();
  await press(page, 'KeyP', 'Space', 'KeyR');
  expect(await stack(page)).toEqual(['SS.....ZZ#']);
  await button(page, 'Leave practice').click();
  await button(page, 'Practice').waitFor();
});

test('practice works by touch and by pad', async () => {
  const page = await open('?rules=modern&queue=OO', { ...PHONE, deviceScaleFactor: 1, prepare: FAKE_PAD.prepare });
  await practise(page);
  await button(page, 'L').tap();
  await page.touchscreen.tap(...(await wellOf(page))(19, 0));
  expect(await stack(page)).toEqual(['L.........']);
  await expectAccessible(page);

  await FAKE_PAD.plug(page);
  await page.locator('.board-editor').focus();
  await FAKE_PAD.tap(page, 15, 0, 9, 12);
  expect(await stack(page)).toEqual(['....OO....', 'LL..OO....']);
  await FAKE_PAD.tap(page, 6);
  expect(await stack(page)).toEqual(['LL........']);
  await page.getByRole('button', { name: 'Redo' }).tap();
  expect((await snapshot(page)).pieces).toBe(1);
});

test('a double click, Back and a reload lose neither the paused game nor a painted board', async () => {
  const page = await started('?rules=modern', { reducedMotion: 'reduce' });
  await run(page, 100, 50);
  await press(page, 'Space', 'KeyP');
  const live = await snapshot(page);
  await button(page, 'Practice').dblclick({ delay: 100 });
  await page.locator('.board-editor').waitFor();
  expect(await snapshot(page)).toEqual(live);
  await page.locator('.board-editor').focus();
  await press(page, 'Enter');
  const { board } = await snapshot(page);
  expect(board[19][9]).toBe('#');

  await page.evaluate(() => (location.hash = '#/replays'));
  await expect.poll(() => page.getByRole('button', { name: 'Export' }).count()).toBe(1);
  await page.goBack();
  await page.locator('.play canvas').waitFor();
  await run(page, 0);
  await page.locator('.board-editor').waitFor();
  expect((await snapshot(page)).board).toEqual(board);
  await button(page, 'Leave practice').dblclick();
  await expect.poll(() => snapshot(page)).toEqual(live);

  await page.reload();
  await loaded(page);
  await expect.poll(() => snapshot(page)).toEqual(live);
  await button(page, 'Practice').click();
  await page.locator('.board-editor').waitFor();
  expect((await snapshot(page)).board).toEqual(board);
  await button(page, 'Leave practice').click();
  await button(page, 'Menu').click();
  await button(page, 'Practice').click();
  await page.locator('.board-editor').waitFor();
  expect((await snapshot(page)).board).toEqual(board);

  await press(page, 'KeyP');
  while ((await screenOf(page)) === 'playing') await press(page, 'Space');
  await page.getByRole('alert').getByText('Undo to go back a step, or restart.').waitFor();
  await button(page, /^Restart/).click();
  expect(await snapshot(page)).toMatchObject({ board, screen: 'playing' });
});
