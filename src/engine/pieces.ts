export const COLS = 10;
export const ROWS = 20;
/** The box of a queued or held piece. Pieces appear at most four wide and two tall. */
export const PREVIEW_COLS = 4;
export const PREVIEW_ROWS = 2;

/** A block's kind is an index into this string. The last, grey, is set up or comes as garbage, and is never dealt. */
export const KIND_LETTERS = 'IJLOSTZ#';
export const PIECE_KINDS = 7;
export const Kind = { I: 0, J: 1, L: 2, O: 3, S: 4, T: 5, Z: 6, Grey: 7 } as const;
export type PieceLetter = 'I' | 'J' | 'L' | 'O' | 'S' | 'T' | 'Z';

/** A block's label is an index into this list. Set-up blocks carry none. */
export const LABEL_TEXTS = ['JF', 'So', null] as const;
export const NO_LABEL = 2;
export type LabelText = 'JF' | 'So';

export interface Offset {
  readonly row: number;
  readonly col: number;
}

/** Four cells, counted from the top left of the piece's frame. */
export type Shape = readonly Offset[];

export interface Piece {
  kind: number;
  label: number;
}

/** A piece on the board: its frame's top left, and its clockwise quarter turns (0 to 3). */
export interface PlacedPiece extends Piece {
  turn: number;
  row: number;
  col: number;
}

/** Pieces take JF and So in turn. */
export function labelOfDeal(index: number): number {
  return index & 1;
}
