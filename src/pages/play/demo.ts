import { createBot } from '../../bot/bot.ts';
import { restoreCheckpoint, takeCheckpoint } from '../../engine/checkpoint.ts';
import { labelOfDeal } from '../../engine/pieces.ts';
import { startWorld } from '../../engine/start.ts';
import type { World } from '../../engine/world.ts';
import { createGameClock, tick } from '../../session/game-clock.ts';
import type { Setup } from './setup.ts';

/** Played before the first frame, so that the well is never bare. */
const HEAD_START_MS = 1500;
/** A ragged stack for the bot to dig through: the floor of a game in full swing. */
const OPENING = ['J.........', 'JJJ....SS.', 'OOZZ..SSL.', 'OOTZZ.LLL.', 'ITTT.JJOO.', 'ISSL.JZOO.', 'I.SLLJZZT.'];

/** The game behind the ready screen. */
export interface Demo {
  readonly world: World;
  /** Plays up to this frame, and returns the game's time. */
  frame(wallMs: number): number;
}

/** A challenge is shown as it will begin. Otherwise the bot plays, in zen, which has no end. */
export function createDemo(setup: Setup): Demo {
  if (setup.isChallenge()) return { world: startWorld(setup.options()), frame: () => 0 };
  const { rules, seed } = setup.options();
  const opening = takeCheckpoint(startWorld({ rules, seed, mode: 'zen', board: OPENING }));
  // Set-up blocks are blank, and these should look played.
  const locked = opening.locked.map((block) => ({ ...block, label: labelOfDeal(block.kind) }));
  const world = restoreCheckpoint({ ...opening, locked });
  const bot = createBot(world, { keyMs: 130 });
  const clock = createGameClock(HEAD_START_MS, 0);
  bot.playTo(HEAD_START_MS);
  return {
    world,
    frame(wallMs) {
      bot.playTo(tick(clock, wallMs));
      world.log.length = 0;
      return clock.timeMs;
    },
  };
}
