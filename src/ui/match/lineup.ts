import type { Round } from '../../engine/match/round.ts';
import type { Step } from '../../session/steps.ts';

/** A round as a page shows it, whether its players are at this machine or online. */
export interface Lineup {
  round: Round;
  step: Exclude<Step, 'ready'>;
  /** The seats, as they are shown. */
  order: readonly number[];
  /** How many of the first in `order` are people at this machine. A spectator has none. */
  people: number;
  /** By seat. */
  players: readonly { name: string; wins: number }[];
  /** Null for a round that is part of no series. */
  series: { firstTo: number; roundNumber: number } | null;
}
