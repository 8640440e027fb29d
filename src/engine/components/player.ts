import { type Action, type KeysDown, noKeysDown } from '../actions.ts';
import type { Options } from '../options.ts';
import { KIND_LETTERS, type PlacedPiece } from '../pieces.ts';
import { createRandom, type Random } from '../random.ts';
import { MODES } from '../rules/modes.ts';
import type { LastMove, Spin } from '../rules/rule-set.ts';

/** The due time of a timer that is not running. */
export const NEVER = Infinity;

const HOLES_STREAM = 1;

/** Garbage that waits. It is travelling until `readyAtMs`, and gets its hole's column when its first row enters. */
export interface Packet {
  lines: number;
  readonly readyAtMs: number;
  hole: number | null;
}

/** The components of the player's entity. Each is plain data, so a checkpoint is a copy of them. */
export interface Player {
  Keys: {
    down: KeysDown;
    /** The direction that repeats: -1, 1, or 0 for none. */
    direction: number;
    repeatAtMs: number;
    /** What `repeatAtMs` was when the other direction took over. */
    keptRepeatAtMs: number;
    /** NEVER once the soft-drop guard has ended it. */
    softDropAtMs: number;
    /** The value of `Tally.pieces` when soft drop was pressed. */
    softDropPiece: number;
  };
  /** Where the falling piece is. Its four blocks follow it. */
  Piece: PlacedPiece & {
    lastMove: LastMove;
    /** It has just appeared, and keys that are already down have yet to act on it. */
    isFresh: boolean;
    canHold: boolean;
  };
  Timers: {
    appearedAtMs: number;
    /** When the piece appeared or last turned. */
    turnedAtMs: number;
    fallAtUs: number;
    /** NEVER while it is in the air, and always without a lock delay. */
    lockAtMs: number;
    hasRested: boolean;
    resetsLeft: number;
    lowestRow: number;
    /** When a piece last locked with no key. */
    selfLockedAtMs: number;
  };
  /** What Input or Gravity asks of the piece in this step. `amount` is in columns (signed), quarter turns or rows. */
  Intent: { type: 'none' | 'shift' | 'turn' | 'softDrop' | 'fall' | 'hardDrop' | 'hold'; amount: number };
  /** What Collision and LineClear made of it, for Score and Spawn. */
  Outcome: {
    softRows: number;
    hardRows: number;
    locked: boolean;
    lockedOut: boolean;
    spin: Spin;
    lines: number;
    garbageRows: number;
    cheeseRows: number;
    /** The piece did not lock, as the mode retries a finesse fault. */
    faulted: boolean;
  };
  Tally: {
    score: number;
    level: number;
    lines: number;
    pieces: number;
    /** How often a piece has started again, in a mode that retries faults. */
    retries: number;
    combo: number;
    /** Whether the last clear was one that starts or continues back-to-back. */
    chained: boolean;
    lastClear: { lines: number; spin: Spin } | null;
  };
  /** `undealt` are the kinds that follow the previews: the rest of the bag, or of the `queue` option. */
  Dealer: { random: Random; undealt: number[]; dealt: number };
  Attack: {
    /** So far, after the handicap and before cancelling. */
    lines: number;
    /** Difficult clears in a row. */
    chain: number;
    garbageCleared: number;
    /** Those of the last clear. */
    packets: number[];
    /** The handicap, and the part of a line that it has left over for the next packet. */
    percent: number;
    spareHundredths: number;
  };
  /** `outgoing` are packets for a match to deliver, `sent` is all their lines so far, and `random` draws holes. */
  Garbage: { waiting: Packet[]; outgoing: number[]; sent: number; random: Random };
  /** `goal` is 0 outside a cheese race. Of the `left` rows not yet cleared, `onBoard` are the well's lowest. */
  Cheese: { goal: number; left: number; onBoard: number; lastHole: number | null };
  /** The moves and turns since the last lock. The engine keeps it only in a mode that retries faults. */
  Moves: {
    count: number;
    has180: boolean;
    /** The piece has been under a block, where no straight drop could have put it. */
    isTucked: boolean;
    pressedAtMs: number;
    /** The side that the last moves were dragged to, since when, and how many of its steps `count` holds. */
    drag: { side: Action; sinceMs: number; steps: number } | null;
  };
}

export const PLAYER_COMPONENTS = [
  'Keys',
  'Piece',
  'Timers',
  'Intent',
  'Outcome',
  'Tally',
  'Dealer',
  'Attack',
  'Garbage',
  'Cheese',
  'Moves',
] as const;

/** A store for each component, by entity id. */
export type PlayerStores = { readonly [Name in keyof Player]: Player[Name][] };

export function noMoves(): Player['Moves'] {
  return { count: 0, has180: false, isTucked: false, pressedAtMs: -Infinity, drag: null };
}

export function createPlayer({ seed, queue, level, mode, cheeseRows }: Options): Player {
  const goal = MODES[mode].sizeOption === 'cheeseRows' ? cheeseRows : 0;
  return {
    Keys: {
      down: noKeysDown(),
      direction: 0,
      repeatAtMs: NEVER,
      keptRepeatAtMs: NEVER,
      softDropAtMs: NEVER,
      softDropPiece: 0,
    },
    Piece: { kind: 0, label: 0, turn: 0, row: 0, col: 0, lastMove: 'shift', isFresh: false, canHold: true },
    Timers: {
      appearedAtMs: 0,
      turnedAtMs: 0,
      fallAtUs: NEVER,
      lockAtMs: NEVER,
      hasRested: false,
      resetsLeft: 0,
      lowestRow: 0,
      selfLockedAtMs: -Infinity,
    },
    Intent: { type: 'none', amount: 0 },
    Outcome: {
      softRows: 0,
      hardRows: 0,
      locked: false,
      lockedOut: false,
      spin: 'none',
      lines: 0,
      garbageRows: 0,
      cheeseRows: 0,
      faulted: false,
    },
    Tally: { score: 0, level, lines: 0, pieces: 0, retries: 0, combo: 0, chained: false, lastClear: null },
    Dealer: { random: createRandom(seed), undealt: [...queue].map((letter) => KIND_LETTERS.indexOf(letter)), dealt: 0 },
    Attack: { lines: 0, chain: 0, garbageCleared: 0, packets: [], percent: 100, spareHundredths: 0 },
    Garbage: { waiting: [], outgoing: [], sent: 0, random: createRandom(seed, HOLES_STREAM) },
    Cheese: { goal, left: goal, onBoard: 0, lastHole: null },
    Moves: noMoves(),
  };
}

export function intend(intent: Player['Intent'], type: Player['Intent']['type'], amount = 0): void {
  intent.type = type;
  intent.amount = amount;
}
