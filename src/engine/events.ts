import type { Action } from './actions.ts';
import type { PlacedPiece } from './pieces.ts';
import type { Clear, Spin } from './rules/rule-set.ts';

export type GameEvent =
  | { type: 'pressed'; action: Action }
  | { type: 'released'; action: Action }
  | { type: 'moved'; cols: number }
  | { type: 'fell'; rows: number; by: 'gravity' | 'softDrop' | 'hardDrop' }
  | { type: 'rotated' }
  | { type: 'locked'; piece: PlacedPiece; spin: Spin }
  /** In place of `locked`, in a mode that retries finesse faults. `presses` are its moves and turns. */
  | { type: 'faulted'; piece: PlacedPiece; presses: number; has180: boolean }
  /** `rows` are where the full rows stood, top first. */
  | { type: 'cleared'; rows: number[] }
  /** A lock that earned points: lines, a spin or both. */
  | { type: 'scored'; clear: Clear; points: number }
  /** All the packets of one clear, before cancelling. */
  | { type: 'attacked'; lines: number; isSurge: boolean }
  /** Waiting garbage that one packet removed. */
  | { type: 'cancelled'; lines: number }
  | { type: 'garbageEntered'; rows: number }
  | { type: 'levelled'; level: number }
  | { type: 'held' }
  | { type: 'spawned' }
  /** A top-out emptied the board, in a mode that never ends. */
  | { type: 'wiped' }
  | { type: 'ended'; phase: 'over' | 'finished' };

export type Listener = (event: GameEvent) => void;
