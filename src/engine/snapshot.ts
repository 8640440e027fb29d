import { Role, readBlocks } from './components/blocks.ts';
import { COLS, KIND_LETTERS, LABEL_TEXTS, type LabelText, type Piece, type PieceLetter, ROWS } from './pieces.ts';
import { piecesWith } from './queue.ts';
import type { Spin } from './rules/rule-set.ts';
import { attackOf, cheeseOf, type Phase, tallyOf, type World } from './world.ts';

interface NamedPiece {
  kind: PieceLetter;
  label: LabelText;
}

export interface Result {
  phase: Phase;
  /** Milliseconds. It stops when the game ends. */
  time: number;
  score: number;
  level: number;
  lines: number;
  /** How many pieces have locked. */
  pieces: number;
  /** Only in a cheese race: the garbage rows not yet cleared, those on the board included. */
  cheeseLeft?: number;
}

/** Plain JSON data. Row 0 is the top and row 19 the floor; cells are sorted by row, then column. */
export interface Snapshot extends Result {
  /** 20 rows of 10 characters, locked blocks only. */
  board: string[];
  /** Locked blocks, those above the board too. A set-up block has no label. */
  blocks: { row: number; col: number; kind: PieceLetter | '#'; label: LabelText | null }[];
  falling: (NamedPiece & { cells: [row: number, col: number][] }) | null;
  next: NamedPiece[];
  held: NamedPiece | null;
  /** Of the last piece locked. */
  lastClear: { lines: number; spin: Spin } | null;
  /** The lines of attack so far, before cancelling. 0 under a rule set other than versus. */
  attack: number;
}

function named({ kind, label }: Piece): NamedPiece {
  return { kind: KIND_LETTERS[kind] as PieceLetter, label: LABEL_TEXTS[label] as LabelText };
}

export function resultOf(world: World): Result {
  const { score, level, lines, pieces } = tallyOf(world);
  const { goal, left } = cheeseOf(world);
  return {
    phase: world.state.phase,
    time: world.state.timeMs,
    score,
    level,
    lines,
    pieces,
    ...(goal > 0 && { cheeseLeft: left }),
  };
}

export function snapshotOf(world: World): Snapshot {
  const { lastClear } = tallyOf(world);
  const falling = readBlocks(world.blocks, Role.Falling);
  const blocks = readBlocks(world.blocks, Role.Locked).map(({ row, col, kind, label }) => ({
    row,
    col,
    kind: KIND_LETTERS[kind] as PieceLetter | '#',
    label: LABEL_TEXTS[label],
  }));
  const board = Array.from({ length: ROWS }, () => new Array<string>(COLS).fill('.'));
  for (const { row, col, kind } of blocks) if (row >= 0) board[row][col] = kind;

  return {
    ...resultOf(world),
    board: board.map((row) => row.join('')),
    blocks,
    falling: falling.length > 0 ? { ...named(falling[0]), cells: falling.map(({ row, col }) => [row, col]) } : null,
    next: piecesWith(world, Role.Queued).map(named),
    held: piecesWith(world, Role.Held).map(named)[0] ?? null,
    lastClear: lastClear && { ...lastClear },
    attack: attackOf(world).lines,
  };
}
