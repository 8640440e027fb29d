import { expect, test } from 'vitest';
import { decide } from '../../src/bot/decide.ts';
import { hintOf, hintQuestion } from '../../src/bot/hint.ts';
import { playInLockstep } from '../../src/bot/lockstep.ts';
import { takeCheckpoint } from '../../src/engine/checkpoint.ts';
import { advanceTo } from '../../src/engine/clock.ts';
import { dropDistance, fits } from '../../src/engine/grid.ts';
import { Kind } from '../../src/engine/pieces.ts';
import { startWorld } from '../../src/engine/start.ts';
import { pieceOf } from '../../src/engine/world.ts';
import { RULES, rows } from '../engine/support/play.ts';
import { playGame, randomGame, seeds } from '../engine/support/random-game.ts';

function hintFor(world, nodes = 5000) {
  const question = hintQuestion(world);
  return question && hintOf(world, decide({ ...question, nodes }));
}

function hintedColumns(world) {
  const { kind, turn, col } = hintFor(world);
  return [...new Set(world.rules.shapes[kind][turn].map((cell) => col + cell.col))].sort();
}

test.each(RULES)('in %s, the hint for an I is the well that it clears', (rules) => {
  expect(hintedColumns(startWorld({ rules, queue: 'I', board: rows(4, '#########.') }))).toEqual([9]);
});

test('a hint is a T-spin where there is one, and is for the falling piece even if hold has a better one', () => {
  const options = { rules: 'modern', board: ['##........', '#...######', '##.#######'] };
  expect(hintFor(startWorld({ ...options, queue: 'TOLJOL' }))).toMatchObject({
    kind: Kind.T,
    turn: 2,
    row: 17,
    col: 1,
  });
  expect(hintFor(startWorld({ ...options, queue: 'OOOOOO', held: 'T' })).kind).toBe(Kind.O);
});

test('a place that the piece has fallen past is not hinted', () => {
  const world = startWorld({ queue: 'O', board: [...rows(6, '.......#..'), ...rows(2, '########..')] });
  expect(hintedColumns(world)).toEqual([8, 9]);
  advanceTo(world, 12 * 800);
  expect(hintedColumns(world)).not.toContain(9);
});

test('under heavy gravity, a place behind a wall is not hinted', () => {
  const board = [...rows(2, '.......#..'), ...rows(2, '########..')];
  expect(hintedColumns(startWorld({ rules: 'modern', queue: 'O', board }))).toEqual([8, 9]);
  expect(hintedColumns(startWorld({ rules: 'modern', queue: 'O', board, level: 20 }))).not.toContain(9);
});

test('a hint is a resting place for the falling piece, changes nothing, and is null after the end', () => {
  const phases = new Set();
  for (const seed of seeds(200)) {
    const world = playGame(randomGame(seed, seed));
    const before = takeCheckpoint(world);
    const hint = hintFor(world, 200);
    expect(takeCheckpoint(world)).toEqual(before);
    phases.add(world.state.phase);
    expect(hint === null).toBe(world.state.phase !== 'playing');
    if (!hint) continue;
    const place = [world.grid, world.rules.shapes[hint.kind][hint.turn], hint.row, hint.col];
    expect([hint.kind, fits(...place), dropDistance(...place)]).toEqual([pieceOf(world).kind, true, 0]);
  }
  expect(phases).toContain('over');
});

test('in a cheese race the hints dig, rather than build for attack', async () => {
  const world = startWorld({ rules: 'modern', mode: 'cheese', cheeseRows: 10 });
  await playInLockstep([world], [() => decide({ ...hintQuestion(world), nodes: 2000 })], 50);
  expect(world.state.phase).toBe('finished');
});
