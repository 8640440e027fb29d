import { expect, test } from 'vitest';
import { startRound } from '../../../src/engine/match/round.ts';
import { matchSnapshotOf } from '../../../src/engine/match/snapshot.ts';
import { attackOf } from '../../../src/engine/world.ts';
import { arePeopleOut } from '../../../src/pages/versus/match-screens.ts';
import { isDecided, shownOrder, takenOverSeries } from '../../../src/pages/versus/series.ts';
import { resumeMatch, SUSPENDED_FORMAT, suspendedOf } from '../../../src/pages/versus/suspended.ts';
import { readBySchema } from '../../../src/storage/schema.ts';
import { screensWith, storesWith } from './support.ts';

function reloaded({ screens }) {
  const text = JSON.stringify({ version: 1, match: suspendedOf(screens.current.value) });
  const next = screensWith();
  next.screens.load(resumeMatch(readBySchema(SUSPENDED_FORMAT, JSON.parse(text)).value.match));
  return next;
}

test('a round stays at time 0 through its countdown', () => {
  const { screens, wait, step, match } = screensWith();
  screens.start(0);
  wait(1490);
  expect([step(), screens.current.value.count, match().round.state.timeMs]).toEqual(['countdown', 1, 0]);
  wait(110);
  expect([step(), match().round.state.timeMs]).toEqual(['playing', 100]);
});

test('rounds go on until one player has won enough, and a rematch starts from nothing', () => {
  const { proceed, topOut, wins, match, stored } = screensWith({ opponent: 'person', firstTo: 2 });
  const scores = [[0], [1], [0, 1], [1]].map((losers) => {
    proceed();
    topOut(...losers);
    return [...wins(), isDecided(match().series)];
  });
  expect(scores).toEqual([
    [0, 1, false],
    [1, 1, false],
    [1, 1, false],
    [2, 1, true],
  ]);
  proceed();
  expect([wins(), match().series.roundNumber]).toEqual([[0, 0], 1]);
  expect(stored.map(({ round }) => round.worlds[0].options.seed)).toEqual([1, 2, 3, 4]);
});

test('each person plays with their own handling and handicap', () => {
  const people = [{ handling: { das: 50 } }, { handling: { das: 200 } }];
  const { proceed, match } = screensWith({ opponent: 'person', handicaps: [150, 40], people });
  proceed();
  expect(match().round.worlds.map((world) => [world.state.tuning.handling.das, attackOf(world).percent])).toEqual([
    [50, 150],
    [200, 40],
  ]);
});

test('a pause stops the clock, and two people get a countdown after it', () => {
  for (const [opponent, after] of [
    ['bot', 'playing'],
    ['person', 'countdown'],
  ]) {
    const { screens, proceed, wait, step, match } = screensWith({ opponent });
    proceed();
    screens.pause(wait(400));
    screens.proceed(wait(5000));
    expect([step(), match().round.state.timeMs]).toEqual([after, 500]);
  }
});

test('a round that is given up is stored once, and its bots are ended', () => {
  const { screens, proceed, wait, stored, bots, topOut, match, step } = screensWith({ bots: 3 });
  proceed();
  topOut(0);
  expect([step(), arePeopleOut(match()), bots.size]).toEqual(['playing', true, 3]);
  proceed();
  expect([match().series.roundNumber, stored.length, bots.size]).toEqual([2, 1, 3]);
  screens.pause(wait(10));
  screens.quit();
  screens.quit();
  expect([stored.length, bots.size]).toEqual([2, 0]);
});

test('a paused match comes back from storage as it was, with its score', () => {
  const first = screensWith({ firstTo: 3 });
  first.proceed();
  first.topOut(0);
  first.proceed();
  first.screens.pause(first.wait(20_000));
  const next = reloaded(first);
  expect([next.step(), next.wins()]).toEqual(['paused', [0, 1]]);
  expect(matchSnapshotOf(next.match().round)).toEqual(matchSnapshotOf(first.match().round));
});

test('between rounds a match comes back at its result, which counts once; a decided one does not come back', () => {
  const first = screensWith();
  first.proceed();
  first.topOut(0);
  const next = reloaded(first);
  expect([next.step(), next.bots.size]).toEqual(['over', 0]);
  next.proceed();
  expect([next.wins(), next.stored]).toEqual([[0, 1], []]);
  next.topOut(0);
  expect(suspendedOf(next.screens.current.value)).toBeUndefined();
});

test('a seat that is taken over is shown first, and takes the person’s keys and handling', () => {
  const { screens, wait, topOut, match, profiles } = screensWith();
  const round = startRound({ players: [{}, { handling: { das: 1 } }] });
  screens.start(0, { series: takenOverSeries(storesWith().setUp.value, 2, 1), round, playedAt: 0 });
  wait(1600);
  topOut(0);
  expect(round.worlds[1].state.tuning.handling).toEqual(profiles.alone.handling());
  expect([shownOrder(match().series), matchSnapshotOf(round).winner, isDecided(match().series)]).toEqual([
    [1, 0],
    0,
    true,
  ]);
});
