import { expect, test, vi } from 'vitest';
import { createCostMeter } from '../../../src/pages/lab/cost-meter.ts';

const WAIT_MS = 0.5;
const WAKE_MS = 1.5;
const gpu = vi.hoisted(() => ({ isAwake: false }));

vi.mock('../../../src/render/programs/compile.ts', () => ({
  layerOf: () => ({ mesh: { shader: { drawMs: 3 } }, use() {} }),
}));
vi.mock('../../../src/render/programs/cost.ts', () => ({
  timeDraws(_stage, _layer, shader, draws) {
    const wakeMs = draws > 0 && !gpu.isAwake ? WAKE_MS : 0;
    gpu.isAwake ||= draws > 0;
    return WAIT_MS + wakeMs + draws * shader.drawMs;
  },
}));

test.each([3, 9])("a shader of %i ms is not charged for being a frame's first draw", (drawMs) => {
  const meter = createCostMeter({ gl: { isContextLost: () => false } });
  for (let nowMs = 0; nowMs < 2000; nowMs += 16) {
    gpu.isAwake = false;
    meter.frame(nowMs, 'blocks', { shader: { drawMs } });
  }
  expect(meter.cost.value).toEqual({ ownMs: drawMs, defaultMs: 3 });
});
