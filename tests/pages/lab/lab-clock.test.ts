import { expect, test } from 'vitest';
import { createLabClock } from '../../../src/pages/lab/lab-clock.ts';

test('a step pauses the clock one frame later, and is no jump', () => {
  const clock = createLabClock(true);
  clock.tick(0);
  clock.step();
  clock.tick(500);
  expect([clock.isRunning.value, clock.frame, clock.seconds, clock.jumps]).toEqual([
    false,
    1,
    expect.closeTo(1 / 60),
    0,
  ]);
});
