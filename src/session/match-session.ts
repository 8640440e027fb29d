import { advanceTo, applyEntry } from '../engine/clock.ts';
import type { LogEntry } from '../engine/log.ts';
import type { Round } from '../engine/match/round.ts';
import type { World } from '../engine/world.ts';
import type { Seat } from './seat.ts';
import { createSession, type Session } from './session.ts';

/**
 * A session whose seats, one for each of `round.worlds`, take turns a millisecond at a time. Their edges so reach the
 * round in time order, however long a frame is. It starts at the round's time.
 */
export function createMatchSession(round: Round, seats: readonly Seat[], maxFrameMs?: number): Session {
  let nextMs = round.state.timeMs;

  function playTo(timeMs: number): void {
    for (; nextMs <= timeMs && !round.state.isFinal; nextMs++) {
      for (let i = 0; i < seats.length; i++) seats[i].playTo(nextMs);
    }
  }

  const inTurn = seats.map(
    (seat): Seat => ({
      world: seat.world,
      playTo,
      start: (timeAt) =>
        // A person's key comes between frames, so the others' earlier keys must go first.
        seat.start?.((wallMs) => {
          playTo(timeAt(wallMs));
          return timeAt(wallMs);
        }),
      stop: () => seat.stop?.(),
    }),
  );
  const session = createSession(inTurn, maxFrameMs);
  session.timeMs = round.state.timeMs;
  return session;
}

/** Presses recorded keys, whatever has become of the board. Entries from before the world's time are left out. */
export function logSeat(world: World, log: readonly LogEntry[]): Seat {
  const entries = log.filter(({ time }) => time >= world.state.timeMs);
  let next = 0;
  return {
    world,
    playTo(timeMs) {
      while (next < entries.length && entries[next].time <= timeMs) applyEntry(world, entries[next++]);
      advanceTo(world, timeMs);
    },
  };
}
