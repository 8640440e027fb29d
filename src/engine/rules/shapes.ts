import { type Offset, PREVIEW_COLS, PREVIEW_ROWS, type Shape } from '../pieces.ts';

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

const previewShapes = new Map<Shape, Shape>();

/** The shape centred in a preview's box, which may put it on half cells. */
export function previewShapeOf(shape: Shape): Shape {
  let centred = previewShapes.get(shape);
  if (centred) return centred;
  const shift = (along: number[], size: number): number => (size - Math.min(...along) - Math.max(...along) - 1) / 2;
  const down = shift(
    shape.map(({ row }) => row),
    PREVIEW_ROWS,
  );
  const right = shift(
    shape.map(({ col }) => col),
    PREVIEW_COLS,
  );
  // `col` is first so that these get a hidden class of their own. In a shared one, V8 would box every shape's integers.
  centred = shape.map(({ row, col }) => ({ col: col + right, row: row + down }));
  previewShapes.set(shape, centred);
  return centred;
}
