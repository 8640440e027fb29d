import { readFileSync } from 'node:fs';
import { decoder } from 'tetris-fumen';
import { expect, test } from 'vitest';
import { buildMatchTimeline } from '../../../../src/engine/match/timeline.ts';
import { runAtOnce } from '../../../../src/engine/replay/job.ts';
import { snapshotOf } from '../../../../src/engine/snapshot.ts';
import { readFumen } from '../../../../src/pages/play/practice/fumen.ts';
import { MAX_FUMEN_PAGES, writeGameFumen } from '../../../../src/pages/replays/review/game-fumen.ts';
import { createMatchPlayer } from '../../../../src/session/match-player.ts';
import { createReplayPlayer } from '../../../../src/session/replay-player.ts';
import { recordedGame, timelineOf } from '../../../storage/replays/games.ts';
import { typedGame } from './games.ts';

const playerOf = (replay) => createReplayPlayer(timelineOf(replay));
const rowsOf = (field) =>
  field.str({ reduced: false, garbage: false }).replaceAll('_', '.').replaceAll('X', '#').split('\n').slice(-20);

/** The board at each number of pieces, as the viewer shows it. */
function boardsOf(player, seat = 0) {
  const boards = [];
  for (const { timeMs, entries } of player.timeline.pieces) {
    const { pieces, board } = snapshotOf(player.boardsAt(timeMs, entries).worlds[seat]);
    boards[pieces] ??= board;
  }
  return boards;
}

function afterPiece({ field, operation }) {
  expect(field.canLock(operation)).toBe(true);
  field.fill(operation);
  field.clearLine();
  return rowsOf(field);
}

test.each(['modern', 'neon', 'classic'])(
  'each page of a %s game has its board, and its piece gives the next',
  (rules) => {
    const player = playerOf(recordedGame({ rules, seed: 4 }, rules === 'modern' ? 20_000 : 40_000).replay);
    const boards = boardsOf(player);
    const pages = decoder.decode(runAtOnce(writeGameFumen(player, 0, 0)).code);
    expect(pages.length).toBeGreaterThan(14);
    expect(pages.map(({ field }) => rowsOf(field))).toEqual(boards.slice(0, -1));
    expect(pages.map(afterPiece)).toEqual(boards.slice(1));
  },
);

test('a seat of a match has its garbage, and practice reads it', () => {
  const replay = JSON.parse(readFileSync('tests/samples/match-v1.json', 'utf8'));
  const player = createMatchPlayer(runAtOnce(buildMatchTimeline(replay)));
  const boards = boardsOf(player, 1).slice(0, -1);
  const { code } = runAtOnce(writeGameFumen(player, 1, 0));
  expect(boards.at(-1).join()).toContain('#####');
  expect(decoder.decode(code).map(({ field }) => rowsOf(field))).toEqual(boards);
  expect(readFumen(code).pageCount).toBe(boards.length);
});

test('a game that is too long gives the pages from the piece shown, or its last ones', () => {
  const player = playerOf(typedGame({ mode: 'zen' }, Array(MAX_FUMEN_PAGES + 30).fill('')));
  const { code, ...span } = runAtOnce(writeGameFumen(player, 0, 7));
  const { timeMs, entries } = player.timeline.pieces[7];
  const { board } = snapshotOf(player.boardsAt(timeMs, entries).worlds[0]);
  expect([span, readFumen(code).pageCount]).toEqual([{ first: 7, end: 1007 }, MAX_FUMEN_PAGES]);
  expect(readFumen(code).positionAt(0).board).toEqual(board.filter((row) => /\w/.test(row)));
  expect(runAtOnce(writeGameFumen(player, 0, 500))).toMatchObject({ first: 30, end: 1030 });
});

test('a game with no piece gives its board', () => {
  const { code } = runAtOnce(writeGameFumen(playerOf(typedGame({ board: ['####.#####'] }, [])), 0, 0));
  expect(decoder.decode(code).map(({ field }) => rowsOf(field).at(-1))).toEqual(['####.#####']);
});
