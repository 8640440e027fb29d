// The messages of the bot protocol (github.com/tetris-bot-protocol/tbp-spec), and how its moves map to ours.

import * as v from 'valibot';
import { frameOf, placeOf } from '../bot/lookahead/geometry.ts';
import { moveOf, placeOfMove, SPIN_NAMES, spinOfMove } from '../bot/lookahead/moves.ts';
import type { Target } from '../bot/player.ts';
import { COLS, KIND_LETTERS, Kind, type Offset, PIECE_KINDS, ROWS } from '../engine/pieces.ts';

export const BOARD_ROWS = 40;
/** No piece rests with its centre higher, and a place could not hold it. */
const HIGHEST_CENTRE = 26;
const ORIENTATIONS = ['north', 'east', 'south', 'west'] as const;

const upTo = (most: number) => v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(most));

export const PieceLetter = v.picklist([...KIND_LETTERS.slice(0, PIECE_KINDS)]);

export const ProtocolMove = v.object({
  location: v.object({
    type: PieceLetter,
    orientation: v.picklist(ORIENTATIONS),
    x: upTo(COLS - 1),
    y: upTo(HIGHEST_CENTRE),
  }),
  spin: v.fallback(v.picklist(SPIN_NAMES), 'none'),
});
export type ProtocolMove = v.InferOutput<typeof ProtocolMove>;

export const Start = v.object({
  hold: v.nullish(PieceLetter, null),
  queue: v.array(PieceLetter),
  combo: v.optional(upTo(1000), 0),
  back_to_back: v.optional(v.boolean(), false),
  board: v.pipe(v.array(v.pipe(v.array(v.nullable(v.string())), v.length(COLS))), v.maxLength(BOARD_ROWS)),
});
export type Start = v.InferOutput<typeof Start>;

export interface Message {
  type: string;
  [attribute: string]: unknown;
}

/** Null for a line that is no message. */
export function readMessage(line: string): Message | null {
  try {
    const value = JSON.parse(line);
    return typeof value?.type === 'string' ? value : null;
  } catch {
    return null;
  }
}

/** The cell of its frame that the protocol calls a piece's centre. It goes round the middle of an I's or an O's. */
function centreOf(kind: number, turn: number): Offset {
  if (kind === Kind.I) return { row: [1, 1, 2, 2][turn], col: [1, 2, 2, 1][turn] };
  if (kind === Kind.O) return { row: [1, 0, 0, 1][turn], col: [0, 0, 1, 1][turn] };
  return { row: 1, col: 1 };
}

export function protocolMoveOf({ kind, move }: Target): ProtocolMove {
  const { turn, row, col } = frameOf(placeOfMove(move));
  const centre = centreOf(kind, turn);
  const [x, y] = [col + centre.col, ROWS - 1 - row - centre.row];
  return {
    location: { type: KIND_LETTERS[kind], orientation: ORIENTATIONS[turn], x, y },
    spin: SPIN_NAMES[spinOfMove(move)],
  };
}

export function targetOf({ location: { type, orientation, x, y }, spin }: ProtocolMove): Target {
  const [kind, turn] = [KIND_LETTERS.indexOf(type), ORIENTATIONS.indexOf(orientation)];
  const centre = centreOf(kind, turn);
  return { kind, move: moveOf(placeOf(turn, ROWS - 1 - y - centre.row, x - centre.col), SPIN_NAMES.indexOf(spin)) };
}
