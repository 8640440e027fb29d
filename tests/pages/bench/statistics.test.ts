import { expect, test } from 'vitest';
import { createRandom, nextBelow } from '../../../src/engine/random.ts';
import { findMost } from '../../../src/pages/bench/measure/ramp.ts';
import { quantile, ratioOf, summarize } from '../../../src/pages/bench/results/statistics.ts';

/** Six rounds of times that are spread evenly about 10 ms, each round shifted by a mood of its own. */
function noisyRounds(seed: number) {
  const random = createRandom(seed);
  const noise = () => nextBelow(random, 2001) / 1000 - 1;
  return Array.from({ length: 6 }, noise).map((mood) => Array.from({ length: 15 }, () => 10 + mood + noise()));
}

test('percentiles are times that were measured, in numeric order', () => {
  const times = Array.from({ length: 100 }, (_, index) => 100 - index);
  expect(summarize([times])).toMatchObject({ p50: 50, p95: 95, p99: 99 });
  expect(quantile([9, 100, 10], 0.5)).toBe(10);
  expect(summarize([[7]])).toEqual({ p50: 7, p95: 7, p99: 7, low: 7, high: 7 });
});

test('one stall moves the tail, and neither the median nor its interval', () => {
  const rounds = [...Array(5).fill(Array(10).fill(4)), [4, 4, 4, 900]];
  expect(summarize(rounds)).toEqual({ p50: 4, p95: 4, p99: 900, low: 4, high: 4 });
});

test('the interval holds the true median in about nine runs of ten, even when rounds differ', () => {
  const intervals = Array.from({ length: 100 }, (_, seed) => summarize(noisyRounds(seed)));
  expect(intervals.filter(({ low, high }) => low <= 10 && high >= 10).length).toBeGreaterThanOrEqual(85);
  expect(Math.max(...intervals.map(({ low, high }) => high - low))).toBeLessThan(2.5);
});

test('a ratio pairs the rounds, so a mood that both share cancels out', () => {
  const under = [1, 2, 3, 5, 8, 13].map((ms) => Array(5).fill(ms));
  const over = under.map((round) => round.map((ms) => ms * 3));
  expect(ratioOf(over, under)).toEqual({ ratio: 3, low: 3, high: 3 });
});

test('there is no ratio to a time that the clock could not tell from 0', () => {
  expect(ratioOf([[1, 1]], [[0, 0]])).toBeNull();
  expect(ratioOf([[0, 0]], [[1, 1]])).toBeNull();
});

test.each([0, 1, 63, 64, 5000, 999_999])('the ramp ends at most 8%% under a limit of %i', async (limit) => {
  const found = await findMost(async (load) => load <= limit, 0, 1_000_000);
  expect(found).toBeLessThanOrEqual(limit);
  expect(found * 1.08).toBeGreaterThanOrEqual(limit);
});

test('the ramp stops at its ceiling, and one hiccup at each load does not cap it', async () => {
  const tried = new Set();
  const holdsAtSecondTry = async (load) => tried.has(load) || !tried.add(load);
  expect(await findMost(holdsAtSecondTry, 0, 1000)).toBe(1000);
});
