import type { ContenderName } from '../plan.ts';
import { NOT_MEASURED } from './figures.ts';
import type { Report, Summary } from './report.ts';

/** Two runs on one idle machine differ by more than either one's interval shows. */
const LEAST_CHANGE = 1.15;
const LEAST_CHANGE_MS = 0.1;
/** Figures cannot be compared unless all these are the same. */
const CONDITIONS = ['renderer', 'scene', 'size', 'width', 'height', 'cellPx'] as const;

export interface Change {
  contender: ContenderName;
  measure: 'frame' | 'cpu';
  beforeMs: number;
  afterMs: number;
  /** Null when the conditions differ. */
  conclusion: 'slower' | 'faster' | 'level' | null;
}

export interface Comparison {
  mismatches: { condition: (typeof CONDITIONS)[number]; before: string | number; after: string | number }[];
  /** For the contenders that are in both. */
  changes: Change[];
}

function isSlower(one: Summary, other: Summary, leastMs: number): boolean {
  return one.low > other.high && one.p50 > other.p50 * LEAST_CHANGE && one.p50 - other.p50 > leastMs;
}

/** A change is significant if the two intervals are apart, and it is over both 15% and 0.1 ms. */
export function compareReports(before: Report, after: Report): Comparison {
  const mismatches = CONDITIONS.flatMap((condition) => {
    // A result with no cell size is from when each scene had only its own.
    const [was = after.cell ? NOT_MEASURED : after[condition], is = was] = [before[condition], after[condition]];
    return was === undefined || is === undefined || was === is ? [] : [{ condition, before: was, after: is }];
  });
  const leastMs = Math.max(LEAST_CHANGE_MS, 2 * before.timerStepMs, 2 * after.timerStepMs);
  const changes = after.results.flatMap((now) => {
    const then = before.results.find(({ contender }) => contender === now.contender);
    if (!then) return [];
    return (['frame', 'cpu'] as const).map((measure): Change => {
      const [was, is] = [then[measure], now[measure]];
      const conclusion = isSlower(is, was, leastMs) ? 'slower' : isSlower(was, is, leastMs) ? 'faster' : 'level';
      const times = { beforeMs: was.p50, afterMs: is.p50 };
      return { contender: now.contender, measure, ...times, conclusion: mismatches.length > 0 ? null : conclusion };
    });
  });
  return { mismatches, changes };
}
