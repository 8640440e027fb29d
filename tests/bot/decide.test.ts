import { expect, test } from 'vitest';
import { compareLevels } from '../../benchmarks/support/self-play.ts';
import { decide } from '../../src/bot/decide.ts';
import { hintOf, hintQuestion } from '../../src/bot/hint.ts';
import { frameOf } from '../../src/bot/lookahead/geometry.ts';
import { placeOfMove } from '../../src/bot/lookahead/moves.ts';
import { positionOf } from '../../src/bot/lookahead/position.ts';
import { Kind } from '../../src/engine/pieces.ts';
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

const hintFor = (options) => {
  const world = startWorld(options);
  return hintOf(world, decide(hintQuestion(world)));
};

test('a hint is a T-spin where there is one, and is for the falling piece even if hold has a better one', () => {
  const board = ['##........', '#...######', '##.#######'];
  expect(hintFor({ rules: 'modern', board, queue: 'TOLJOL' })).toMatchObject({
    kind: Kind.T,
    turn: 2,
    row: 17,
    col: 1,
  });
  expect(hintFor({ rules: 'modern', board, queue: 'OOOOOO', held: 'T' }).kind).toBe(Kind.O);
});

test('under heavy gravity, a place behind a wall is not hinted', () => {
  const options = { rules: 'modern', queue: 'OOOOOO', board: [...rows(3, '.......#..'), ...rows(12, '########..')] };
  expect(hintFor(options).col).toBe(8);
  expect(hintFor({ ...options, level: 20 }).col).toBeLessThan(6);
});
