import { createBot } from '../../../bot/bot.ts';
import { stackTopRow } from '../../../bot/search.ts';
import type { Action } from '../../../engine/actions.ts';
import { press, release } from '../../../engine/clock.ts';
import { ROWS } from '../../../engine/pieces.ts';
import { createRandom, nextBelow, type Random } from '../../../engine/random.ts';
import { startWorld } from '../../../engine/start.ts';
import type { World } from '../../../engine/world.ts';
import type { Board } from '../../../render/block-data.ts';

const KEY_MS = { least: 110, spread: 110 };
const LASTS_MS = { least: 6000, spread: 24_000 };
const MESS_ROWS = { least: 6, spread: 7 };
const FURTHEST_SHIFT = 5;

/** A well in which the bot plays one game after another. */
export interface BotGame extends Board {
  play(elapsedMs: number): void;
}

function tap(world: World, action: Action, times: number): void {
  for (let i = 0; i < times; i++) {
    press(world, action);
    release(world, action);
  }
}

/** The bot keeps its stack so low that a wall of its games would be nearly empty. This gives it a mess to dig out. */
function dropCarelessly(world: World, random: Random): void {
  const topRow = ROWS - MESS_ROWS.least - nextBelow(random, MESS_ROWS.spread);
  for (let lane = 0; stackTopRow(world) > topRow; lane++) {
    tap(world, 'rotateCw', nextBelow(random, 2) * 2);
    tap(world, 'left', FURTHEST_SHIFT);
    tap(world, 'right', (lane % 3) * 3 + nextBelow(random, 2));
    tap(world, 'hardDrop', 1);
  }
}

function deal(random: Random) {
  const world = startWorld({ rules: 'modern', mode: 'zen', seed: nextBelow(random, 2 ** 31) });
  dropCarelessly(world, random);
  const bot = createBot(world, { keyMs: KEY_MS.least + nextBelow(random, KEY_MS.spread) });
  return { world, bot, timeMs: 0, endsAtMs: LASTS_MS.least + nextBelow(random, LASTS_MS.spread) };
}

export function startBotGame(seed: number, place: number): BotGame {
  const random = createRandom(seed);
  let game = deal(random);
  const board = {
    blocks: game.world.blocks,
    grid: game.world.grid,
    clock: game.world.state,
    place,
    play(elapsedMs: number): void {
      game.timeMs += elapsedMs;
      game.bot.playTo(Math.floor(game.timeMs));
      game.world.log.length = 0;
      if (game.timeMs < game.endsAtMs) return;

      game = deal(random);
      const { blocks, grid, state } = game.world;
      // The renderer must not take the new stack for the one that it last read.
      blocks.lockedRevision += board.blocks.lockedRevision;
      Object.assign(board, { blocks, grid, clock: state });
    },
  };
  return board;
}
