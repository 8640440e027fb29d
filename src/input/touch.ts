import type { Action } from '../engine/actions.ts';
import { ROWS } from '../engine/pieces.ts';
import type { Controls } from './controls.ts';
import { listenTo } from './listen.ts';

/** Distances are in cells, so that a piece follows the finger. */
const TAP_SLOP_CELLS = 0.45;
const TAP_MS = 300;
const FLICK_CELLS = 1.5;
const FLICK_CELLS_PER_MS = 0.025;
/** A flick's speed is measured over the end of the gesture. */
const FLICK_WINDOW_MS = 100;
/** On a small board, a finger still needs this far to go for a column. */
const MIN_CELL_CSS_PX = 22;

interface Sample {
  x: number;
  y: number;
  timeMs: number;
}

interface Gesture {
  start: Sample;
  /** Where the finger was at the last step that it caused. */
  anchor: Sample;
  recent: Sample[];
  hasMoved: boolean;
  /** A gesture belongs to one piece: after that piece locks, the rest of it does nothing. */
  piece: TouchedPiece;
}

/** All that a gesture needs to know of the game. */
export interface TouchedPiece {
  /** How many pieces locked, or started again, before it. */
  index: number;
  canFall: boolean;
  actions: readonly Action[];
}

/** Drag to move and to soft-drop, tap to rotate, flick down to drop and up to hold. `piece` is null out of play. */
export function startTouch(
  surface: HTMLElement,
  controls: Controls,
  piece: () => TouchedPiece | null,
  cellCssPx: () => number,
): () => void {
  const gestures = new Map<number, Gesture>();
  const isCurrent = (gesture: Gesture): boolean => piece()?.index === gesture.piece.index;

  function sampleOf({ clientX, clientY, timeStamp }: PointerEvent): Sample {
    const cellPx = Math.max(cellCssPx(), MIN_CELL_CSS_PX);
    return { x: clientX / cellPx, y: clientY / cellPx, timeMs: timeStamp };
  }

  function drag(gesture: Gesture, now: Sample): void {
    const { anchor, start } = gesture;
    gesture.hasMoved ||= Math.hypot(now.x - start.x, now.y - start.y) > TAP_SLOP_CELLS;
    const [across, down] = [now.x - anchor.x, now.y - anchor.y];
    if (Math.max(Math.abs(across), Math.abs(down)) < 1) return;
    // A step along one axis forgets the drift along the other, so a slanted flick stays in its column.
    if (Math.abs(across) > Math.abs(down)) {
      const cols = Math.trunc(across);
      for (let i = 0; i < Math.abs(cols); i++) controls.tap(cols < 0 ? 'left' : 'right', now.timeMs);
      gesture.anchor = { ...now, x: anchor.x + cols };
    } else {
      const rows = Math.trunc(down);
      for (let i = 0; i < rows && piece()?.canFall; i++) controls.tap('softDrop', now.timeMs);
      gesture.anchor = { ...now, y: anchor.y + rows };
    }
  }

  function finish(gesture: Gesture, now: Sample, event: PointerEvent): void {
    const has = (action: Action): boolean => gesture.piece.actions.includes(action);
    const from = gesture.recent[0];
    const down = now.y - from.y;
    const isFlick =
      Math.abs(now.y - gesture.start.y) >= FLICK_CELLS &&
      Math.abs(down) > Math.abs(now.x - from.x) &&
      Math.abs(down) >= FLICK_CELLS_PER_MS * (now.timeMs - from.timeMs);

    if (!gesture.hasMoved && now.timeMs - gesture.start.timeMs < TAP_MS) {
      const { left, width } = surface.getBoundingClientRect();
      controls.tap(has('rotateCcw') && event.clientX < left + width / 3 ? 'rotateCcw' : 'rotateCw', now.timeMs);
    } else if (isFlick && down < 0) {
      controls.tap('hold', now.timeMs);
    } else if (isFlick && has('hardDrop')) {
      controls.tap('hardDrop', now.timeMs);
    } else if (isFlick) {
      for (let i = 0; i <= ROWS && isCurrent(gesture); i++) controls.tap('softDrop', now.timeMs);
    }
  }

  function follow(event: PointerEvent): void {
    const gesture = gestures.get(event.pointerId);
    if (event.type === 'pointerup') gestures.delete(event.pointerId);
    if (!gesture || !isCurrent(gesture)) return;
    const now = sampleOf(event);
    while (gesture.recent.length > 1 && now.timeMs - gesture.recent[1].timeMs > FLICK_WINDOW_MS) gesture.recent.shift();
    drag(gesture, now);
    if (event.type === 'pointerup') finish(gesture, now, event);
    gesture.recent.push(now);
  }

  return listenTo(surface, {
    pointerdown(event) {
      const touched = piece();
      if (event.pointerType === 'mouse' || !touched || (event.target as Element).closest('button, a')) return;
      const start = sampleOf(event);
      gestures.set(event.pointerId, { start, anchor: start, recent: [start], hasMoved: false, piece: touched });
    },
    pointermove: follow,
    pointerup: follow,
    pointercancel: ({ pointerId }) => gestures.delete(pointerId),
  });
}
