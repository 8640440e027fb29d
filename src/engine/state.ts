import { type KeysDown, noKeysDown } from './actions.ts';
import { type Options, type Tuning, tuningOf } from './options.ts';
import { KIND_LETTERS, labelOfDeal, type Piece, type PlacedPiece } from './pieces.ts';
import { createRandom, type Random } from './random.ts';
import type { LastMove, Spin } from './rules/rule-set.ts';
import { RULE_SETS } from './rules/rule-sets.ts';

/** The due time of a timer that is not running. */
export const NEVER = Infinity;

export type Phase = 'playing' | 'over' | 'finished';

export interface Keys {
  down: KeysDown;
  /** The direction that repeats: -1, 1, or 0 for none. */
  direction: number;
  repeatAtMs: number;
  softDropAtMs: number;
  /** The value of `tally.pieces` when soft drop was pressed. */
  softDropPiece: number;
}

export interface FallingPiece extends PlacedPiece {
  lastMove: LastMove;
  /** When it appeared or last turned. */
  turnedAtMs: number;
  fallAtUs: number;
  /** NEVER while it is in the air, and always without a lock delay. */
  lockAtMs: number;
  hasRested: boolean;
  resetsLeft: number;
  lowestRow: number;
  /** It has just appeared, and keys that are already down have yet to act on it. */
  isFresh: boolean;
  canHold: boolean;
}

export interface Dealer {
  random: Random;
  upcoming: number[];
  dealt: number;
  held: Piece | null;
}

export interface Tally {
  score: number;
  level: number;
  lines: number;
  pieces: number;
  combo: number;
  /** Whether the last clear was one that starts or continues back-to-back. */
  chained: boolean;
  lastClear: { lines: number; spin: Spin } | null;
}

/** Everything about a game but its blocks, as plain data. */
export interface State {
  timeMs: number;
  phase: Phase;
  tuning: Tuning;
  keys: Keys;
  piece: FallingPiece;
  dealer: Dealer;
  tally: Tally;
  selfLockedAtMs: number;
}

export function createState(options: Options): State {
  const startsHolding = options.held !== '' && RULE_SETS[options.rules].actions.includes('hold');
  return {
    timeMs: 0,
    phase: 'playing',
    tuning: tuningOf(options),
    keys: { down: noKeysDown(), direction: 0, repeatAtMs: NEVER, softDropAtMs: NEVER, softDropPiece: 0 },
    piece: {
      kind: 0,
      label: 0,
      turn: 0,
      row: 0,
      col: 0,
      lastMove: 'shift',
      turnedAtMs: 0,
      fallAtUs: NEVER,
      lockAtMs: NEVER,
      hasRested: false,
      resetsLeft: 0,
      lowestRow: 0,
      isFresh: false,
      canHold: true,
    },
    dealer: {
      random: createRandom(options.seed),
      upcoming: [...options.queue].map((letter) => KIND_LETTERS.indexOf(letter)),
      dealt: 0,
      held: startsHolding ? { kind: KIND_LETTERS.indexOf(options.held), label: labelOfDeal(-1) } : null,
    },
    tally: { score: 0, level: options.level, lines: 0, pieces: 0, combo: 0, chained: false, lastClear: null },
    selfLockedAtMs: -Infinity,
  };
}
