import type { Action } from '../actions.ts';
import type { Grid } from '../grid.ts';
import type { Offset, PlacedPiece, Shape } from '../pieces.ts';
import type { Random } from '../random.ts';

export type Spin = 'none' | 'mini' | 'full';
export type KickTable = 'srs' | 'srs+';

/** What one lock achieved. */
export interface Clear {
  lines: number;
  spin: Spin;
  emptied: boolean;
  backToBack: boolean;
  /** 1 for the first clearing piece in a row, 0 for a piece that cleared nothing. */
  combo: number;
}

/** A clear, as attack is counted from it. */
export interface AttackingClear extends Pick<Clear, 'lines' | 'spin' | 'emptied'> {
  /** The difficult clears in a row before this one. */
  chain: number;
  /** The clearing pieces straight before this one. */
  combo: number;
  /** Whether a cleared row had a grey block. */
  hasGarbage: boolean;
}

export interface AttackRules {
  packets(clear: AttackingClear, margin: number): number[];
  /** What attack is now multiplied by, in thousandths. */
  margin(): number;
}

/** How the falling piece last moved. */
export type LastMove = 'shift' | 'turn' | 'lastKick';

export interface RuleSet {
  readonly actions: readonly Action[];
  /** By kind, then by clockwise quarter turns. */
  readonly shapes: readonly (readonly Shape[])[];
  /** Where each kind's frame appears. */
  readonly origins: readonly Offset[];
  /** Rows that a new piece falls at once, if it can. */
  readonly entryRows: number;
  readonly previews: number;
  /**
   * With a lock delay, a piece rests before it locks and soft drop is a faster gravity.
   * Without one, a piece locks when a descent fails and Down repeats as a direction does.
   */
  readonly lockDelay: { readonly ms: number; readonly resets: number } | null;
  /** Whether locking wholly above row 0 tops out. */
  readonly lockOut: boolean;
  /** Straight after a clear, a blocked new piece is lifted by up to so many rows. */
  readonly liftRows?: number;
  readonly attack?: AttackRules;
  /** In place of the default of the option `kicks`. */
  readonly defaultKicks?: KickTable;
  /** The first replay version that has this rule set, if not 1. */
  readonly replayVersion?: number;
  /** Whether combos, back-to-back and an emptied board earn anything. */
  readonly bonuses: boolean;
  /** Whether a timed game begins with a countdown, in which a direction can be charged. */
  readonly countsDown: boolean;
  /** Whether any arrow key starts a game, as Space does. */
  readonly startsOnArrow: boolean;
  readonly softDropPoints: number;
  readonly hardDropPoints: number;
  /** The shifts that a turn tries, in order. */
  kicks(kind: number, from: number, to: number, table: KickTable): readonly Offset[];
  gravityUs(level: number): number;
  /** The next kinds to deal: a bag, or a single piece. */
  draw(random: Random): number[];
  spin(grid: Grid, piece: PlacedPiece, lastMove: LastMove): Spin;
  /** Points at level 1. */
  points(clear: Clear): number;
}
