import type { Action } from '../engine/actions.ts';
import { dropDistance, fits, stackTopRow } from '../engine/grid.ts';
import { COLS } from '../engine/pieces.ts';
import type { World } from '../engine/world.ts';
import { pieceOf, timersOf } from '../engine/world.ts';
import { costOf } from './evaluate-board.ts';

/** A place is a piece's turn, row and column, packed into 2 + 5 + 4 bits. */
const PLACES = 1 << 11;
const FIRST_ROW = -12;
const FIRST_COL = -4;
/** No piece's frame is taller. */
export const FRAME_ROWS = 4;

export const placeOf = (turn: number, row: number, col: number): number =>
  (turn << 9) | ((row - FIRST_ROW) << 4) | (col - FIRST_COL);
export const turnOf = (place: number): number => place >> 9;
export const rowOf = (place: number): number => ((place >> 4) & 31) + FIRST_ROW;
export const colOf = (place: number): number => (place & 15) + FIRST_COL;

/** In order of preference. `softDrop` stands for the whole way down to the stack. */
const MOVES: readonly Action[] = ['rotateCw', 'rotateCcw', 'left', 'right', 'softDrop'];

export interface Step {
  action: Action;
  /** The place that it leads to. */
  to: number;
}

// Scratch space, so that searching allocates nothing. It carries nothing from one search to the next.
const queue = new Int16Array(PLACES);
const cameFrom = new Int16Array(PLACES);
const cameBy = new Uint8Array(PLACES);

function dropped({ grid, rules }: World, kind: number, topRow: number, place: number): number {
  const turn = turnOf(place);
  const col = colOf(place);
  const row = Math.max(rowOf(place), topRow - FRAME_ROWS);
  return placeOf(turn, row + dropDistance(grid, rules.shapes[kind][turn], row, col), col);
}

function turned({ grid, options, rules }: World, kind: number, place: number, quarters: number): number {
  const turn = (turnOf(place) + quarters) % 4;
  const kicks = rules.kicks(kind, turnOf(place), turn, options.kicks);
  for (let i = 0; i < kicks.length; i++) {
    const row = rowOf(place) + kicks[i].row;
    const col = colOf(place) + kicks[i].col;
    if (fits(grid, rules.shapes[kind][turn], row, col)) return row < FIRST_ROW ? place : placeOf(turn, row, col);
  }
  return place;
}

function shifted({ grid, rules }: World, kind: number, place: number, step: number, most: number): number {
  const shape = rules.shapes[kind][turnOf(place)];
  let to = place;
  for (let i = 0; i < most && fits(grid, shape, rowOf(to), colOf(to) + step); i++) to += step;
  return to;
}

/** With no delay before the repeat, even the shortest tap repeats: once, or all the way to the wall. */
function colsPerTap(world: World): number {
  const { timeMs, tuning } = world.state;
  const { das, arr, dasCut } = tuning.handling;
  if (das > 0 || timeMs < timersOf(world).turnedAtMs + dasCut) return 1;
  return arr > 0 ? 2 : COLS;
}

/**
 * The fewest taps that take the falling piece to its best resting place, last step first.
 * If `isHeavy`, the piece falls to the stack after every tap.
 */
export function findRoute(world: World, isHeavy = false): Step[] {
  const { grid, rules, state } = world;
  const { kind, turn, row, col } = pieceOf(world);
  const topRow = stackTopRow(grid);
  const stride = colsPerTap(world);
  const turnsBack = rules.actions.includes('rotateCcw');
  // Otherwise the tap that lands the piece repeats, and locks it.
  const movesAfterLanding = rules.lockDelay !== null || state.tuning.handling.das > 0;
  const start = placeOf(turn, row, col);
  let best = start;
  let bestCost = Infinity;
  let queued = 1;
  cameFrom.fill(-1);
  queue[0] = cameFrom[start] = start;

  for (let i = 0; i < queued; i++) {
    const place = queue[i];
    const landed = dropped(world, kind, topRow, place);
    if (landed === place) {
      const cost = costOf(grid, topRow, rules.shapes[kind][turnOf(place)], rowOf(place), colOf(place));
      if (cost < bestCost) {
        best = place;
        bestCost = cost;
      }
      if (!movesAfterLanding && place !== start) continue;
    }
    for (let move = 0; move < MOVES.length; move++) {
      const action = MOVES[move];
      let to = landed;
      if (action === 'rotateCw') to = turned(world, kind, place, 1);
      else if (action === 'rotateCcw') to = turnsBack ? turned(world, kind, place, 3) : place;
      else if (action !== 'softDrop') to = shifted(world, kind, place, action === 'left' ? -1 : 1, stride);
      if (isHeavy) to = dropped(world, kind, topRow, to);
      if (cameFrom[to] >= 0) continue;
      cameFrom[to] = place;
      cameBy[to] = move;
      queue[queued++] = to;
    }
  }

  const route: Step[] = [];
  for (let to = best; to !== start; to = cameFrom[to]) route.push({ action: MOVES[cameBy[to]], to });
  return route;
}
