import type { ComponentChildren, JSX } from 'preact';
import { PREVIEW_COLS, PREVIEW_ROWS } from '../engine/pieces.ts';
import type { Arrangement, GameView } from '../session/game-view.ts';
import './hud.css';

/** Under these sizes of a cell, in CSS pixels, the smallest text no longer fits, and the HUD leaves some out. */
const SIZE_CLASSES = { small: 20, tiny: 11.5 };

function classesOf({ layout: { shape, well }, density }: Arrangement): string {
  const sizes = Object.entries(SIZE_CLASSES).filter(([, cellPx]) => well.cellPx / density < cellPx);
  return ['hud layer', shape, ...sizes.map(([name]) => name)].join(' ');
}

/** The layout as CSS variables, in CSS pixels. */
function variablesOf({ layout: { well, hold, next }, density }: Arrangement): Record<string, string> {
  const lengths = {
    cell: well.cellPx,
    'well-x': well.xPx,
    'well-y': well.yPx,
    'preview-width': hold.cellPx * PREVIEW_COLS,
    'preview-height': hold.cellPx * PREVIEW_ROWS,
    'hold-x': hold.xPx,
    'hold-y': hold.yPx,
    'next-x': (next[0] ?? hold).xPx,
    'next-y': (next[0] ?? hold).yPx,
    'next-end': (next.at(-1) ?? hold).yPx + hold.cellPx * PREVIEW_ROWS,
  };
  return Object.fromEntries(Object.entries(lengths).map(([name, px]) => [`--${name}`, `${px / density}px`]));
}

interface HudProps {
  view: GameView;
  /** Which of the view's boards it is laid out for. */
  board?: number;
  children: ComponentChildren;
}

/** A layer over the canvas, inside the view's host. Its children are placed by the layout's variables. */
export function Hud({ view, board = 0, children }: HudProps): JSX.Element | null {
  const all = view.arrangement.value;
  const arrangement = all?.layouts[board] ? { ...all, layout: all.layouts[board] } : null;
  return (
    arrangement && (
      <div class={classesOf(arrangement)} style={variablesOf(arrangement)}>
        {children}
      </div>
    )
  );
}
