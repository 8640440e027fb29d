import { expect, test } from 'vitest';
import { compareLevels } from '../../benchmarks/support/self-play.ts';
import { decide } from '../../src/bot/decide.ts';
import { frameOf } from '../../src/bot/lookahead/geometry.ts';
import { placeOfMove } from '../../src/bot/lookahead/moves.ts';
import { positionOf } from '../../src/bot/lookahead/position.ts';
import { startWorld } from '../../src/engine/start.ts';
import { rows } from '../engine/support/play.ts';

test.each([
  ['casual', 'beginner'],
  ['skilled', 'casual'],
  ['expert', 'skilled'],
])('%s beats %s in 8 games of 10', async (level, below) => {
  expect((await compareLevels(level, below, 10)).wins).toBeGreaterThanOrEqual(8);
});

test('a beginner now and then drops an I beside its well, and a master never', () => {
  const position = positionOf(startWorld({ rules: 'versus', queue: 'IOOOOO', board: rows(14, '####.#####') }));
  const share = (level, col) => {
    const frames = Array.from({ length: 200 }, (_, seed) =>
      frameOf(placeOfMove(decide({ position, level, seed, nodes: 300 }).move)),
    );
    return (
      frames.filter((frame) => frame.turn % 2 === 1 && frame.col + (frame.turn === 1 ? 2 : 1) === col).length / 200
    );
  };
  expect(share('beginner', 4)).toBeGreaterThan(0.5);
  expect(share('beginner', 3) + share('beginner', 5)).toBeGreaterThan(0.08);
  expect(share('master', 4)).toBe(1);
});
