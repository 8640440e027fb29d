import { expect, test } from 'vitest';
import { createFrameMeter } from '../../src/session/frame-meter.ts';
import { createGovernor } from '../../src/session/quality.ts';

/** A 144 Hz display, on a machine whose frame takes `costMs(step, seconds)`. Returns the step in each second. */
function stepsOn(costMs, seconds, periodMs = 1000 / 144) {
  const governor = createGovernor(createFrameMeter());
  const steps = [];
  for (let nowMs = 0; nowMs < seconds * 1000; ) {
    governor.frame(nowMs);
    steps[Math.floor(nowMs / 1000)] = governor.step;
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
  expect(stepsOn(() => 1, 40, 1000 / 30).slice(20)).toEqual(Array(20).fill(0));
});
