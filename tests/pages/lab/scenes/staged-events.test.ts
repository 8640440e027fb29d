import { expect, test } from 'vitest';
import { advanceTo } from '../../../../src/engine/clock.ts';
import { snapshotOf } from '../../../../src/engine/snapshot.ts';
import { playEvent, stageEvent } from '../../../../src/pages/lab/scenes/staged-events.ts';

test.each([
  ['drop', { phase: 'playing', pieces: 1, lines: 0 }],
  ['clear', { phase: 'playing', pieces: 1, lines: 4 }],
  ['topOut', { phase: 'over', lines: 0 }],
])('the staged %s happens', (event, expected) => {
  const world = stageEvent(event);
  playEvent(world, event);
  advanceTo(world, 1);
  expect(snapshotOf(world)).toMatchObject(expected);
});
