import type { Tunable } from './pragmas.ts';

/** What the widgets have been set to, by id. */
export type Values = Readonly<Record<string, number | string>>;

/** A value outlives edits of its pragma, so it may be out of range or of the wrong type by now. */
export function tunedValue(tunable: Tunable, values: Values): number | string {
  const value = values[tunable.id];
  if (tunable.type === 'color') return typeof value === 'string' ? value : tunable.initial;
  return typeof value === 'number' ? Math.min(Math.max(value, tunable.min), tunable.max) : tunable.initial;
}
