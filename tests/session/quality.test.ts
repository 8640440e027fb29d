import { expect, test } from 'vitest';
import { createFrameMeter } from '../../src/session/frame-meter.ts';
import { createGovernor, QUALITY_STEPS } from '../../src/session/quality.ts';

/** Long enough to go down through every step and up again. */
const SETTLED_S = 5 * QUALITY_STEPS.length;

/** A display of `hertzAt(seconds)`, on a machine whose frame takes `costMs(step, seconds)`. Returns the step in each second. */
function stepsOn(costMs, seconds, hertzAt = () => 144) {
  const governor = createGovernor(createFrameMeter());
  const steps = [];
  for (let nowMs = 0; nowMs < seconds * 1000; ) {
    governor.frame(nowMs);
    steps[Math.floor(nowMs / 1000)] = governor.step;
    const periodMs = 1000 / hertzAt(nowMs / 1000);
    nowMs += Math.ceil(costMs(governor.step, nowMs / 1000) / periodMs) * periodMs;
  }
  return steps;
}

test('a machine that keeps up stays at the best step', () => {
  expect(new Set(stepsOn(() => 3, 30))).toEqual(new Set([0]));
});

test('a passing load lowers the step, which then comes back', () => {
  const steps = stepsOn((step, second) => (second > 3 && second < 15 && step < 2 ? 10 : 3), 60);
  expect(steps[12]).toBe(2);
  expect(steps.at(-1)).toBe(0);
});

test('a step that keeps failing is tried ever less often', () => {
  const steps = stepsOn((step, second) => (step === 0 && second > 1 ? 10 : 3), 400);
  expect(steps.slice(200).filter((step) => step === 0).length).toBeLessThanOrEqual(2);
  expect(Math.max(...steps)).toBe(1);
});

test('a display held at 30 Hz to save power ends up at the best step, as no other is faster', () => {
  expect(
    stepsOn(
      () => 1,
      SETTLED_S + 20,
      () => 30,
    ).slice(SETTLED_S),
  ).toEqual(Array(20).fill(0));
});

test.each([
  [144, 60, 0],
  [144, 60, 1],
  [60, 30, 0],
  [60, 30, 1],
  [240, 24, 0],
])('when the display falls from %i to %i Hz, it returns to step %i, the best that keeps up', (from, to, best) => {
  const steps = stepsOn(
    (step) => (step < best ? 1200 / to : 2),
    200,
    (second) => (second < 20.4 ? from : to),
  );
  const settled = steps.slice(23 + SETTLED_S);
  expect(Math.max(...settled)).toBe(best);
  expect(settled.filter((step) => step !== best).length).toBeLessThanOrEqual(best * 5);
});

test('a machine too slow for any step stays at the fastest, but for rare tries', () => {
  const cheapest = QUALITY_STEPS.length - 1;
  const steps = stepsOn(
    (step) => (step === cheapest ? 60 : 80),
    200,
    () => 60,
  ).slice(100);
  expect(steps.filter((step) => step !== cheapest).length).toBeLessThanOrEqual(3);
});
