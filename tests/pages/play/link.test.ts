import { expect, test } from 'vitest';
import { mendBoard, readLink, writeLink } from '../../../src/pages/play/link.ts';

test('a link sets up a game, whatever its letter case, spaces and other parameters', () => {
  expect(readLink('?Rules=MODERN&mode=+sprint&seed=-7&level=3&queue=tio&board=/X.t......./&utm=1&held=')).toEqual({
    game: { rules: 'modern', mode: 'sprint', seed: -7, level: 3, queue: 'TIO', board: ['#.T.......'] },
    problems: [],
  });
});

test.each([
  ['seed', '1.5'],
  ['seed', '0x10'],
  ['seed', '99999999999999999999'],
  ['level', '0'],
  ['sprintLines', '1001'],
  ['cheeseRows', 'many'],
  ['rules', 'constructor'],
  ['board', 'xxxxxxxxxx'],
  ['held', 'TT'],
])('%s=%s is named, and left out', (parameter, value) => {
  expect(readLink(`?mode=zen&${parameter}=${value}`)).toMatchObject({
    game: { mode: 'zen' },
    problems: [{ parameter }],
  });
});

test('a written link reads back, and keeps the parameters that are not the game’s', () => {
  const game = { rules: 'classic', seed: 0, board: ['#.........', '##I.......'] };
  const query = writeLink('?RULES=neon&lang=fr', game);
  expect(query).toBe('?rules=classic&seed=0&lang=fr&board=x........./xxI.......');
  expect(readLink(query).game).toEqual(game);
  expect(writeLink('?seed=1', {})).toBe('');
});

test.each([
  ['/?board=##......../#########.&seed=1', '/?board=xx......../xxxxxxxxx.&seed=1'],
  ['/?board=#.........#/lab', '/?board=x.........#/lab'],
  ['/?board=x.........#/', '/?board=x.........#/'],
  ['/?board=x.........#/replays/12', '/?board=x.........#/replays/12'],
  ['/?seed=1#/replays', '/?seed=1#/replays'],
])('the address %s is mended to %s', (address, mended) => {
  expect(mendBoard(address)).toBe(mended);
});
