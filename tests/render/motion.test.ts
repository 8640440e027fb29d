import { expect, test } from 'vitest';
import { createBot } from '../../src/bot/bot.ts';
import { advanceTo } from '../../src/engine/clock.ts';
import { snapshotOf } from '../../src/engine/snapshot.ts';
import { startWorld } from '../../src/engine/start.ts';
import { listen, tallyOf } from '../../src/engine/world.ts';
import { EffectType } from '../../src/render/effect.ts';
import { createEventEffects } from '../../src/render/event-effects.ts';
import { glideRows } from '../../src/render/smooth-fall.ts';

test('a gliding piece moves in every frame at 360 Hz, and only ever towards free cells', () => {
  const world = startWorld({ rules: 'modern', level: 5, queue: 'O', board: ['....#.....'] });
  const heights = [];
  for (let timeMs = 0; tallyOf(world).pieces === 0; timeMs += 1000 / 360) {
    advanceTo(world, timeMs);
    if (tallyOf(world).pieces === 0) heights.push(snapshotOf(world).falling.cells[3][0] + glideRows(world, timeMs));
  }
  expect(Math.max(...heights)).toBe(18);
  const inAir = heights.filter((row) => row < 18);
  expect(inAir.slice(1).filter((row, index) => row <= inAir[index]).length).toBe(0);
});

test('however fast the clears come, at most three flash in any second', () => {
  const world = startWorld({ rules: 'modern', mode: 'zen' });
  const effectsOf = createEventEffects(world.rules);
  const flashesMs = [];
  listen(world, (event) => {
    const effects = effectsOf(event, 'full', world.state.timeMs);
    if (effects.some(({ type }) => type === EffectType.Flash)) flashesMs.push(world.state.timeMs);
  });
  createBot(world, { keyMs: 5 }).playTo(10_000);
  expect(tallyOf(world).lines).toBeGreaterThan(100);
  expect(flashesMs.length).toBeGreaterThan(15);
  expect(Math.min(...flashesMs.slice(3).map((ms, index) => ms - flashesMs[index]))).toBeGreaterThan(1000);
});
