import { type Cursor, seek, type Timeline } from '../engine/replay/timeline.ts';
import type { Seat } from './seat.ts';

/** A seek gives it another `cursor`, and so another world. */
export function replaySeat(timeline: Timeline): Seat & { cursor: Cursor } {
  return {
    cursor: seek(timeline, 0, 0),
    get world() {
      return this.cursor.world;
    },
    playTo(timeMs) {
      if (this.cursor.isFarFrom(timeMs)) this.cursor = seek(timeline, timeMs);
      else this.cursor.playTo(timeMs);
    },
  };
}
