import { isOver } from '../engine/match/round.ts';
import { type MatchCursor, type MatchTimeline, seekMatch } from '../engine/match/timeline.ts';
import { tallyOf } from '../engine/world.ts';
import { createPlayerOf, type ReplayPlayer } from './replay-player.ts';
import type { SeatCursor } from './seat-replay.ts';

export type MatchPlayer = ReplayPlayer<MatchCursor & SeatCursor>;

/** One cursor plays all the boards. A step goes to the next piece of any player. */
export function createMatchPlayer(timeline: MatchTimeline): MatchPlayer {
  return createPlayerOf({
    timeline: { ...timeline, result: timeline.played.result },
    seek(timeMs, entries) {
      const cursor = seekMatch(timeline, timeMs, entries);
      return { ...cursor, world: cursor.round.worlds[0] };
    },
    worldsOf: ({ round }) => round.worlds,
    placeOf: ({ round }) => ({
      timeMs: round.state.timeMs,
      pieces: round.worlds.reduce((sum, world) => sum + tallyOf(world).pieces, 0),
      isOver: isOver(round),
    }),
  });
}
