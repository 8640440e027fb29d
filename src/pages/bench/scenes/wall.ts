import { COLS, PIECE_KINDS, ROWS } from '../../../engine/pieces.ts';
import { BlockState, type Board, type Place, packLook } from '../../../render/block-data.ts';
import type { Seat } from '../../../session/seat.ts';
import { createSession } from '../../../session/session.ts';
import type { SceneView } from '../plan.ts';
import { startBotGame } from './bot-game.ts';
import { type BenchScene, markChanged, SEED, STEP_MS } from './scene.ts';

/** The room that a well takes, in cells. */
const TIGHTEST = { cols: COLS + 0.5, rows: ROWS + 1 };
const LOOSEST = { cols: COLS + 3, rows: ROWS + 4 };
const LARGEST_USUAL_CELL_PX = 8;
const LEAST_WHOLE_SHARE = 0.7;
const NEIGHBOUR_PICTURES = 1 << 9;
/** The games start this far apart at most, so that the bots do not all think in the same frame. */
const STAGGER_MS = 1000;

/** Whole pixels are sharper, and faster, unless they would leave half of the screen empty. */
function watchedCellPx(fitsPx: number): number {
  return Math.floor(fitsPx) < fitsPx * LEAST_WHOLE_SHARE ? fitsPx : Math.floor(fitsPx);
}

/** Wells in rows, as large as fits. At `leastCellPx` they run off the canvas sooner than shrink. */
export function layOutWall(
  games: number,
  widthPx: number,
  heightPx: number,
  cellPxOf = watchedCellPx,
  leastCellPx = 0,
): Place[] {
  let best = { cellPx: 0, across: 1, gaps: Infinity };
  for (let across = 1; across <= games; across++) {
    const down = Math.ceil(games / across);
    const cellPx = cellPxOf(Math.min(widthPx / across / TIGHTEST.cols, heightPx / down / TIGHTEST.rows));
    // Of equal sizes, the one with a full last row and the screen's own shape.
    const gaps = (across * down - games) / across + Math.abs(Math.log((across * heightPx) / (down * 2 * widthPx))) * 4;
    if (cellPx > best.cellPx || (cellPx === best.cellPx && gaps < best.gaps)) best = { cellPx, across, gaps };
  }
  const { across } = best;
  const cellPx = Math.max(best.cellPx, leastCellPx);
  const down = Math.ceil(games / across);
  const pitchXPx = Math.min(Math.max(widthPx / across, TIGHTEST.cols * cellPx), LOOSEST.cols * cellPx);
  const pitchYPx = Math.min(Math.max(heightPx / down, TIGHTEST.rows * cellPx), LOOSEST.rows * cellPx);
  const inRowOf = (index: number): number => Math.min(across, games - (index - (index % across)));
  return Array.from({ length: games }, (_, index) => ({
    xPx: Math.round((widthPx - COLS * cellPx) / 2 + ((index % across) - (inRowOf(index) - 1) / 2) * pitchXPx),
    yPx: Math.round((heightPx - ROWS * cellPx) / 2 + (Math.floor(index / across) - (down - 1) / 2) * pitchYPx),
    cellPx,
  }));
}

export function startWallGames(count: number): (Board & Seat)[] {
  const headStartMs = (index: number): number => STAGGER_MS * (0.25 + index / count);
  return Array.from({ length: count }, (_, index) => startBotGame(SEED + index, index, headStartMs(index)));
}

function everyLook(): Set<number> {
  const looks = new Set<number>();
  for (const state of [BlockState.Locked, BlockState.Falling]) {
    for (let piece = 0; piece < PIECE_KINDS * 2; piece++) {
      for (let around = 0; around < NEIGHBOUR_PICTURES; around++)
        looks.add(packLook(piece >> 1, piece & 1, state, around));
    }
  }
  return looks;
}

export function createWallScene(count: number, { canvas, cellPx }: SceneView): BenchScene {
  const wholeCellPx = (fitsPx: number): number => Math.min(Math.floor(fitsPx), cellPx ?? LARGEST_USUAL_CELL_PX);
  const games = startWallGames(count);
  const session = createSession(games);
  return {
    boards: games,
    places: layOutWall(count, canvas.widthPx, canvas.heightPx, wholeCellPx, cellPx ?? 1),
    clock: session,
    changes: 'everything',
    looks: everyLook,
    step() {
      session.playTo(session.timeMs + STEP_MS);
      for (const game of games) markChanged(game, 'everything');
    },
  };
}
