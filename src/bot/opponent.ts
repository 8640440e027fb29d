import { tallyOf, type World } from '../engine/world.ts';
import type { Bot } from './bot.ts';
import type { Question } from './decide.ts';
import type { BotLevel } from './levels.ts';
import { positionOf } from './lookahead/position.ts';
import { createPlayer, type Target } from './player.ts';

/** The rest of a piece's time is for its keys, and for the frames that the question and the answer wait for. */
const THINKING_SHARE = 0.5;
/** Well inside the lock delay, for a piece that lands at once. */
const LONGEST_THOUGHT_MS = 150;
const SEED_STRIDE = 2 ** 20;

export interface BotOptions {
  level: BotLevel;
  piecesPerSecond: number;
  /** Two bots of one level with the same seed make the same mistakes. By default it is the game's. */
  seed?: number;
}

/** Runs `decide` on the question, wherever that stalls nothing, and answers at once or later. */
export type Think = (question: Question, answer: (target: Target | null) => void) => void;

/** The searching bot at a level and a pace. */
export function createOpponent(world: World, options: BotOptions, think: Think): Bot {
  const { level, piecesPerSecond, seed = world.options.seed } = options;
  const ms = Math.min((THINKING_SHARE * 1000) / piecesPerSecond, LONGEST_THOUGHT_MS);
  return createPlayer(world, {
    piecesPerSecond,
    think: (answer) =>
      think({ position: positionOf(world), level, ms, seed: (seed | 0) * SEED_STRIDE + tallyOf(world).pieces }, answer),
  });
}
