import type { GameEvent } from '../engine/events.ts';
import { COLS, PIECE_KINDS, type PlacedPiece, type Shape } from '../engine/pieces.ts';
import type { RuleSet } from '../engine/rules/rule-set.ts';
import { type Effect, EffectType } from './effect.ts';

/** `light` is `full` with fewer sparks. */
export type EffectLevel = 'full' | 'light' | 'off';

/** No more than three flashes a second, however fast the clears come. */
export const FLASH_GAP_MS = 340;
const SPARKS_PER_ROW = { full: 26, light: 8 };
const FLASH_MS = 320;
const TRAIL_MS = 220;
const PULSE_MS = 260;

function between(least: number, most: number): number {
  return least + Math.random() * (most - least);
}

function sparks(row: number, count: number): Effect[] {
  return Array.from({ length: count }, () => {
    const col = between(0, COLS);
    return {
      type: EffectType.Spark,
      kind: Math.floor(between(0, PIECE_KINDS)),
      lifeMs: between(350, 800),
      col,
      row: row + between(0.2, 0.8),
      size: [(col - COLS / 2) * between(0.8, 3.2), between(-9, 1)],
    };
  });
}

/** One for each column of the piece, rising from its highest block there. */
function trails({ kind, row, col }: PlacedPiece, shape: Shape, rows: number): Effect[] {
  return shape
    .filter((cell) => !shape.some((other) => other.col === cell.col && other.row < cell.row))
    .map((cell) => ({
      type: EffectType.Trail,
      kind,
      lifeMs: TRAIL_MS,
      col: col + cell.col + 0.5,
      row: row + cell.row,
      size: [0.5, rows],
    }));
}

function pulses({ kind, row, col }: PlacedPiece, shape: Shape): Effect[] {
  return shape.map((cell) => ({
    type: EffectType.Pulse,
    kind,
    lifeMs: PULSE_MS,
    col: col + cell.col + 0.5,
    row: row + cell.row + 0.5,
    size: [0.9, 0.9],
  }));
}

function flash(row: number, kind: number): Effect {
  return { type: EffectType.Flash, kind, lifeMs: FLASH_MS, col: COLS / 2, row: row + 0.5, size: [COLS * 0.56, 0.8] };
}

/** Returns the function that says which effects an event of one game starts. */
export function createEventEffects(rules: RuleSet): (event: GameEvent, level: EffectLevel, nowMs: number) => Effect[] {
  let droppedRows = 0;
  let lastKind = 0;
  let flashedAtMs = -Infinity;

  return (event, level, nowMs) => {
    if (level === 'off') return [];
    if (event.type === 'fell' && event.by === 'hardDrop') droppedRows = event.rows;
    if (event.type === 'locked') {
      const shape = rules.shapes[event.piece.kind][event.piece.turn];
      const trail = droppedRows > 0 ? trails(event.piece, shape, droppedRows) : [];
      droppedRows = 0;
      lastKind = event.piece.kind;
      return [...trail, ...pulses(event.piece, shape)];
    }
    if (event.type !== 'cleared') return [];
    const mayFlash = nowMs - flashedAtMs >= FLASH_GAP_MS;
    if (mayFlash) flashedAtMs = nowMs;
    return event.rows.flatMap((row) => [
      ...(mayFlash ? [flash(row, lastKind)] : []),
      ...sparks(row, SPARKS_PER_ROW[level]),
    ]);
  };
}
