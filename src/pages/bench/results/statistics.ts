import { createRandom, nextBelow, type Random } from '../../../engine/random.ts';
import type { Summary } from './report.ts';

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

export function summarize(rounds: Rounds): Summary {
  const [p50, p95, p99] = [0.5, 0.95, 0.99].map((fraction) => toFourFigures(quantile(rounds.flat(), fraction)));
  return { p50, p95, p99, ...bootstrap(rounds.length, (picks, random) => resampledMedian(rounds, picks, random)) };
}

/** The ratio of two medians from the same rounds. Null if the clock was too coarse to tell either from 0. */
export function ratioOf(over: Rounds, under: Rounds): { ratio: number; low: number; high: number } | null {
  const ratio = toFourFigures(quantile(over.flat(), 0.5) / quantile(under.flat(), 0.5));
  const { low, high } = bootstrap(
    over.length,
    (picks, random) => resampledMedian(over, picks, random) / resampledMedian(under, picks, random),
  );
  return [ratio, low, high].every((value) => value > 0 && value < Infinity) ? { ratio, low, high } : null;
}
