import { signal } from '@preact/signals';
import { expect, test } from 'vitest';
import { createAutoQuality } from '../../src/session/auto-quality.ts';

const PERIOD_MS = 1000 / 144;

/** A machine that needs two refreshes for any frame with the backdrop at its best. Returns what each frame was given. */
function framesOf(steps) {
  const qualityAt = createAutoQuality(signal({ quality: 'auto' }));
  let nowMs = 0;
  return steps.map((step) => {
    const quality = qualityAt(nowMs, step);
    nowMs += quality?.backdrop.hertz === 60 ? 2 * PERIOD_MS : PERIOD_MS;
    return quality;
  });
}

test('a machine at half the display’s rate from its first frame is found out, and gets a slower backdrop, not a frozen one', () => {
  expect(framesOf(Array(300).fill('ready')).at(-1).backdrop.hertz).toBe(30);
});

test('no frame of play is left undrawn, nor the one that hides a paused game', () => {
  const steps = ['ready', 'ready', ...Array(20).fill('playing'), 'paused', 'paused', ...Array(20).fill('playing')];
  const undrawn = framesOf(steps).flatMap((quality, index) => (quality ? [] : [index]));
  expect(undrawn).toEqual([1, 23]);
});
