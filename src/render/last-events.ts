import type { GameEvent } from '../engine/events.ts';
import { ROWS } from '../engine/pieces.ts';
import type { RuleSet } from '../engine/rules/rule-set.ts';
import { FLASH_GAP_MS } from './event-effects.ts';

/** Shaders expect no more, though a set-up's full rows all clear at once. */
const MOST_LINES = 4;

/** What shaders are told of a game's last clear and last lock. */
export interface LastEvents {
  /** `rowBits` has a bit for each row, with the top row lowest. */
  clear: { lines: number; rowBits: number; atMs: number };
  /** `col` and `row` are the mean of its blocks'. */
  lock: { col: number; row: number; droppedRows: number; atMs: number };
  /** Of the hard drop that the next lock ends. */
  droppingRows: number;
}

export function createLastEvents(): LastEvents {
  return {
    clear: { lines: 0, rowBits: 0, atMs: -Infinity },
    lock: { col: 0, row: 0, droppedRows: 0, atMs: -Infinity },
    droppingRows: 0,
  };
}

export function recordEvent(last: LastEvents, event: GameEvent, rules: RuleSet, nowMs: number): void {
  const { clear, lock } = last;
  if (event.type === 'fell' && event.by === 'hardDrop') {
    last.droppingRows = event.rows;
  } else if (event.type === 'locked') {
    const { kind, turn, col, row } = event.piece;
    const shape = rules.shapes[kind][turn];
    lock.col = shape.reduce((sum, cell) => sum + cell.col / shape.length, col);
    lock.row = shape.reduce((sum, cell) => sum + cell.row / shape.length, row);
    lock.droppedRows = last.droppingRows;
    lock.atMs = nowMs;
    last.droppingRows = 0;
  } else if (event.type === 'cleared') {
    clear.lines = Math.min(event.rows.length, MOST_LINES);
    clear.rowBits = event.rows.reduce((bits, row) => (row >= 0 && row < ROWS ? bits | (1 << row) : bits), 0);
    // Shaders flash on the last clear, so quick clears count as one.
    if (nowMs - clear.atMs >= FLASH_GAP_MS) clear.atMs = nowMs;
  }
}
