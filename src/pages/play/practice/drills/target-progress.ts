import { type Block, GIVEN, inWell, isSameCell, type Target, uncleared } from '../../../../bot/target.ts';
import { Kind } from '../../../../engine/pieces.ts';
import type { Spin } from '../../../../engine/rules/rule-set.ts';

/** A piece as it locked, in the well as it was then. */
export interface Lock {
  cells: Block[];
  spin: Spin;
  lines: number;
}

export interface TargetProgress {
  /** The stage being built, and what is left of it, in the well as it is now. Nothing is left once all is built. */
  stage: number;
  left: Block[];
  /** The first piece that went wrong. `spinLines` is not 0 if it was in its place, but not by the T-spin asked for. */
  miss?: { index: number; kind: number; cells: Block[]; spinLines: number };
}

/** A piece may go in any order, even ahead of its stage. */
export function progressOn(target: Target, spinLines: readonly number[], locks: readonly Lock[]): TargetProgress {
  const placed: Block[] = target.filter(({ stage }) => stage === GIVEN);
  let open = target.filter(({ stage }) => stage !== GIVEN);
  let miss: TargetProgress['miss'];

  for (const [index, lock] of locks.entries()) {
    const cells = uncleared(lock.cells, placed);
    const [{ kind }] = cells;
    const covered = open.filter((wanted) => cells.some((cell) => isSameCell(cell, wanted)));
    const isInPlace = covered.length === 4 && covered.every((cell) => cell.kind === kind || cell.kind === Kind.Grey);
    const lines = isInPlace && kind === Kind.T ? spinLines[covered[0].stage] : 0;
    placed.push(...cells);
    open = open.filter((cell) => !covered.includes(cell));
    if (!isInPlace || (lines > 0 && (lock.spin !== 'full' || lock.lines !== lines)))
      miss = { index, kind, cells: inWell(cells, placed), spinLines: lines };
    if (miss || open.length === 0) break;
  }

  const stage = Math.min(...open.map((cell) => cell.stage));
  const left = open.filter((cell) => cell.stage === stage);
  return { stage, left: inWell(left, placed), miss };
}
