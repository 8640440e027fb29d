import { type ContenderName, isOurs } from '../plan.ts';
import { NOT_MEASURED } from './figures.ts';
import type { Report, Result, Summary } from './report.ts';
import { typicalMs } from './statistics.ts';

/** Two runs on one idle machine differ by more than either one's interval shows. */
const LEAST_TIME_CHANGE = 1.15;
const LEAST_CHANGE_MS = 0.1;
/** A frame's script is too short for its ratio to be as steady as that of the whole frame. */
const LEAST_RATIO_CHANGE = { frame: { factor: 1.3, ms: LEAST_CHANGE_MS }, cpu: { factor: 2, ms: 0.5 } };
/** Figures cannot be compared unless all these are the same. */
const CONDITIONS = ['renderer', 'scene', 'size', 'width', 'height', 'cellPx'] as const;
const MEASURES = ['frame', 'cpu'] as const;

type Measure = (typeof MEASURES)[number];
type Conclusion = 'slower' | 'faster' | 'level';

export interface Change {
  contender: ContenderName;
  measure: Measure;
  beforeMs: number;
  afterMs: number;
  /** Its time over flat's in each run, where that is what was compared. */
  overFlat?: { before: number; after: number };
  /** Null when the conditions differ, and for `flat` and for a time too short to divide by, in ratios. */
  conclusion: Conclusion | null;
}

export interface Comparison {
  mismatches: { condition: (typeof CONDITIONS)[number]; before: string | number; after: string | number }[];
  /** Ratios to `flat` need it in both runs, and another contender. */
  basis: 'ratios' | 'times';
  /** For the contenders that are in both. */
  changes: Change[];
  /** In ratios, only the game's own renderer counts: a rival is there to be looked at. */
  hasRegressed: boolean;
}

interface Pair {
  before: Result;
  after: Result;
}

function mismatchesOf(before: Report, after: Report): Comparison['mismatches'] {
  return CONDITIONS.flatMap((condition) => {
    // A result with no cell size is from when each scene had only its own.
    const [was = after.cell ? NOT_MEASURED : after[condition], is = was] = [before[condition], after[condition]];
    return was === undefined || is === undefined || was === is ? [] : [{ condition, before: was, after: is }];
  });
}

/** A mean over all frames is spread over those that drew nothing, and so is the least change that counts. */
function drawnShare({ after }: Pair): number {
  return (after.framesDrawn ?? after.frames) / after.frames;
}

function compareTimes(pair: Pair, measure: Measure, clockMs: number): Pick<Change, 'conclusion'> {
  const leastMs = Math.max(LEAST_CHANGE_MS, clockMs) * drawnShare(pair);
  const isSlower = (one: Summary, other: Summary): boolean =>
    one.low > other.high && typicalMs(one) > Math.max(typicalMs(other) * LEAST_TIME_CHANGE, typicalMs(other) + leastMs);
  const [was, is] = [pair.before[measure], pair.after[measure]];
  return { conclusion: isSlower(is, was) ? 'slower' : isSlower(was, is) ? 'faster' : 'level' };
}

/** Half the width of the ratio's interval, in logarithms. An older result has only the interval of each time. */
function spreadOf(result: Result, flat: Result, measure: Measure): number {
  const halfWidth = ({ low, high }: { low: number; high: number }): number => Math.log(high / low) / 2;
  const paired = result.overFlat?.[measure];
  return paired ? halfWidth(paired) : Math.hypot(halfWidth(result[measure]), halfWidth(flat[measure]));
}

function compareRatios(
  pair: Pair,
  flat: Pair,
  measure: Measure,
  clockMs: number,
): Pick<Change, 'conclusion' | 'overFlat'> {
  const runs = ['before', 'after'] as const;
  const flatMs = runs.map((run) => typicalMs(flat[run][measure]));
  if (pair === flat || Math.min(...flatMs) <= clockMs * drawnShare(flat)) return { conclusion: null };

  const [before, after] = runs.map((run, index) => typicalMs(pair[run][measure]) / flatMs[index]);
  const noise = Math.hypot(...runs.map((run) => spreadOf(pair[run], flat[run], measure)));
  const least = LEAST_RATIO_CHANGE[measure];
  const isLarge = Math.abs(after - before) * flatMs[1] > Math.max(least.ms, clockMs) * drawnShare(pair);
  const isClear = Math.abs(Math.log(after / before)) > Math.max(Math.log(least.factor), noise);
  const conclusion = isLarge && isClear ? (after > before ? 'slower' : 'faster') : 'level';
  return { conclusion, overFlat: { before, after } };
}

/** Compares each contender's ratio to `flat`, which cancels the machine's speed, or else its times. */
export function compareReports(before: Report, after: Report): Comparison {
  const mismatches = mismatchesOf(before, after);
  const clockMs = 2 * Math.max(before.timerStepMs, after.timerStepMs);
  const pairs = after.results.flatMap((now): Pair[] => {
    const then = before.results.find(({ contender }) => contender === now.contender);
    return then ? [{ before: then, after: now }] : [];
  });
  const flat = pairs.length > 1 ? pairs.find((pair) => pair.after.contender === 'flat') : undefined;
  const changes = pairs.flatMap((pair) =>
    MEASURES.map(
      (measure): Change => ({
        contender: pair.after.contender,
        measure,
        beforeMs: typicalMs(pair.before[measure]),
        afterMs: typicalMs(pair.after[measure]),
        ...(flat ? compareRatios(pair, flat, measure, clockMs) : compareTimes(pair, measure, clockMs)),
        ...(mismatches.length > 0 && { conclusion: null }),
      }),
    ),
  );
  const hasRegressed = changes.some(
    ({ contender, conclusion }) => conclusion === 'slower' && (!flat || isOurs(contender)),
  );
  return { mismatches, basis: flat ? 'ratios' : 'times', changes, hasRegressed };
}
