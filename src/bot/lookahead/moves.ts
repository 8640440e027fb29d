import type { Action } from '../../engine/actions.ts';
import { COLS, Kind } from '../../engine/pieces.ts';
import type { RuleSet } from '../../engine/rules/rule-set.ts';
import { bitsBelow, type Columns, heightOf } from './columns.ts';
import { FIRST_COL, LANES, type PieceGeometry, PLACES, TOP_HEIGHT } from './geometry.ts';

export const NO_SPIN = 0;
export const MINI_SPIN = 1;
export const FULL_SPIN = 2;
export const SPIN_NAMES = ['none', 'mini', 'full'] as const;

/** Which pieces can spin. */
export type Spinners = 'none' | 't' | 'all';

export function spinnersOf({ attack, bonuses }: RuleSet): Spinners {
  if (attack) return 'all';
  return bonuses ? 't' : 'none';
}

/** A move is a resting place, with the best spin by which it can be reached in the bits above. */
export const moveOf = (place: number, spin: number): number => place | (spin << 11);
export const placeOfMove = (move: number): number => move & (PLACES - 1);
export const spinOfMove = (move: number): number => move >> 11;

/** As a start: every place that a hard drop reaches from above the stack. */
export const FROM_ABOVE = -1;
/** As a start: where a new piece appears. */
export const FROM_ENTRY = -2;

const HEIGHTS = bitsBelow(TOP_HEIGHT + 1);
const NEXT_COL = 32;
/** The keys of a route, by index. The rotations follow. */
const PLAIN_KEYS: readonly Action[] = ['left', 'right', 'softDrop'];

// Scratch space, so that searching allocates nothing. Only `keysTo` reads what the last search left.
/** By lane, as bits of height: where the piece fits, where it has been, and where it spins. */
const free = new Int32Array(LANES);
const seen = new Int32Array(LANES);
const minis = new Int32Array(LANES);
const fulls = new Int32Array(LANES);
/** By lane: where a hard drop from above ends. */
const surface = new Int32Array(LANES);
const queue = new Int16Array(PLACES);
/** By place: the place before, with the key's index above it. `spunFrom` is for the rotation that makes its spin. */
const cameFrom = new Int16Array(PLACES);
const spunFrom = new Int16Array(PLACES);
let queued = 0;
let fallsAtOnce = false;

/** What the last `findMoves` found. */
export const moves = new Int16Array(PLACES);

const fits = (place: number): boolean => ((free[place >> 5] >> (place & 31)) & 1) === 1;
const isResting = (place: number): boolean => (place & 31) === 0 || !fits(place - 1);
const dropped = (place: number): number => (place & ~31) | heightOf(~free[place >> 5] & bitsBelow(place & 31));

/** Returns whether the piece fits anywhere under an overhang. */
function findFree(columns: Columns, { cellRows, cellCols }: PieceGeometry): boolean {
  let hidden = 0;
  for (let lane = 0; lane < LANES; lane++) {
    const left = (lane & 15) + FIRST_COL;
    let blocked = 0;
    for (let cell = (lane >> 4) * 4, end = cell + 4; cell < end; cell++) {
      const col = left + cellCols[cell];
      if (col < 0 || col >= COLS) {
        blocked = HEIGHTS;
        break;
      }
      blocked |= (columns[col] << cellRows[cell]) | bitsBelow(cellRows[cell]);
    }
    free[lane] = ~blocked & HEIGHTS;
    surface[lane] = heightOf(blocked);
    hidden |= free[lane] & bitsBelow(surface[lane]);
    seen[lane] = minis[lane] = fulls[lane] = 0;
  }
  return hidden !== 0;
}

function visit(to: number, from: number, key: number): void {
  const place = fallsAtOnce ? dropped(to) : to;
  if ((seen[place >> 5] >> (place & 31)) & 1) return;
  seen[place >> 5] |= 1 << (place & 31);
  cameFrom[place] = from | (key << 11);
  queue[queued++] = place;
}

function solidAt(columns: Columns, col: number, height: number): number {
  return col < 0 || col >= COLS || height < 0 ? 1 : (columns[col] >> height) & 1;
}

function tSpinAt(columns: Columns, place: number, isLastKick: boolean): number {
  const col = ((place >> 5) & 15) + FIRST_COL;
  const top = place & 31;
  // Clockwise from the top left, so that bits `turn` and `turn + 1` are beside the nose.
  const corners =
    solidAt(columns, col, top) |
    (solidAt(columns, col + 2, top) << 1) |
    (solidAt(columns, col + 2, top - 2) << 2) |
    (solidAt(columns, col, top - 2) << 3);
  const open = corners ^ 15;
  if (open & (open - 1)) return NO_SPIN;
  return isLastKick || (((corners | (corners << 4)) >> (place >> 9)) & 3) === 3 ? FULL_SPIN : MINI_SPIN;
}

const isWedged = (place: number): boolean => !fits(place + 1) && !fits(place - NEXT_COL) && !fits(place + NEXT_COL);
const spinAt = (place: number): number =>
  (fulls[place >> 5] >> (place & 31)) & 1 ? FULL_SPIN : (minis[place >> 5] >> (place & 31)) & 1;

function rotate(columns: Columns, piece: PieceGeometry, spinners: Spinners, from: number, index: number): void {
  const { quarters } = piece.rotations[index];
  const kicks = piece.kicks[(from >> 9) * 4 + quarters];
  const turned = (((from >> 9) + quarters) & 3) << 9;
  for (let i = 0; i < kicks.length; i += 2) {
    const col = ((from >> 5) & 15) + kicks[i];
    const height = (from & 31) + kicks[i + 1];
    if (col < 0 || height < 0) continue;
    if (height > TOP_HEIGHT) return;
    const to = turned | (col << 5) | height;
    if (!fits(to)) continue;

    const key = PLAIN_KEYS.length + index;
    visit(to, from, key);
    if (spinners === 'none' || !isResting(to)) return;
    let spin = piece.kind === Kind.T ? tSpinAt(columns, to, quarters !== 2 && i === kicks.length - 2) : NO_SPIN;
    if (spin === NO_SPIN && spinners === 'all' && isWedged(to)) spin = MINI_SPIN;
    if (spin <= spinAt(to)) return;
    (spin === FULL_SPIN ? fulls : minis)[to >> 5] |= 1 << height;
    spunFrom[to] = from | (key << 11);
    return;
  }
}

export interface Steering {
  spinners: Spinners;
  /** Down moves one row. Otherwise it goes all the way to the stack. */
  dropsByRow: boolean;
  /** The piece is on the stack before its first key, and after each. */
  isHeavy: boolean;
}

/** Where a new piece is first steered from, or -1 if it does not fit. */
function entryOf({ origin, entryRows }: PieceGeometry): number {
  return fits(origin) ? Math.max(origin - entryRows, dropped(origin)) : -1;
}

/** Fills `moves` with all that the piece can reach from `start`, nearest first, and returns their number. */
export function findMoves(columns: Columns, piece: PieceGeometry, start: number, steering: Steering): number {
  const { spinners, dropsByRow } = steering;
  fallsAtOnce = steering.isHeavy;
  const hasHiddenPlaces = findFree(columns, piece);
  const isFromAbove = start === FROM_ABOVE;
  queued = 0;
  if (isFromAbove) {
    for (let lane = 0; lane < LANES; lane++) {
      if (free[lane] === 0) continue;
      visit((lane << 5) | surface[lane], 0, 0);
      // The open air leads nowhere that the surface does not.
      seen[lane] |= ~bitsBelow(surface[lane]);
    }
  } else {
    const first = start === FROM_ENTRY ? entryOf(piece) : start;
    if (first < 0 || !fits(first)) return 0;
    visit(first, first, 0);
  }

  const isExplored = !isFromAbove || hasHiddenPlaces || piece.kind === Kind.T;
  for (let i = 0; isExplored && i < queued; i++) {
    const place = queue[i];
    for (let index = 0; index < piece.rotations.length; index++) rotate(columns, piece, spinners, place, index);
    if (place >= NEXT_COL && fits(place - NEXT_COL)) visit(place - NEXT_COL, place, 0);
    if (fits(place + NEXT_COL)) visit(place + NEXT_COL, place, 1);
    if (!isResting(place)) visit(dropsByRow ? place - 1 : dropped(place), place, 2);
  }

  let count = 0;
  for (let i = 0; i < queued; i++) {
    const place = queue[i];
    if (!isResting(place)) continue;
    if (isFromAbove && (piece.repeatedTurns >> (place >> 9)) & 1 && (place & 31) === surface[place >> 5]) continue;
    moves[count++] = moveOf(place, spinAt(place));
  }
  return count;
}

/** The fewest keys to one of the last search's moves. That search must not have been `FROM_ABOVE`. */
export function keysTo({ rotations }: PieceGeometry, move: number): Action[] {
  const keys: Action[] = [];
  const place = placeOfMove(move);
  const isSpin = spinOfMove(move) !== NO_SPIN;
  if (!isSpin && place === queue[0]) return keys;
  for (let step = (isSpin ? spunFrom : cameFrom)[place]; ; step = cameFrom[placeOfMove(step)]) {
    keys.unshift(PLAIN_KEYS[step >> 11] ?? rotations[(step >> 11) - PLAIN_KEYS.length].action);
    if (placeOfMove(step) === queue[0]) return keys;
  }
}
