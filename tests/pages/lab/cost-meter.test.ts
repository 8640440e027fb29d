import { expect, test } from 'vitest';
import { createCostMeter } from '../../../src/pages/lab/cost-meter.ts';

const WAIT_MS = 0.5;
const WAKE_MS = 1.5;

test.each([3, 9])("a shader of %i ms is not charged for being a frame's first draw", (drawMs) => {
  const meter = createCostMeter();
  for (let nowMs = 0; nowMs < 2000; nowMs += 16) {
    let isGpuAwake = false;
    meter.frame(nowMs, {
      timeDraws(shader, draws) {
        const wakeMs = draws > 0 && !isGpuAwake ? WAKE_MS : 0;
        isGpuAwake ||= draws > 0;
        return WAIT_MS + wakeMs + draws * (shader === 'own' ? drawMs : 3);
      },
    });
  }
  expect(meter.cost.value).toEqual({ ownMs: drawMs, defaultMs: 3 });
});
