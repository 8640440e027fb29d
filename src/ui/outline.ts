import type { Shape } from '../engine/pieces.ts';

/** An SVG path, in cells, of the sides that no two cells share. */
export function outlineOf(shape: Shape): string {
  const sides = shape.flatMap(({ row, col }) => [
    `M${col} ${row}h1`,
    `M${col} ${row + 1}h1`,
    `M${col} ${row}v1`,
    `M${col + 1} ${row}v1`,
  ]);
  return sides.filter((side) => sides.indexOf(side) === sides.lastIndexOf(side)).join('');
}
