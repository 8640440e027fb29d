import type { ContenderName } from '../plan.ts';
import type { SweepPoint } from './report.ts';

export function countsOf(sweep: readonly SweepPoint[]): number[] {
  return [...new Set(sweep.map(({ blocks }) => blocks))];
}

export function contendersOf(points: readonly { contender: ContenderName }[]): ContenderName[] {
  return [...new Set(points.map(({ contender }) => contender))];
}

/** None where the contender had already become too slow. */
export function pointOf(sweep: readonly SweepPoint[], name: ContenderName, count: number): SweepPoint | undefined {
  return sweep.find(({ contender, blocks }) => contender === name && blocks === count);
}
