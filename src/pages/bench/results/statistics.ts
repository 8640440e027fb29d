import { createRandom, nextBelow, type Random } from '../../../engine/random.ts';

const RESAMPLES = 1000;
const TAIL = 0.025;

/** A list of times for each round. */
export type Rounds = readonly (readonly number[])[];

/** `low` and `high` bound the 95% interval of `p50`. */
export interface Summary {
  p50: number;
  p95: number;
  p99: number;
  low: number;
  high: number;
}

/** The value that `fraction` of the others are at or below: 0.5 is the median, and 1 the largest. */
export function quantile(values: ArrayLike<number>, fraction: number): number {
  return Float64Array.from(values).sort()[Math.max(0, Math.ceil(values.length * fraction) - 1)];
}

/** To four figures, which is more than any of them is worth. */
export function tidy(value: number): number {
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

/** Frames of one round share the machine's mood, so rounds are drawn first, and then frames within each. */
function bootstrap(rounds: number, estimate: (picks: number[], random: Random) => number) {
  const random = createRandom(1);
  const estimates = Array.from({ length: RESAMPLES }, () => {
    const picks = Array.from({ length: rounds }, () => nextBelow(random, rounds));
    return estimate(picks, random);
  });
  return { low: tidy(quantile(estimates, TAIL)), high: tidy(quantile(estimates, 1 - TAIL)) };
}

export function summarize(rounds: Rounds): Summary {
  const [p50, p95, p99] = [0.5, 0.95, 0.99].map((fraction) => tidy(quantile(rounds.flat(), fraction)));
  return { p50, p95, p99, ...bootstrap(rounds.length, (picks, random) => resampledMedian(rounds, picks, random)) };
}

/** The ratio of two medians from the same rounds. Null if the clock was too coarse to tell either from 0. */
export function ratioOf(over: Rounds, under: Rounds): { ratio: number; low: number; high: number } | null {
  const ratio = tidy(quantile(over.flat(), 0.5) / quantile(under.flat(), 0.5));
  const { low, high } = bootstrap(
    over.length,
    (picks, random) => resampledMedian(over, picks, random) / resampledMedian(under, picks, random),
  );
  return [ratio, low, high].every((value) => value > 0 && value < Infinity) ? { ratio, low, high } : null;
}
