import { expect, test } from 'vitest';
import { MAX_TURNS } from '../../src/shader/limits.ts';
import { measureWork, STEP_MS } from '../../src/shader/measure-work.ts';

const SHADED_PX = 1280 * 720;
const SAFE_LIMIT = 2000;
/** As software GL on two cores. */
const WORK_PER_MS = 4e6;

/** Measures a shader whose loop turns `turnsAt(x, y)` times at a share of the picture's width and height. */
function measure(turnsAt, turnSize = 20, stalls = []) {
  let spentMs = 0;
  function sample(squares, limit, only) {
    const result = { mostWork: 0, totalWork: 0, stuck: null };
    for (let index = 0; index < (only ? 1 : squares ** 2); index++) {
      const { col, row } = only ?? { col: index % squares, row: Math.floor(index / squares) };
      const turns = turnsAt((col + 0.5) / squares, (row + 0.5) / squares);
      const done = Math.min(turns, MAX_TURNS, Math.floor(limit / turnSize));
      result.mostWork = Math.max(result.mostWork, done * turnSize);
      result.totalWork += 4 * done * turnSize;
      if (done < turns) result.stuck ??= { squares, col, row, line: 7, isEndless: done === MAX_TURNS };
    }
    const ms = 0.5 + result.totalWork / WORK_PER_MS + (stalls.shift() ?? 0);
    spentMs += ms;
    return { ...result, ms };
  }
  return { ...measureWork(sample, SAFE_LIMIT, SHADED_PX, STEP_MS), spentMs };
}

test.each([
  ['everywhere', () => Infinity, 20, 'endless'],
  ['in a few pixels', (x, y) => (Math.hypot(x - 0.3, y - 0.7) < 0.006 ? Infinity : 1), 20, 'endless'],
  ['and has a huge body', () => Infinity, 20_000, 'long'],
])('a loop that is endless %s is found within a second', (_, turnsAt, turnSize, kind) => {
  const found = measure(turnsAt, turnSize);
  expect(found).toMatchObject({ kind, line: 7 });
  expect(found.spentMs).toBeLessThan(1000);
});

test.each([
  ['a loop of 62,750 turns', 62_750, 20],
  ['a loop of 999,999 turns', 999_999, 20],
  ['a ray marcher', 4 * 300, 3000],
])('%s is slow and not endless, which is found within a second', (_, turns, turnSize) => {
  const { kind, frameMs, mostWork, spentMs } = measure(() => turns, turnSize);
  expect([kind, mostWork]).toEqual([undefined, turns * turnSize]);
  expect(frameMs / ((turns * turnSize * SHADED_PX) / WORK_PER_MS)).toBeCloseTo(1, 1);
  expect(spentMs).toBeLessThan(1000);
});

test('a long loop in a small region raises the limit, and leaves the shader quick', () => {
  const { limit, frameMs } = measure((x, y) => (Math.hypot(x - 0.5, y - 0.5) < 0.01 ? 40_000 : 0));
  expect(limit).toBe(1_024_000);
  expect(frameMs).toBeLessThan(500);
});

test('a stall of the machine is not taken for the shader’s own time', () => {
  expect(measure(() => 5, 20, [0, 0, 900]).frameMs).toBeLessThan(500);
});
