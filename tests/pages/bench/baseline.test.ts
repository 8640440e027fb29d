import { expect, test } from 'vitest';
import { createRandom, nextBelow } from '../../../src/engine/random.ts';
import { compareReports } from '../../../src/pages/bench/results/compare.ts';
import { timingsOf } from '../../../src/pages/bench/results/result.ts';
import { sample, scaled } from './sample.ts';

const COSTS_MS = { jfso: [0.4, 8], 'jfso-live': [0.4, 12], sprites: [0.6, 10], flat: [0.15, 6] };

/**
 * A run on a machine whose speed differs up to twofold between runs, and by 25% between rounds. Each contender
 * has its own luck too: 5% in a run, 10% in a turn, 15% in a frame, and a stall in one frame of twenty.
 */
function noisyRun(seed: number, slowdowns = {}, cpuSlowdowns = {}) {
  const random = createRandom(seed);
  const within = (factor) => factor ** (nextBelow(random, 2001) / 1000 - 1);
  const speed = within(Math.SQRT2);
  const rounds = Array.from({ length: 6 }, () => speed * within(1.25));
  const turns = {};
  for (const [name, [cpuMs, frameMs]] of Object.entries(COSTS_MS)) {
    const luck = within(1.05);
    turns[name] = rounds.map((round) => {
      const turn = round * luck * within(1.1);
      const frames = Array.from({ length: 11 }, () => ({
        cpuMs: cpuMs * turn * within(1.6) * (cpuSlowdowns[name] ?? 1),
        frameMs: frameMs * turn * within(1.15) * (nextBelow(random, 20) ? 1 : 4) * (slowdowns[name] ?? 1),
        hasDrawn: true,
      }));
      return { frames, gpuMs: [] };
    });
  }
  const timings = (name) => timingsOf(turns[name], { flat: turns.flat }, 'median');
  return { ...sample(), results: Object.keys(turns).map((contender) => ({ contender, ...timings(contender) })) };
}

const runs = Array.from({ length: 11 }, (_, seed) => noisyRun(seed + 1));
const edited = (report, edit) => ({ ...report, results: report.results.flatMap(edit) });
const withoutFlat = (report) => edited(report, (result) => (result.contender === 'flat' ? [] : result));
const asReleased = (report) => edited(report, ({ overFlat, framesDrawn, ...result }) => result);

function regressions(baselines, reruns) {
  return baselines.flatMap((before) => reruns.filter((after) => compareReports(before, after).hasRegressed)).length;
}

test('whichever of eleven runs is the baseline, no rerun is a regression, though their times say that many are', () => {
  expect(regressions(runs, runs)).toBe(0);
  expect(regressions(runs.map(asReleased), runs)).toBe(0);
  expect(regressions(runs.map(withoutFlat), runs)).toBeGreaterThan(10);
});

test.each([
  ['jfso', 2],
  ['jfso-live', 2],
  ['jfso-live', 1.7],
])('%s made %d times as slow is caught against every baseline', (name, factor) => {
  const slowed = [21, 22, 23, 24].map((seed) => noisyRun(seed, { [name]: factor }));
  expect(regressions(runs, slowed)).toBe(runs.length * slowed.length);
});

test('a baseline from before ratios were stored catches it too', () => {
  expect(regressions(runs.map(asReleased), [noisyRun(25, { jfso: 2 })])).toBe(runs.length);
});

test('a script that has become several times as slow is caught', () => {
  expect(regressions(runs, [noisyRun(26, {}, { jfso: 5 })])).toBe(runs.length);
});

test('a slower rival is shown, and fails nothing', () => {
  const { changes, hasRegressed, basis } = compareReports(runs[0], noisyRun(27, { sprites: 3 }));
  expect(changes.filter(({ conclusion }) => conclusion === 'slower')).toMatchObject([{ contender: 'sprites' }]);
  expect([basis, hasRegressed]).toEqual(['ratios', false]);
});

test('a machine ten times as slow is no regression in ratios, and is one without flat', () => {
  expect(compareReports(runs[0], scaled(runs[0], 10)).hasRegressed).toBe(false);
  expect(compareReports(withoutFlat(runs[0]), scaled(runs[0], 10))).toMatchObject({
    basis: 'times',
    hasRegressed: true,
  });
});

test('a recording is compared by its mean, however short its median', () => {
  function play(jfsoMs: number) {
    const turnsOf = (drawnMs) => {
      const frames = Array.from({ length: 100 }, (_, i) => ({
        cpuMs: 0,
        frameMs: i < 5 ? drawnMs : 0,
        hasDrawn: i < 5,
      }));
      return Array(6).fill({ frames, gpuMs: [] });
    };
    const [jfso, flat] = [turnsOf(jfsoMs), turnsOf(1)];
    const results = Object.entries({ jfso, flat }).map(([contender, turns]) => ({
      contender,
      ...timingsOf(turns, { flat }, 'mean'),
    }));
    return { ...sample(), results };
  }
  expect(play(2).results[0]).toMatchObject({ frameMs: 0.1, frame: { p50: 0, mean: 0.1 }, framesDrawn: 30 });
  expect([1.1, 2].map((ms) => compareReports(play(1), play(ms)).hasRegressed)).toEqual([false, true]);
});

test.each([
  [{ cellPx: 32 }, { cellPx: 16, cell: 16 }, 1],
  [{}, { cellPx: 16, cell: 16 }, 1],
  [{}, { cellPx: 32, cell: null }, 0],
])('cell sizes of %j and %j give %i mismatches', (before, after, count) => {
  expect(compareReports({ ...sample(), ...before }, { ...sample(), ...after }).mismatches).toHaveLength(count);
});
