import { type Snapshot, snapshotOf } from '../snapshot.ts';
import { garbageOf, type Phase, type World } from '../world.ts';
import { isOver, type Round, winnerOf } from './round.ts';

export interface MatchResult {
  phase: 'playing' | 'over';
  /** Milliseconds. It stops when the round ends. */
  time: number;
  /** A player's index. Null while it is being played, and for a draw. */
  winner: number | null;
}

/** Plain JSON data. */
export interface MatchSnapshot extends MatchResult {
  /** `incoming` is the sizes of the waiting packets, oldest first. */
  players: (Snapshot & { incoming: number[] })[];
}

export function matchResultOf(round: Round): MatchResult {
  return { phase: isOver(round) ? 'over' : 'playing', time: round.state.timeMs, winner: winnerOf(round) };
}

/** The winner's world stops only after the final millisecond, which must not show in a result. */
export function playerPhaseOf({ state }: World): Phase {
  return state.phase === 'over' ? 'over' : 'playing';
}

export function matchSnapshotOf(round: Round): MatchSnapshot {
  const players = round.worlds.map((world) => ({
    ...snapshotOf(world),
    phase: playerPhaseOf(world),
    incoming: garbageOf(world).waiting.map(({ lines }) => lines),
  }));
  return { ...matchResultOf(round), players };
}
