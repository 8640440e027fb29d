import { expect, test } from 'vitest';
import { createGame, playReplay } from '../../src/engine/index.ts';
import { readLink, writeLink } from '../../src/pages/play/link.ts';
import { LINK_ROUTE, readReplayLink, writeReplayLink } from '../../src/storage/replays/replay-link.ts';
import { drop, RULES, rows, stackOf } from './support/play.ts';

const board = ['####..####', ...rows(6, '##########')];

test('a full row is refused unless it is asked for', () => {
  expect(() => createGame({ board })).toThrow('Bad option "board": row 2 is full');
  expect(readLink('?board=xxxxxxxxxx').problems).toMatchObject([{ parameter: 'board' }]);
});

test.each(RULES)('in %s, full rows stay until the first piece locks, and then count for nothing', (rules) => {
  const game = createGame({ rules, board, fullRows: true, queue: 'O' });
  expect(stackOf(game)).toEqual(board);
  expect(stackOf(drop(game))).toEqual(['....OO....']);
  expect(game.snapshot()).toMatchObject({ lines: 1, lastClear: { lines: 1 } });
});

test('full rows are carried by a replay, its link and a link to the position', () => {
  const game = drop(createGame({ board, fullRows: true }));
  const link = writeReplayLink({ replay: game.replay(), playedAt: 0, assisted: true });
  expect(playReplay(readReplayLink(link.slice(LINK_ROUTE.length)).replay).snapshot()).toEqual(game.snapshot());
  expect([game.replay().version, createGame().replay().version]).toEqual([2, 1]);
  expect(readLink(writeLink('', { board, fullRows: true }))).toEqual({ game: { board, fullRows: true }, problems: [] });
});
