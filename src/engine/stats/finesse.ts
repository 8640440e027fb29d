import type { Action } from '../actions.ts';
import { createGrid, fits, type Grid, isSolid } from '../grid.ts';
import type { PlacedPiece, Shape } from '../pieces.ts';
import type { RuleSet } from '../rules/rule-set.ts';
import type { World } from '../world.ts';

/** High above the floor, so that nothing but the walls is in the way. */
const OPEN_ROW = 5;

/** They take a millisecond to make, and every restart, seek and undo needs them. */
const tablesByRules = new WeakMap<RuleSet, Record<'quarters' | 'all', Map<number, number>[]>>();

const TURNS: readonly (readonly [Action, quarters: number])[] = [
  ['rotateCw', 1],
  ['rotateCcw', 3],
  ['rotate180', 2],
];

type Pose = Pick<PlacedPiece, 'turn' | 'col'>;

/** The same for every pose that lands on the same cells. */
function footprint(shape: Shape, col: number): number {
  const top = Math.min(...shape.map(({ row }) => row));
  return shape.reduce((sum, cell) => sum + 2 ** ((cell.row - top) * 10 + col + cell.col), 0);
}

/** The poses one press away: a tap, a slide to the wall, or one of `turns`, in quarters. */
function posesFrom(rules: RuleSet, grid: Grid, kind: number, turns: number[], { turn, col }: Pose): Pose[] {
  const shapes = rules.shapes[kind];
  const poses: Pose[] = [];
  for (const step of [-1, 1]) {
    let wall = col;
    while (fits(grid, shapes[turn], OPEN_ROW, wall + step)) wall += step;
    if (wall !== col) poses.push({ turn, col: col + step }, { turn, col: wall });
  }
  for (const quarters of turns) {
    const to = (turn + quarters) % 4;
    const kick = rules.kicks(kind, turn, to, 'srs').find((shift) => fits(grid, shapes[to], OPEN_ROW, col + shift.col));
    if (kick) poses.push({ turn: to, col: col + kick.col });
  }
  return poses;
}

function fewestPresses(rules: RuleSet, kind: number, turns: number[]): Map<number, number> {
  const grid = createGrid();
  const presses = new Map<number, number>();
  const seen = new Set<number>();
  const queue = [{ turn: 0, col: rules.origins[kind].col, count: 0 }];
  for (const pose of queue) {
    if (seen.has(pose.col * 4 + pose.turn)) continue;
    seen.add(pose.col * 4 + pose.turn);
    const cells = footprint(rules.shapes[kind][pose.turn], pose.col);
    if (!presses.has(cells)) presses.set(cells, pose.count);
    for (const next of posesFrom(rules, grid, kind, turns, pose)) queue.push({ ...next, count: pose.count + 1 });
  }
  return presses;
}

/** Whether the falling piece lies under a block, where no straight drop could have put it. */
export function isTucked({ grid, rules }: World, piece: PlacedPiece): boolean {
  return rules.shapes[piece.kind][piece.turn].some(({ row, col }) => {
    for (let above = piece.row + row - 1; above >= 0; above--) if (isSolid(grid, above, piece.col + col)) return true;
    return false;
  });
}

/** Returns the function that gives the fewest moves and turns to a place. A 180 counts only for a piece that made one. */
export function createFinesse(rules: RuleSet): (piece: PlacedPiece, with180: boolean) => number {
  const all = TURNS.filter(([action]) => rules.actions.includes(action)).map(([, quarters]) => quarters);
  const tablesWith = (turns: number[]) => rules.shapes.map((_, kind) => fewestPresses(rules, kind, turns));
  const tables = tablesByRules.get(rules) ?? {
    quarters: tablesWith(all.filter((quarters) => quarters !== 2)),
    all: tablesWith(all),
  };
  tablesByRules.set(rules, tables);
  return ({ kind, turn, col }, with180) =>
    tables[with180 ? 'all' : 'quarters'][kind].get(footprint(rules.shapes[kind][turn], col)) ?? Infinity;
}
