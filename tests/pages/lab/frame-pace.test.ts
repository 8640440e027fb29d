import { expect, test } from 'vitest';
import { createFramePace } from '../../../src/pages/lab/frame-pace.ts';

/** One that has drawn at 0 ms, and whose next frame has come at `frameMs`. */
function paceAfter(frameMs) {
  const pace = createFramePace();
  pace.draw(0, false, true);
  pace.mustWait(frameMs, false);
  return pace;
}

test('only slow frames wait for a compile, and not for long', () => {
  expect(paceAfter(16).mustWait(100, true)).toBe(false);
  expect([100, 300].map((nowMs) => paceAfter(40).mustWait(nowMs, true))).toEqual([true, false]);
  expect(paceAfter(40).mustWait(100, false)).toBe(false);
});

test('a slow backdrop stands still while blocks are typed, however quick frames then are', () => {
  const pace = paceAfter(40);
  pace.keyAtMs = 40;
  const frozenAt = (nowMs) => [pace.mustWait(nowMs, false), pace.draw(nowMs, false, true)][1].isBackdropFrozen;
  expect([100, 108, 116, 2100].map(frozenAt)).toEqual([true, true, true, false]);
});

test.each([
  [16, true],
  [40, false],
])('with frames of %i ms, and only blocks in view %s, the backdrop moves on', (frameMs, isOnBlocks) => {
  const pace = Object.assign(paceAfter(frameMs), { keyAtMs: 40 });
  expect(pace.draw(100, false, isOnBlocks).isBackdropFrozen).toBe(false);
});

test('blocks are baked only once their shader has stopped changing', () => {
  const pace = createFramePace();
  const frames = [pace.draw(0, true, true), pace.draw(1000, false, true), pace.draw(2100, false, true)];
  expect(frames.map(({ mayBake }) => mayBake)).toEqual([false, false, true]);
});
