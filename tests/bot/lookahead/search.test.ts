import { expect, test } from 'vitest';
import { playSolo } from '../../../benchmarks/support/self-play.ts';
import { FULL_STYLE } from '../../../src/bot/decide.ts';
import { positionOf } from '../../../src/bot/lookahead/position.ts';
import { positionAfter, search } from '../../../src/bot/lookahead/search.ts';
import { ATTACK_WEIGHTS } from '../../../src/bot/lookahead/weights.ts';
import { createPlayer } from '../../../src/bot/player.ts';
import { startWorld } from '../../../src/engine/start.ts';
import { receivePacket } from '../../../src/engine/systems/garbage.ts';
import { attackOf, tallyOf } from '../../../src/engine/world.ts';
import { rows } from '../../engine/support/play.ts';

const best = (world, nodes = 5000) => search(positionOf(world), FULL_STYLE, { nodes })[0];
const playerOf = (world) => createPlayer(world, { piecesPerSecond: 1, think: (answer) => answer(best(world)) });

test('it empties the board when the previews allow it', () => {
  const world = startWorld({ rules: 'versus', board: rows(2, 'IIIIII....'), queue: 'JJSZSZS' });
  playerOf(world).playTo(2000);
  expect([world.grid.some(Boolean), attackOf(world).lines]).toEqual([false, 6]);
});

test('it takes a T from hold, and spins it in, to cancel garbage that would end it', () => {
  const board = ['##........', '#...######', '##.#######', ...rows(11, '########.#')];
  const world = startWorld({ rules: 'versus', board, queue: 'OOOOOO', held: 'T' });
  receivePacket(world, 8);
  playerOf(world).playTo(1000);
  expect(tallyOf(world).lastClear).toEqual({ lines: 2, spin: 'full' });
});

test('it ends a very long chain for its surge, and keeps a short one', () => {
  const chainAfter = (chain) => {
    const world = startWorld({ rules: 'versus', board: ['I.........', 'IIIIIIII..'], queue: 'OLJOLJOLJOLJ' });
    world.Attack[world.players[0]].chain = chain;
    playerOf(world).playTo(6000);
    return attackOf(world).chain;
  };
  expect(chainAfter(60)).toBeLessThan(5);
  expect(chainAfter(8)).toBeGreaterThanOrEqual(8);
});

test('on a small budget it sends over 0.85 lines a piece', () => {
  const { attack, surge, pieces } = playSolo({
    weights: ATTACK_WEIGHTS,
    nodes: 4000,
    seed: 1,
    pieces: 150,
    garbagePerPiece: 0,
  });
  expect(pieces).toBe(150);
  expect((attack + surge) / pieces).toBeGreaterThan(0.85);
});

test('it digs through steady garbage', () => {
  expect(playSolo({ weights: ATTACK_WEIGHTS, nodes: 4000, seed: 1, pieces: 150, garbagePerPiece: 0.4 }).pieces).toBe(
    150,
  );
});

test('it stops by the clock that it is handed, and has a move even with no time at all', () => {
  const position = positionOf(startWorld({ rules: 'versus' }));
  for (const ms of [0, 50]) {
    let nowMs = 0;
    const choices = search(position, FULL_STYLE, { nodes: Infinity, ms }, () => (nowMs += 0.25));
    expect(choices[0].depth).toBeGreaterThan(0);
    expect(nowMs).toBeLessThan(ms + 4);
  }
});

test('the position that it expects after a move is the one that the engine reaches', () => {
  const world = startWorld({ rules: 'versus', seed: 3, board: rows(3, '####.#####') });
  const answers = [];
  const player = createPlayer(world, { piecesPerSecond: 1, think: (answer) => answers.push(answer) });
  player.playTo(0);
  for (let piece = 1; piece <= 60; piece++) {
    const choice = best(world, 1000);
    const { queue, start: _, ...expected } = positionAfter(positionOf(world), choice);
    answers.pop()(choice);
    player.playTo(piece * 1000);
    expect(positionOf(world)).toMatchObject(expected);
    expect(positionOf(world).queue.slice(0, queue.length)).toEqual(queue);
  }
  expect(attackOf(world).garbageCleared).toBeGreaterThan(0);
});
