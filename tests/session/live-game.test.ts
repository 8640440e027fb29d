import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ACTIONS } from '../../src/engine/actions.ts';
import { snapshotOf } from '../../src/engine/snapshot.ts';
import { startWorld } from '../../src/engine/start.ts';
import { createLiveGame } from '../../src/session/live-game.ts';

const START_MS = 1000;

function running(options = {}) {
  const live = createLiveGame(startWorld(options));
  live.run(START_MS, []);
  return live;
}

/** Keys fall on half milliseconds, so that no rounding of a frame's time can move one. */
function play(edges, hertz) {
  const live = running({ rules: 'modern', level: 8 });
  let frames = 0;
  const frameUntil = (wallMs) => {
    while (START_MS + ((frames + 1) * 1000) / hertz <= wallMs) live.frame(START_MS + (++frames * 1000) / hertz);
  };
  let wallMs = START_MS + 0.5;
  for (const { gapMs, action, isDown } of edges) {
    wallMs += gapMs;
    frameUntil(wallMs);
    live.key(action, isDown, wallMs);
  }
  frameUntil(wallMs + 500);
  live.stop(wallMs + 500);
  return snapshotOf(live.world);
}

test('the same keys on the wall clock give the same game at 30, 60, 144 and 360 Hz', () => {
  const edge = fc.record({ gapMs: fc.nat(120), action: fc.constantFrom(...ACTIONS), isDown: fc.boolean() });
  fc.assert(
    fc.property(fc.array(edge, { minLength: 40, maxLength: 120 }), (edges) => {
      const slowest = play(edges, 30);
      for (const hertz of [60, 144, 360]) expect(play(edges, hertz)).toEqual(slowest);
    }),
    { seed: 1, numRuns: 40 },
  );
});

test('a stall advances the game by 1/30 s, and a key cannot get round that', () => {
  const live = running();
  live.key('left', true, START_MS + 5000);
  expect(live.world.log).toEqual([{ type: 'press', action: 'left', time: 33 }]);
  live.frame(START_MS + 5001);
  expect(live.world.state.timeMs).toBe(33);
  expect(live.clock.lostMs).toBeCloseTo(5001 - 1000 / 30);
});

test('the fraction of a millisecond is kept', () => {
  const live = running();
  for (let frame = 1; frame <= 361; frame++) live.frame(START_MS + (frame * 1000) / 360);
  expect(live.world.state.timeMs).toBe(1002);
});
