import { expect, test } from 'vitest';
import { createGame } from '../../src/engine/index.ts';
import { resolveOptions } from '../../src/engine/options.ts';
import { categoryOf, readCategory } from '../../src/engine/rules/category.ts';
import { selectGames } from '../../src/pages/replays/ranking.ts';
import { keptRecords, mergeRecords } from '../../src/storage/merges.ts';
import { bestOf, drillBestOf, listBests, withBest, withDrillBest } from '../../src/storage/records.ts';
import { isBest, summaryOf } from '../../src/storage/replays/game.ts';
import { categoryName, headlineOf } from '../../src/ui/game-text.ts';

const timed = (time) => ({ time, score: 0, lines: 0, pieces: 0, playedAt: time });
const sprint = (sprintLines) => resolveOptions({ mode: 'sprint', sprintLines });

test.each([
  [{ mode: 'sprint' }, 'sprint', 'Sprint'],
  [{ mode: 'sprint', sprintLines: 1000, cheeseRows: 5 }, 'sprint-1000', 'Sprint\u00a01,000'],
  [{ mode: 'cheese', sprintLines: 20 }, 'cheese-18', 'Cheese\u00a018'],
  [{ mode: 'finesse', sprintLines: 20 }, 'finesse', 'Finesse'],
  [{ mode: 'zen', sprintLines: 20 }, 'zen', 'Zen'],
])('%j is in the category %s', (options, category, name) => {
  expect([categoryOf(options), categoryName(options), categoryOf(readCategory(category))]).toEqual([
    category,
    name,
    category,
  ]);
});

test('text that names no category is not read as one', () => {
  const texts = [
    '',
    'cheese',
    'cheese-0',
    'cheese-1001',
    'cheese-1.5',
    'sprint-40',
    'sprint-020',
    'zen-3',
    'constructor',
  ];
  expect(texts.filter(readCategory)).toEqual([]);
});

test('a short sprint leaves the record of 40 lines as it is, here and in a backup', () => {
  const mine = withBest({ bests: {} }, sprint(40), timed(50_000));
  const theirs = withBest({ bests: { 'neon/later-3': timed(1) } }, sprint(20), timed(20_000));
  const merged = mergeRecords(withBest(mine, sprint(20), timed(19_000)), theirs);
  expect(merged.bests).toEqual({
    'neon/sprint': timed(50_000),
    'neon/sprint-20': timed(19_000),
    'neon/later-3': timed(1),
  });
  expect(keptRecords(merged, theirs)).toEqual([['neon', 'sprint-20']]);
  expect(listBests(merged).map(({ category }) => categoryOf(category))).toEqual(['sprint-20', 'sprint']);
  expect(bestOf(merged, sprint(100))).toBeUndefined();
});

test('the list ranks and filters each size apart, and says how far a race came', () => {
  function listed(options, result) {
    const replay = createGame(options).replay();
    const game = {
      replay: { ...replay, result: { ...replay.result, ...result } },
      playedAt: 0,
      assisted: false,
      imported: false,
    };
    return summaryOf('id', game);
  }
  const [short, plain] = [20, 40].map((lines) => listed(sprint(lines), { phase: 'finished', time: 30_000 }));
  const records = withBest({ bests: {} }, sprint(40), timed(30_000));
  expect([isBest(records, short), isBest(records, plain)]).toEqual([false, true]);
  expect(selectGames([short, plain], { rules: 'all', mode: 'sprint', order: 'best' })).toEqual([plain]);

  const digs = [
    { cheeseLeft: 15, lines: 9 },
    { cheeseLeft: 11, lines: 8 },
  ].map((result) => listed({ mode: 'cheese' }, result));
  const ranked = selectGames([...digs, listed(sprint(100), { lines: 6 })], {
    rules: 'all',
    mode: 'all',
    order: 'best',
  });
  expect(ranked.map(headlineOf)).toEqual(['6/100', '7/18', '3/18']);
});

test('a drill keeps its lowest time or its highest streak, and a backup brings the better', () => {
  const recordsOf = (time, streak) =>
    withDrillBest(withDrillBest({ bests: {} }, 'time', { value: time, wins: 'lowest', playedAt: 0 }), 'streak', {
      value: streak,
      wins: 'highest',
      playedAt: 0,
    });
  const merged = mergeRecords(recordsOf(900, 2), recordsOf(950, 5));
  expect(['time', 'streak'].map((name) => drillBestOf(merged, name).value)).toEqual([900, 5]);
  expect(keptRecords(merged, recordsOf(950, 5))).toEqual([['time']]);
});
