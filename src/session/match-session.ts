import type { Round } from '../engine/match/round.ts';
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
