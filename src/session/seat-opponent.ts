import { BOT_LEVELS, type BotLevel, FASTEST_PIECES_PER_SECOND, SLOWEST_PIECES_PER_SECOND } from '../bot/levels.ts';
import { positionOf } from '../bot/lookahead/position.ts';
import { createPlayer } from '../bot/player.ts';
import { refuse } from '../engine/option-kinds.ts';
import { tallyOf, type World } from '../engine/world.ts';
import { startBotThread } from './bot-thread.ts';
import type { Seat } from './seat.ts';

/** The rest of a piece's time is for its keys, and for the frames that the question and the answer wait for. */
const THINKING_SHARE = 0.5;
/** Well inside the lock delay, for a piece that lands at once. */
const LONGEST_THOUGHT_MS = 150;
const SEED_STRIDE = 2 ** 20;

export interface OpponentOptions {
  level: BotLevel;
  piecesPerSecond: number;
  /** Two bots of one level with the same seed make the same mistakes. By default it is the game's. */
  seed?: number;
  /** Hears that the worker failed, after which the bot presses nothing. */
  onError?(error: Error): void;
}

export interface OpponentSeat extends Seat {
  /** Ends its worker. A pause does not. */
  close(): void;
}

function checkOptions({ level, piecesPerSecond }: OpponentOptions): void {
  const names = BOT_LEVELS.map(({ name }) => name);
  if (!names.includes(level)) refuse('level', `one of ${names.join(', ')}`, level);
  if (piecesPerSecond >= SLOWEST_PIECES_PER_SECOND && piecesPerSecond <= FASTEST_PIECES_PER_SECOND) return;
  refuse(
    'piecesPerSecond',
    `a number from ${SLOWEST_PIECES_PER_SECOND} to ${FASTEST_PIECES_PER_SECOND}`,
    piecesPerSecond,
  );
}

/** The searching bot, which thinks in a worker of its own. It can take a world over at any moment. */
export function opponentSeat(world: World, options: OpponentOptions): OpponentSeat {
  checkOptions(options);
  const { level, piecesPerSecond, seed = world.options.seed, onError = reportError } = options;
  const thread = startBotThread(onError);
  const ms = Math.min((THINKING_SHARE * 1000) / piecesPerSecond, LONGEST_THOUGHT_MS);
  const { playTo } = createPlayer(world, {
    piecesPerSecond,
    think(answer) {
      const question = {
        position: positionOf(world),
        level,
        ms,
        seed: (seed | 0) * SEED_STRIDE + tallyOf(world).pieces,
      };
      // In a task of its own, so that the frame in which its piece locked is drawn first.
      setTimeout(thread.ask, 0, question, answer);
    },
  });
  return { world, playTo, close: thread.stop };
}
