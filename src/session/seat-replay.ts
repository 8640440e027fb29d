import type { Cursor } from '../engine/replay/timeline.ts';
import type { Seat } from './seat.ts';

export type SeatCursor = Pick<Cursor, 'world' | 'playTo' | 'isFarFrom'>;

/** A seek gives it another `cursor`, and so another world. */
export function cursorSeat<C extends SeatCursor>(
  seekTo: (timeMs: number, entries?: number) => C,
): Seat & { cursor: C } {
  return {
    cursor: seekTo(0, 0),
    get world() {
      return this.cursor.world;
    },
    playTo(timeMs) {
      if (this.cursor.isFarFrom(timeMs)) this.cursor = seekTo(timeMs);
      else this.cursor.playTo(timeMs);
    },
  };
}
