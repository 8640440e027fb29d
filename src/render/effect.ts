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
