import { createBot } from '../bot/bot.ts';
import type { World } from '../engine/world.ts';

/** One board, and where its key edges come from: a person's devices, the bot or a replay. */
export interface Seat {
  readonly world: World;
  /** Applies the keys that are due by this game time, and advances the board to it. */
  playTo(timeMs: number): void;
  /** For keys that come between frames: until `stop`, `timeAt` gives the game time of a key's timestamp. */
  start?(timeAt: (wallMs: number) => number): void;
  stop?(): void;
}

/** `dropsLog` is for a game that has no end and needs no replay. */
export function botSeat(world: World, options: { keyMs?: number; dropsLog?: boolean } = {}): Seat {
  const bot = createBot(world, options);
  return {
    world,
    playTo(timeMs) {
      bot.playTo(timeMs);
      if (options.dropsLog) world.log.length = 0;
    },
  };
}
