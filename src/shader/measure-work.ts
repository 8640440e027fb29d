import { DEFAULT_LIMITS, MAX_WORK } from './limits.ts';
import { type Problem, problem } from './problems.ts';

/** Every measurement reaches a grid this many squares wide, unless that is too slow. */
export const CHECKED_SQUARES = 32;
/** A cheap shader is sampled more densely, to find small regions with long loops. */
const DENSE = { squares: 128, ms: 10, work: 3e7 };
/** A fast GPU needs a grid this wide before its time outweighs the wait for its pixels. */
const MAX_SQUARES = 256;
/** Each draw is at most four times the last, and none follows one that took longer than this. */
export const STEP_MS = 100;
/** Real work grows with the pixels. A time that jumps by more than this may be a stall of the machine. */
const LIKELY_GROWTH = 6;

/** A square of 2x2 pixels, in a grid that is `squares` wide, in which a loop has not ended. */
export interface Stuck {
  squares: number;
  col: number;
  row: number;
  line: number;
  isEndless: boolean;
}

export interface Sample {
  ms: number;
  /** Of one pixel. */
  mostWork: number;
  totalWork: number;
  stuck: Stuck | null;
}

/** Shades a grid that stands for the picture, or `only` one square of it. A pixel stops at `limit` work. */
export type Sampler = (squares: number, limit: number, only?: Stuck) => Sample;

/** Gives one square twice the work at each step. Returns the limit within which it ends, or why there is none. */
export function followSquare(sample: Sampler, stuck: Stuck, from: number, stepMs: number): number | Problem {
  let { line, isEndless } = stuck;
  let limit = from;
  while (!isEndless) {
    if (limit >= MAX_WORK) return problem('error', 'long', line);
    limit = Math.min(limit * 2, MAX_WORK);
    const next = sample(stuck.squares, limit, stuck);
    if (!next.stuck) return limit;
    ({ line, isEndless } = next.stuck);
    const isSlow = !isEndless && next.ms > stepMs && sample(stuck.squares, limit, stuck).ms > stepMs;
    if (isSlow) return problem(stepMs > STEP_MS ? 'error' : 'hold', 'long', line);
  }
  return problem('error', 'endless', line);
}

export interface Measurement {
  /** The most that one pixel did. */
  mostWork: number;
  /** The limit within which every pixel ended. */
  limit: number;
  /** It may be any figure under the default limit, if the real one is. */
  frameMs: number;
}

/** Shades ever finer grids, starting with a work limit that is safe, and raising it only as far as a pixel needs. */
export function measureWork(
  sample: Sampler,
  safeLimit: number,
  shadedPx: number,
  stepMs: number,
): Measurement | Problem {
  const found = { mostWork: 0, limit: safeLimit, frameMs: 0 };
  let lastMs = 0;
  for (let squares = 1; squares <= MAX_SQUARES; ) {
    const { stuck, mostWork, totalWork, ms: firstMs } = sample(squares, found.limit);
    const isDoubted = firstMs > STEP_MS && firstMs > lastMs * LIKELY_GROWTH;
    const ms = isDoubted ? Math.min(firstMs, sample(squares, found.limit).ms) : firstMs;
    found.mostWork = Math.max(found.mostWork, mostWork);
    found.frameMs = (ms * shadedPx) / (2 * squares) ** 2;
    lastMs = ms;

    const limit = stuck ? followSquare(sample, stuck, found.limit, stepMs) : found.limit;
    if (typeof limit !== 'number') return limit;
    found.limit = limit;
    if (ms > STEP_MS) break;
    if (stuck) continue;
    const isDense = squares >= DENSE.squares || ms > DENSE.ms || totalWork > DENSE.work;
    if (squares >= CHECKED_SQUARES && isDense && found.frameMs <= DEFAULT_LIMITS.frameMs) break;
    squares *= 2;
  }
  return found;
}
