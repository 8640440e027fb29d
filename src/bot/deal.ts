import { COLS, KIND_LETTERS, Kind, PIECE_KINDS } from '../engine/pieces.ts';
import { createRandom, type Random } from '../engine/random.ts';
import { drawBag } from '../engine/rules/randomizers.ts';
import { RULE_SETS } from '../engine/rules/rule-sets.ts';
import type { Columns } from './lookahead/columns.ts';
import { geometryOf } from './lookahead/geometry.ts';
import { FROM_ENTRY } from './lookahead/moves.ts';
import { findPerfectClear, MAX_CLEAR_PIECES, type Movement } from './perfect-clear.ts';
import { shuffled } from './shuffled.ts';
import { type Block, blocksOf, boardOf, inWell, stageOf, stagesIn, type Target } from './target.ts';
import { createBuilder } from './tiling/build.ts';
import type { AvailablePieces, Placement } from './tiling/order.ts';
import type { Tile } from './tiling/tiles.ts';

/** For each search of a stage, and for all the queues that are tried on it. */
const NODES = 2_000_000;
const QUEUES_TO_TRY = 400;

const lettersOf = (kinds: readonly number[]): string => kinds.map((kind) => KIND_LETTERS[kind]).join('');

function columnsWith(blocks: readonly Block[]): Columns {
  const columns = new Int32Array(COLS);
  for (const { col, height } of blocks) columns[col] |= 1 << height;
  return columns;
}

export function blocksOfTile({ kind, left, cells }: Tile): Block[] {
  return cells.flatMap((bits, col) =>
    [...bits.toString(2)].reverse().flatMap((bit, height) => (bit === '1' ? [{ col: left + col, height, kind }] : [])),
  );
}

function supplyOf(queue: number[], held: number | null = null): AvailablePieces {
  return { queue, held, start: FROM_ENTRY, hasHold: true, canHold: true };
}

function drawBags(random: Random, pieces: number): number[] {
  return Array.from({ length: Math.ceil(pieces / PIECE_KINDS) }, () => drawBag(random)).flat();
}

export interface TargetDeal {
  queue: string;
  /** By stage: the lines that its T must clear with a T-spin, or 0. */
  spinLines: number[];
  /** One way to build it. */
  placements: Placement[];
}

/**
 * Pieces that can build a target with hold: real bags if some can, or else just those that it takes.
 * Null if no way was found. Where a stage's T can be a T-spin that clears lines, it has to be.
 */
export function dealForTarget(target: Target, movement: Movement, seed: number): TargetDeal | null {
  const random = createRandom(seed);
  const pieces = geometryOf(RULE_SETS[movement.rules], movement.kicks);
  const deal: TargetDeal = { queue: '', spinLines: [], placements: [] };

  for (let stage = 0; stage < stagesIn(target); stage++) {
    const { placed, wanted } = stageOf(target, stage);
    const allowed = pieces.map((piece) =>
      columnsWith(wanted.filter(({ kind }) => kind === piece.kind || kind === Kind.Grey)),
    );
    const toFill = { pieces, columns: columnsWith(placed), dropsByRow: movement.dropsByRow, spinLines: 0 };
    const build = createBuilder(toFill, allowed);

    // A perfect clear needs no T-spin.
    const all = [...placed, ...wanted];
    const maySpin = wanted.some(({ kind }) => kind === Kind.T) && inWell(all, all).length > 0;
    const spinLines = (maySpin ? [3, 2, 1] : []).find((lines) =>
      build({ ...toFill, spinLines: lines }, null, { nodes: NODES }),
    );
    toFill.spinLines = spinLines ?? 0;
    const kinds = build(toFill, null, { nodes: NODES })?.map(({ tile }) => tile.kind);
    if (!kinds) return null;

    // Only the last stage can leave pieces over, as the next would have no place for them.
    const isLast = stage === stagesIn(target) - 1;
    const bags = (): number[] => drawBags(random, kinds.length).slice(0, isLast ? undefined : kinds.length);
    const found = [bags, () => shuffled(kinds, random), () => kinds].reduce<[number[], Placement[]] | null>(
      (first, draw) => first ?? firstBuilt(draw, (queue, budget) => build(toFill, supplyOf(queue), budget)),
      null,
    );
    if (!found) return null;
    deal.queue += lettersOf(found[0]);
    deal.spinLines.push(toFill.spinLines);
    deal.placements.push(...found[1]);
  }
  return deal;
}

function firstBuilt(
  draw: () => number[],
  build: (queue: number[], budget: { nodes: number }) => Placement[] | null,
): [number[], Placement[]] | null {
  const budget = { nodes: NODES };
  for (let tries = 0; tries < QUEUES_TO_TRY && budget.nodes > 0; tries++) {
    const queue = draw();
    const placements = build(queue, budget);
    if (placements) return [queue, placements];
  }
  return null;
}

/** Four lines to clear, from `board`, with the first pieces of a solution placed so that `pieces` are left. */
export interface ClearPuzzle {
  board: readonly string[];
  held: string;
  pieces: number;
}

/** A position with a perfect clear of that many pieces, and none of fewer. The board must allow one. */
export function dealForClear(
  puzzle: ClearPuzzle,
  movement: Movement,
  seed: number,
): { board: string[]; held: string; queue: string } {
  const random = createRandom(seed);
  const given = blocksOf(puzzle.board);
  const total = MAX_CLEAR_PIECES - given.length / 4;
  const solve = (blocks: Block[], available: AvailablePieces, pieces: number): Placement[] => {
    const answer = findPerfectClear({ ...movement, ...available, columns: columnsWith(blocks), pieces, random });
    return answer.outcome === 'possible' ? answer.placements : [];
  };

  for (;;) {
    const queue = drawBags(random, total + 1);
    let held = puzzle.held ? KIND_LETTERS.indexOf(puzzle.held) : null;
    const placements = solve(given, supplyOf(queue, held), total);
    if (placements.length !== total) continue;
    const blocks = [...given];
    for (const { tile, holds } of placements.slice(0, total - puzzle.pieces)) {
      const wasEmpty = held === null;
      if (holds) held = queue[0];
      queue.splice(0, holds && wasEmpty ? 2 : 1);
      blocks.push(...blocksOfTile(tile));
    }
    const board = inWell(blocks, blocks);
    // Covered cells make a board that no player would have built.
    if (columnsWith(board).some((bits) => bits & (bits + 1)) && puzzle.pieces < total) continue;
    if (solve(board, supplyOf(queue, held), puzzle.pieces).length !== puzzle.pieces) continue;
    return { board: boardOf(board), held: held === null ? '' : KIND_LETTERS[held], queue: lettersOf(queue) };
  }
}
