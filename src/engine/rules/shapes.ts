import type { Offset, Shape } from '../pieces.ts';

/** Reads a picture such as `.#./###`, whose rows are split by `/`. */
export function shapeOf(picture: string): Shape {
  return picture
    .split('/')
    .flatMap((line, row) => [...line].flatMap((mark, col): Offset[] => (mark === '#' ? [{ row, col }] : [])));
}

/** The four turns of a shape. A clockwise turn sends (row, col) to (col, height - 1 - row). */
export function turnsOf(shape: Shape, heightOf: (shape: Shape) => number): Shape[] {
  const turns = [shape];
  while (turns.length < 4) {
    const last = turns[turns.length - 1];
    const height = heightOf(last);
    turns.push(last.map(({ row, col }) => ({ row: col, col: height - 1 - row })));
  }
  return turns;
}

export function lowestRowOf(shape: Shape): number {
  return Math.max(shape[0].row, shape[1].row, shape[2].row, shape[3].row);
}
