import type { Action } from '../../../engine/actions.ts';
import { press, release } from '../../../engine/clock.ts';
import { stackTopRow } from '../../../engine/grid.ts';
import { ROWS } from '../../../engine/pieces.ts';
import { createRandom, nextBelow, type Random } from '../../../engine/random.ts';
import { startWorld } from '../../../engine/start.ts';
import type { World } from '../../../engine/world.ts';
import type { Board } from '../../../render/block-data.ts';
import { botSeat, type Seat } from '../../../session/seat.ts';

const KEY_MS = { least: 110, spread: 110 };
const LASTS_MS = { least: 6000, spread: 24_000 };
const MESS_ROWS = { least: 6, spread: 7 };
const FURTHEST_SHIFT = 5;

function tap(world: World, action: Action, times: number): void {
  for (let i = 0; i < times; i++) {
    press(world, action);
    release(world, action);
  }
}

/** The bot keeps its stack so low that a wall of its games would be nearly empty. This gives it a mess to dig out. */
function dropCarelessly(world: World, random: Random): void {
  const topRow = ROWS - MESS_ROWS.least - nextBelow(random, MESS_ROWS.spread);
  for (let lane = 0; stackTopRow(world.grid) > topRow; lane++) {
    tap(world, 'rotateCw', nextBelow(random, 2) * 2);
    tap(world, 'left', FURTHEST_SHIFT);
    tap(world, 'right', (lane % 3) * 3 + nextBelow(random, 2));
    tap(world, 'hardDrop', 1);
  }
}

function newGame(random: Random, startMs: number) {
  const world = startWorld({ rules: 'modern', mode: 'zen', seed: nextBelow(random, 2 ** 31) });
  dropCarelessly(world, random);
  const bot = botSeat(world, { keyMs: KEY_MS.least + nextBelow(random, KEY_MS.spread), dropsLog: true });
  return { bot, startMs, endMs: startMs + LASTS_MS.least + nextBelow(random, LASTS_MS.spread) };
}

/** A well in which the bot plays one game after another. The first is `headStartMs` ahead of the session. */
export function startBotGame(seed: number, place: number, headStartMs: number): Board & Seat {
  const random = createRandom(seed);
  let game = newGame(random, -headStartMs);
  const { world } = game.bot;
  const board = {
    world,
    blocks: world.blocks,
    grid: world.grid,
    clock: world.state,
    place,
    playTo(timeMs: number): void {
      game.bot.playTo(Math.floor(timeMs - game.startMs));
      if (timeMs < game.endMs) return;

      game = newGame(random, timeMs);
      const { world } = game.bot;
      // The renderer must not take the new stack for the one that it last read.
      world.blocks.lockedRevision += board.blocks.lockedRevision;
      Object.assign(board, { world, blocks: world.blocks, grid: world.grid, clock: world.state });
    },
  };
  board.playTo(0);
  return board;
}
