import { COLS, KIND_LETTERS, Kind, PIECE_KINDS, ROWS } from '../engine/pieces.ts';
import { modern } from '../engine/rules/modern.ts';
import { MAX_TILES } from './tiling/cover.ts';

/** About 20 bags. */
const MAX_STAGES = 20;
/** In place of a stage, for a block that is there from the start. */
export const GIVEN = -1;

/** `height` counts from the floor. */
export interface Block {
  col: number;
  height: number;
  kind: number;
}

/**
 * A stack to build, in stages of about a bag. Its heights are those of a well in which full rows never clear.
 * A grey cell takes any piece.
 */
export type Target = readonly (Block & { stage: number })[];

/** A page of a fumen: rows from top to bottom, and the piece that locks on it. */
export interface TargetPage {
  board: readonly string[];
  piece: readonly Block[];
}

export type TargetFault = 'empty' | 'not-pieces' | 'too-many' | 'too-tall';

export const isSameCell = (one: Block, other: Block): boolean => one.col === other.col && one.height === other.height;
const without = (blocks: readonly Block[], others: readonly Block[]): Block[] =>
  blocks.filter((block) => !others.some((other) => isSameCell(block, other)));
const ofKind = (blocks: readonly Block[], kind: number): Block[] => blocks.filter((block) => block.kind === kind);

export function blocksOf(board: readonly string[]): Block[] {
  return board.flatMap((line, row) =>
    [...line].flatMap((mark, col) =>
      mark === '.' ? [] : [{ col, height: board.length - 1 - row, kind: KIND_LETTERS.indexOf(mark) }],
    ),
  );
}

export function boardOf(blocks: readonly Block[]): string[] {
  const rows = Array.from({ length: Math.max(-1, ...blocks.map(({ height }) => height)) + 1 }, () => [
    ...'.'.repeat(COLS),
  ]);
  for (const { col, height, kind } of blocks) rows[height][col] = KIND_LETTERS[kind];
  return rows.map((row) => row.join('')).reverse();
}

/** Lowest first. */
function fullHeights(blocks: readonly Block[]): number[] {
  const counts: number[] = [];
  for (const { height } of blocks) counts[height] = (counts[height] ?? 0) + 1;
  return counts.flatMap((count, height) => (count === COLS ? [height] : []));
}

/** Blocks of a target as they are in the well, once the rows that `placed` fills have cleared. */
export function inWell<T extends Block>(blocks: readonly T[], placed: readonly Block[]): T[] {
  const full = fullHeights(placed);
  return blocks
    .filter(({ height }) => !full.includes(height))
    .map((block) => ({ ...block, height: block.height - full.filter((height) => height < block.height).length }));
}

/** Blocks of the well at a target's heights. It undoes `inWell`. */
export function uncleared(blocks: readonly Block[], placed: readonly Block[]): Block[] {
  const full = fullHeights(placed);
  return blocks.map((block) => ({ ...block, height: full.reduce((at, row) => at + Number(row <= at), block.height) }));
}

export function mirrored(target: Target): Target {
  const kinds = [...'ILJOZTS#'].map((letter) => KIND_LETTERS.indexOf(letter));
  return target.map((cell) => ({ ...cell, col: COLS - 1 - cell.col, kind: kinds[cell.kind] }));
}

export const stagesIn = (target: Target): number => Math.max(...target.map(({ stage }) => stage)) + 1;

const isPieces = (blocks: readonly Block[]): boolean =>
  [...KIND_LETTERS].every((_, kind) => ofKind(blocks, kind).length % 4 === 0);

/** What a page adds to a target, at its heights, or null if it shows another board. */
function addedBy({ board, piece }: TargetPage, target: readonly Block[], takesGrey: boolean): Block[] | null {
  const shown = blocksOf(board);
  // A page may still show the rows that the page before has filled.
  for (const cleared of [target, []]) {
    const before = inWell(target, cleared);
    const added = [...without(shown, before), ...without(piece, shown)];
    const goesOn = without(before, shown).length === 0 && isPieces(added);
    if (goesOn && (takesGrey || ofKind(added, Kind.Grey).length === 0)) return uncleared(added, cleared);
  }
  return null;
}

/** Diagrams often leave out the T that clears lines between two pages. */
function missingT(page: TargetPage, target: readonly Block[]): Block[] | undefined {
  const stack = inWell(target, target);
  const corners = blocksOf(new Array(ROWS).fill('#'.repeat(COLS)));
  return modern.shapes[Kind.T]
    .flatMap((shape) =>
      corners.map((at) =>
        shape.map(({ row, col }) => ({ col: at.col + col - 1, height: at.height - row, kind: Kind.T })),
      ),
    )
    .filter((cells) => cells.every(({ col, height }) => col >= 0 && col < COLS && height >= 0))
    .filter((cells) => without(cells, stack).length === 4 && fullHeights([...stack, ...cells]).length > 0)
    .map((cells) => uncleared(cells, target))
    .find((cells) => addedBy(page, [...target, ...cells], false));
}

/** Pieces join the last stage while it could be one bag. */
function withPieces(target: Target, added: readonly Block[]): Target {
  const last = stagesIn(target) - 1;
  const bag = [...target.filter(({ stage }) => stage === last), ...added];
  const isOneBag = [...KIND_LETTERS].every((_, kind) => ofKind(bag, kind).length <= (kind < PIECE_KINDS ? 4 : 0));
  const stage = last >= 0 && isOneBag ? last : Math.max(last + 1, 0);
  return [...target, ...added.map((block) => ({ ...block, stage }))];
}

function follow(pages: readonly TargetPage[], given: Block[], takesGrey: boolean): { target: Target; pages: number } {
  let target: Target = given.map((block) => ({ ...block, stage: GIVEN }));
  let count = 0;
  for (const page of pages) {
    const t = count > 0 && !addedBy(page, target, takesGrey) && missingT(page, target);
    const before = t ? withPieces(target, t) : target;
    const added = addedBy(page, before, takesGrey);
    const next = added && withPieces(before, added);
    if (!next || stagesIn(next) > MAX_STAGES) break;
    target = next;
    count++;
  }
  return { target, pages: count };
}

/**
 * Reads pages for as long as each goes on from the last, and says how many that is. Colours and locked pieces are to
 * be built, on the grey of the first page. If that leaves nothing to build, the whole shape is, from any pieces.
 */
export function readTarget(pages: readonly TargetPage[]): { target: Target; pages: number } | TargetFault {
  const first = blocksOf(pages[0].board);
  const grey = ofKind(first, Kind.Grey);
  const inGrey = pages.map((page) => ({ ...page, board: page.board.map((row) => row.replace(/\w/g, '#')) }));
  const read = [
    () => follow(pages, isPieces(without(first, grey)) ? grey : first, false),
    () => follow(inGrey, [], true),
  ].reduce((found, attempt) => (stagesIn(found.target) > 0 ? found : attempt()), { target: [] as Target, pages: 0 });

  const { target } = read;
  if (stagesIn(target) <= 0) return first.length === 0 ? 'empty' : 'not-pieces';
  for (let stage = 0; stage < stagesIn(target); stage++) {
    const { placed, wanted } = stageOf(target, stage);
    if (wanted.length > MAX_TILES * 4) return 'too-many';
    if (boardOf([...placed, ...wanted]).length > ROWS) return 'too-tall';
  }
  return read;
}

/** The well as a stage begins, and the cells to fill in it. */
export function stageOf(target: Target, stage: number): { placed: Block[]; wanted: Block[] } {
  const earlier = target.filter((cell) => cell.stage < stage);
  const wanted = target.filter((cell) => cell.stage === stage);
  return { placed: inWell(earlier, earlier), wanted: inWell(wanted, earlier) };
}
