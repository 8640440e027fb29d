// tetris-fumen's decoder builds every page's field, in time quadratic in the code, and cannot say where a code ends.
import { Mino } from 'tetris-fumen';
import { COLS } from '../../../engine/pieces.ts';

const DIGITS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/';
/** By the number that a cell or a piece has in a fumen. */
export const MARKS = '.ILOZTJS#';
const GREY = MARKS.length - 1;
const ROTATIONS = ['reverse', 'right', 'spawn', 'left'] as const;
/** A comment is written four characters to a number, counted from the space. */
const COMMENT_BASE = 96;
/** From the cell that a fumen stores for a piece to the piece's centre, as x and y. */
const TO_CENTRE: Record<string, [number, number]> = {
  'O left': [1, -1],
  'O reverse': [1, 0],
  'O spawn': [0, -1],
  'I reverse': [1, 0],
  'I left': [0, -1],
  'S spawn': [0, -1],
  'S right': [-1, 0],
  'Z spawn': [0, -1],
  'Z left': [1, 0],
};

type Operation = Pick<Mino, 'type' | 'rotation' | 'x' | 'y'>;

export interface Page {
  /** What to add to the field that the page before left, in runs of cells from the top left. */
  changes: { from: number; to: number; by: number }[];
  piece?: Operation;
  /** Only if it differs from the page before. */
  comment?: string;
  /** Whether the piece locks and full rows clear on the way to the next page. The other two flags need it. */
  locks: boolean;
  rises: boolean;
  mirrors: boolean;
}

/**
 * A code may be wrapped over lines, and other text may follow it. So it ends with the last of `words` that ends a
 * page, and is damaged if none does. `rows` does not count the row of garbage under the floor.
 */
export function readPages(words: string[], rows: number): Page[] {
  const code = words.join('');
  const cells = (rows + 1) * COLS;
  const wordEnds = new Set<number>();
  let length = 0;
  for (const word of words) {
    length += word.length;
    wordEnds.add(length);
  }
  let at = 0;
  let unchangedPages = 0;

  function readNumber(digits: number): number {
    if (at + digits > code.length) throw new RangeError('The code stops short');
    let value = 0;
    for (let place = 0; place < digits; place++) value += DIGITS.indexOf(code[at++]) * DIGITS.length ** place;
    return value;
  }

  function readChanges(): Page['changes'] {
    const changes: Page['changes'] = [];
    if (unchangedPages > 0) {
      unchangedPages--;
      return changes;
    }
    for (let from = 0; from < cells; ) {
      const run = readNumber(2);
      const [to, by] = [from + (run % cells) + 1, Math.floor(run / cells) - GREY];
      if (to > cells || by > GREY) throw new RangeError('A run does not fit the field');
      if (by !== 0) changes.push({ from, to, by });
      else if (to - from === cells) unchangedPages = readNumber(1);
      from = to;
    }
    return changes;
  }

  function readComment(): string {
    const chars = readNumber(2);
    let text = '';
    while (text.length < chars) {
      const four = readNumber(5);
      text += String.fromCharCode(
        ...[0, 1, 2, 3].map((n) => 32 + (Math.floor(four / COMMENT_BASE ** n) % COMMENT_BASE)),
      );
    }
    return unescape(text.slice(0, chars));
  }

  function readPage(): Page {
    const changes = readChanges();
    let action = readNumber(3);
    const [kind, turn, cell, rises, mirrors, , hasComment, floats] = [8, 4, cells, 2, 2, 2, 2, 2].map((base) => {
      const part = action % base;
      action = Math.floor(action / base);
      return part;
    });
    const [type, rotation] = [MARKS[kind] as Operation['type'], ROTATIONS[turn]];
    const [x, y] = TO_CENTRE[`${type} ${rotation}`] ?? [0, 0];
    return {
      changes,
      piece: kind ? { type, rotation, x: x + (cell % COLS), y: y + rows - 1 - Math.floor(cell / COLS) } : undefined,
      comment: hasComment ? readComment() : undefined,
      locks: !floats,
      rises: rises === 1,
      mirrors: mirrors === 1,
    };
  }

  const pages: Page[] = [];
  let wholePages = 0;
  try {
    while (at < code.length) {
      pages.push(readPage());
      if (at === code.length || (wordEnds.has(at) && unchangedPages === 0)) wholePages = pages.length;
    }
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
  }
  return pages.slice(0, wholePages);
}

/** Takes a page's field, floor first and after the garbage row, to the one that the next page starts from. */
function turnPage(field: number[][], { piece, rises, mirrors }: Page): number[][] {
  if (piece) {
    for (const { x, y } of Mino.from(piece).positions()) {
      if (y >= 0 && field[y + 1]?.[x] !== undefined) field[y + 1][x] = MARKS.indexOf(piece.type);
    }
  }
  const emptyRow = (): number[] => new Array(COLS).fill(0);
  const next = field.filter((row, index) => index === 0 || row.includes(0));
  if (rises) next.unshift(emptyRow());
  while (next.length < field.length) next.push(emptyRow());
  if (mirrors) for (const row of next.slice(1)) row.reverse();
  return next.slice(0, field.length);
}

/** The field of each page from `first` on, top first and without its piece. A cell that is none of MARKS means damage. */
export function fieldsOf(pages: Page[], rows: number, first: number): number[][][] {
  let field = Array.from({ length: rows + 1 }, () => new Array<number>(COLS).fill(0));
  return pages.flatMap(({ changes }, index) => {
    if (pages[index - 1]?.locks) field = turnPage(field, pages[index - 1]);
    for (const { from, to, by } of changes) {
      for (let cell = from; cell < to; cell++) field[rows - Math.floor(cell / COLS)][cell % COLS] += by;
    }
    return index < first ? [] : [structuredClone(field.slice(1)).reverse()];
  });
}
