import { createRandom, nextBelow, type Random } from '../../../engine/random.ts';
import type { Ratio, Summary } from './report.ts';

const RESAMPLES = 1000;
const TAIL = 0.025;

/** A list of times for each round. */
export type Rounds = readonly (readonly number[])[];

/** The value that `fraction` of the others are at or below: 0.5 is the median, and 1 the largest. */
export function quantile(values: ArrayLike<number>, fraction: number): number {
  return Float64Array.from(values).sort()[Math.max(0, Math.ceil(values.length * fraction) - 1)];
}

/** No measurement here is precise to more than four figures. */
export function toFourFigures(value: number): number {
  return Number(value.toPrecision(4));
}

function resampledMedian(rounds: Rounds, picks: readonly number[], random: Random): number {
  const times: number[] = [];
  for (const pick of picks) {
    const round = rounds[pick];
    for (let i = 0; i < round.length; i++) times.push(round[nextBelow(random, round.length)]);
  }
  return quantile(times, 0.5);
}

/** Frames of one round are correlated, so it resamples the rounds first, and then the frames within each. */
function bootstrap(rounds: number, estimate: (picks: number[], random: Random) => number) {
  const random = createRandom(1);
  const estimates = Array.from({ length: RESAMPLES }, () => {
    const picks = Array.from({ length: rounds }, () => nextBelow(random, rounds));
    return estimate(picks, random);
  });
  return { low: toFourFigures(quantile(estimates, TAIL)), high: toFourFigures(quantile(estimates, 1 - TAIL)) };
}

function meanOf(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

/** The mean is for rounds that all hold the same frames, so only the rounds are resampled for it. */
export type Statistic = 'median' | 'mean';

function estimatorOf(rounds: Rounds, statistic: Statistic) {
  if (statistic === 'median') {
    const resampled = (picks: number[], random: Random): number => resampledMedian(rounds, picks, random);
    return { value: quantile(rounds.flat(), 0.5), resampled };
  }
  const means = rounds.map(meanOf);
  return { value: meanOf(means), resampled: (picks: number[]): number => meanOf(picks.map((pick) => means[pick])) };
}

export function summarize(rounds: Rounds, statistic: Statistic = 'median'): Summary {
  const [p50, p95, p99] = [0.5, 0.95, 0.99].map((fraction) => toFourFigures(quantile(rounds.flat(), fraction)));
  const { value, resampled } = estimatorOf(rounds, statistic);
  const mean = statistic === 'mean' && { mean: toFourFigures(value) };
  return { p50, p95, p99, ...mean, ...bootstrap(rounds.length, resampled) };
}

/** The figure that a contender is judged by. */
export function typicalMs({ mean, p50 }: Summary): number {
  return mean ?? p50;
}

/** The ratio of two figures from the same rounds. Null if the clock was too coarse to tell either from 0. */
export function ratioOf(over: Rounds, under: Rounds, statistic: Statistic = 'median'): Ratio | null {
  const [top, bottom] = [estimatorOf(over, statistic), estimatorOf(under, statistic)];
  const ratio = toFourFigures(top.value / bottom.value);
  const { low, high } = bootstrap(
    over.length,
    (picks, random) => top.resampled(picks, random) / bottom.resampled(picks, random),
  );
  return [ratio, low, high].every((value) => value > 0 && value < Infinity) ? { ratio, low, high } : null;
}
