import { addDamage, type Damage } from './damage.ts';

/** As the constants in shaders/stage/effect.vert, which says what `size` means for each. */
export const EffectType = { Spark: 0, Flash: 1, Trail: 2, Pulse: 3 } as const;

export interface Effect {
  type: number;
  kind: number;
  lifeMs: number;
  /** In cells from the well's top left. */
  col: number;
  row: number;
  size: readonly [across: number, down: number];
}

/** As in effect.vert: a spark's fall in cells a second squared, and how far a flash or a pulse grows at most. */
const SPARK_GRAVITY = 16;
const MOST_GROWTH = 1.5;
/** More than half of the longest streak, in cells. */
const SPARK_REACH = 0.9;

/** Adds all that effect.vert can draw of an effect at this age. `wells` holds each well's x, y and cell, in pixels. */
export function addEffectBounds(
  damage: Damage,
  wells: Float32Array,
  well: number,
  effect: Effect,
  ageMs: number,
): void {
  const { type, size } = effect;
  const seconds = type === EffectType.Spark ? ageMs / 1000 : 0;
  const cellPx = wells[well * 3 + 2];
  const xPx = wells[well * 3] + (effect.col + size[0] * seconds) * cellPx;
  const yPx = wells[well * 3 + 1] + (effect.row + (size[1] + (SPARK_GRAVITY / 2) * seconds) * seconds) * cellPx;
  const growth = type === EffectType.Trail ? 1 : MOST_GROWTH;
  const acrossPx = (type === EffectType.Spark ? SPARK_REACH : size[0] * growth) * cellPx;
  const upPx = (type === EffectType.Spark ? SPARK_REACH : size[1] * growth) * cellPx;
  addDamage(
    damage,
    (xPx - acrossPx - 1) | 0,
    (yPx - upPx - 1) | 0,
    (xPx + acrossPx + 1) | 0,
    (yPx + (type === EffectType.Trail ? 0 : upPx) + 1) | 0,
  );
}
