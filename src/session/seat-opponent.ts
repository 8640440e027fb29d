import { BOT_LEVELS, FASTEST_PIECES_PER_SECOND, SLOWEST_PIECES_PER_SECOND } from '../bot/levels.ts';
import { type BotOptions, createOpponent } from '../bot/opponent.ts';
import { refuse } from '../engine/option-kinds.ts';
import type { World } from '../engine/world.ts';
import { startBotThread } from './bot-thread.ts';
import type { Seat } from './seat.ts';

export interface OpponentOptions extends BotOptions {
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
  const thread = startBotThread(options.onError ?? reportError);
  // In a task of its own, so that the frame in which its piece locked is drawn first.
  const { playTo } = createOpponent(world, options, (question, answer) => setTimeout(thread.ask, 0, question, answer));
  return { world, playTo, close: thread.stop };
}
