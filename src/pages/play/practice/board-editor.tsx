import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { COLS, ROWS } from '../../../engine/pieces.ts';
import { Pad } from '../../../input/gamepads.ts';
import { practiceText } from '../../../text/practice.ts';
import { isStrayPress } from '../../../ui/stray-taps.ts';
import { EMPTY, markAt, optionsAt, painted } from './position.ts';
import type { PracticeProps } from './practice.ts';
import { isAccepted } from './refusal.ts';

interface Cell {
  row: number;
  col: number;
}

interface Stroke {
  mark: string;
  last: Cell;
  /** Whether it has changed anything yet. The whole stroke is one step to undo. */
  hasPainted: boolean;
}

const MOVES = [
  { key: 'ArrowLeft', button: Pad.Left, row: 0, col: -1 },
  { key: 'ArrowRight', button: Pad.Right, row: 0, col: 1 },
  { key: 'ArrowUp', button: Pad.Up, row: -1, col: 0 },
  { key: 'ArrowDown', button: Pad.Down, row: 1, col: 0 },
];

function isInWell({ row, col }: Cell): boolean {
  return row >= 0 && row < ROWS && col >= 0 && col < COLS;
}

function cellUnder({ currentTarget, clientX, clientY }: PointerEvent): Cell {
  const { top, left, width, height } = (currentTarget as Element).getBoundingClientRect();
  return { row: Math.floor(((clientY - top) / height) * ROWS), col: Math.floor(((clientX - left) / width) * COLS) };
}

/** A quick pointer jumps cells between two events. */
function cellsBetween(from: Cell, to: Cell): Cell[] {
  const steps = Math.max(Math.abs(to.row - from.row), Math.abs(to.col - from.col), 1);
  const along = (start: number, end: number, step: number): number =>
    Math.round(start + ((end - start) * step) / steps);
  return Array.from({ length: steps }, (_, index) => ({
    row: along(from.row, to.row, index + 1),
    col: along(from.col, to.col, index + 1),
  }));
}

/** One control over the whole well. A pointer draws on it, and keys or a pad move a cursor and paint under it. */
export function BoardEditor({ app, practice, brush }: PracticeProps): JSX.Element {
  const text = practiceText.value;
  const button = useRef<HTMLButtonElement>(null);
  const stroke = useRef<Stroke | null>(null);
  const [cursor, setCursor] = useState<Cell>({ row: ROWS - 1, col: COLS - 1 });
  const boardNow = (): readonly string[] => optionsAt(practice.state.value.world).board;

  function begin(cell: Cell, erases = false): Stroke {
    const isSame = markAt(boardNow(), cell.row, cell.col) === brush.value;
    return extend({ mark: erases || isSame ? EMPTY : brush.value, last: cell, hasPainted: false }, cell);
  }

  function extend({ mark, last, hasPainted }: Stroke, to: Cell): Stroke {
    for (const { row, col } of cellsBetween(last, to).filter(isInWell)) {
      const board = boardNow();
      if (markAt(board, row, col) === mark) continue;
      if (isAccepted(practice.setUp({ board: painted(board, row, col, mark) }, hasPainted))) hasPainted = true;
    }
    if (isInWell(to)) setCursor(to);
    return { mark, last: to, hasPainted };
  }

  /** At the well's edge it does not move, and the focus goes on to the next control. */
  function moveCursor(move: Cell | undefined): boolean {
    const next = move && { row: cursor.row + move.row, col: cursor.col + move.col };
    if (!next || !isInWell(next)) return false;
    setCursor(next);
    return true;
  }

  useLayoutEffect(() =>
    app.gamepads.listen((event) => {
      if (event.type !== 'button' || !event.isDown || document.activeElement !== button.current) return false;
      return moveCursor(MOVES.find((move) => move.button === event.button));
    }),
  );

  const mark = markAt(boardNow(), cursor.row, cursor.col);
  return (
    <button
      ref={button}
      type="button"
      class="board-editor"
      style={{ '--row': cursor.row, '--col': cursor.col }}
      aria-label={text.cell(ROWS - cursor.row, cursor.col + 1, text.marks[mark] ?? mark)}
      onPointerDown={(event) => {
        if (isStrayPress(event)) return;
        event.currentTarget.setPointerCapture(event.pointerId);
        stroke.current = begin(cellUnder(event), event.button === 2);
      }}
      onPointerMove={(event) => {
        const cell = cellUnder(event);
        if (stroke.current) stroke.current = extend(stroke.current, cell);
        else if (isInWell(cell)) setCursor(cell);
      }}
      onLostPointerCapture={() => {
        stroke.current = null;
      }}
      onContextMenu={(event) => event.preventDefault()}
      onClick={({ detail }) => detail === 0 && begin(cursor)}
      onKeyDown={(event) => moveCursor(MOVES.find(({ key }) => key === event.key)) && event.preventDefault()}
    />
  );
}
