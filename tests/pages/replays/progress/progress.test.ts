import 'fake-indexeddb/auto';
import { deleteDB } from 'idb';
import { expect, test } from 'vitest';
import { runAtOnce } from '../../../../src/engine/replay/job.ts';
import { seek } from '../../../../src/engine/replay/timeline.ts';
import { readListedGames } from '../../../../src/pages/replays/listed-games.ts';
import { figureOf } from '../../../../src/pages/replays/progress/figures.ts';
import { measureGames } from '../../../../src/pages/replays/progress/measure-games.ts';
import { bestPath, dotsPath, PLOT, scaleOf } from '../../../../src/pages/replays/progress/scale.ts';
import { groupGames, seriesOf } from '../../../../src/pages/replays/progress/series.ts';
import { readBackup } from '../../../../src/storage/backup.ts';
import { addGames, readGame } from '../../../../src/storage/replays/library.ts';
import { backupOf, recordedGame, timelineOf } from '../../../storage/replays/games.ts';

function sprint(seconds, changes = {}) {
  const result = { phase: 'finished', time: seconds * 1000, score: 1, lines: 40, pieces: 100 };
  return { id: `${seconds}`, rules: 'modern', mode: 'sprint', playedAt: 1, check: 'verified', result, ...changes };
}

const sprints = (...seconds) => seconds.map((one, index) => sprint(one, { playedAt: index + 1 }));
const inSeconds = (points, name) => points.map((point) => point[name] / 1000);
const TIME = figureOf('result', 'sprint');

test('games are grouped as records are, and only those that could set one are charted', () => {
  const cutShort = { phase: 'playing', time: 5, score: 9, lines: 0, pieces: 1 };
  const groups = groupGames([
    sprint(40),
    ...['assisted', 'imported', 'unfair'].map((note) => sprint(1, { [note]: true })),
    sprint(2, { result: cutShort }),
    sprint(3, { result: cutShort, mode: 'marathon' }),
    sprint(4, { names: ['a', 'b'], rules: 'versus' }),
    sprint(20, { sprintLines: 20 }),
    sprint(50),
  ]);
  expect(groups.map(({ key, games, leftOut }) => [key, games.map(({ id }) => id), leftOut])).toEqual([
    ['modern/marathon', ['3'], 0],
    ['modern/sprint-20', ['20'], 0],
    ['modern/sprint', ['50', '40'], 4],
  ]);
});

test('the average rolls over the last games, and the best only improves', () => {
  const games = sprints(60, 50, 70, 40);
  const points = seriesOf(games, 'result', 2);
  expect(inSeconds(points, 'average')).toEqual([60, 55, 60, 55]);
  expect(inSeconds(points, 'best')).toEqual([60, 50, 50, 40]);
  expect(seriesOf(games, 'pace', 2).at(-1).best).toBe(2.5);
});

test('the best keeps a record whose replay is deleted, and skips a game that beat the record and set none', () => {
  const points = seriesOf(sprints(60, 10, 55, 50), 'result', 5, { time: 45_000, score: 1, playedAt: 3.5 });
  expect(inSeconds(points, 'best')).toEqual([60, 60, 55, 45]);
});

test('keys and faults are charted only for the games that have them', () => {
  const games = [sprint(60), sprint(50, { stats: { keys: 310, faults: 7 } })];
  expect(['keys', 'faults'].map((metric) => seriesOf(games, metric, 5).map(({ value }) => value))).toEqual([
    [3.1],
    [7],
  ]);
});

test('one game is a dot in the middle, on a scale of round times', () => {
  const points = seriesOf(sprints(60), 'result', 5);
  const scale = scaleOf(points, TIME);
  expect(scale.ticks.map((tick) => TIME.tick(tick, scale.step))).toEqual(['0:56', '0:58', '1:00', '1:02', '1:04']);
  expect([dotsPath(points, scale), bestPath(points, scale)]).toEqual(['M300 150h0', 'M0 150.0H600']);
});

test('one very bad game in a hundred lies on the edge, and leaves the scale to the others', () => {
  const points = seriesOf(
    sprints(...Array.from({ length: 100 }, (_, i) => (i === 50 ? 200 : 40 + (i % 20)))),
    'result',
    10,
  );
  const scale = scaleOf(points, TIME);
  expect([scale.ticks[0], scale.ticks.at(-1), scale.yOf(200_000)]).toEqual([30_000, 80_000, 0]);
  expect(scale.yOf(30_000)).toBe(PLOT.height);
});

test('an older game is measured once, a start above top speed is then unfair, and a damaged log is left out', async () => {
  await deleteDB('jfso');
  const [fair, high, whole] = [{}, { level: 30 }, { seed: 9 }].map((options, index) =>
    recordedGame(options, 5000, { playedAt: 9 - index }),
  );
  await addGames([fair, high, { ...whole, replay: { ...whole.replay, log: whole.replay.log.slice(0, 20) } }]);
  const measured = await measureGames(await readListedGames(), new AbortController().signal);
  const { keys, faults } = seek(timelineOf(fair.replay), 5000).stats;
  expect(keys).toBeGreaterThan(10);
  expect(groupGames(measured)).toMatchObject([{ games: [{ stats: { keys, faults } }], leftOut: 2 }]);
  expect((await readListedGames()).slice(0, 2)).toEqual(measured.slice(0, 2));

  const backup = await backupOf(await Promise.all(measured.slice(0, 2).map(({ id }) => readGame(id))));
  expect(runAtOnce(readBackup(backup, [])).games.map(({ unfair }) => unfair)).toEqual([undefined, true]);
});

test('a change that is written as none is neither better nor worse', () => {
  expect([-0.004, -0.02, 0.02].map(figureOf('pace', 'sprint').trend)).toEqual(['level', 'worse', 'better']);
  expect([4, -20, 20].map(TIME.trend)).toEqual(['level', 'better', 'worse']);
});
