import type { Action } from '../actions.ts';
import type { Player } from '../components/player.ts';
import { createGrid, fits, type Grid, isSolid } from '../grid.ts';
import type { PlacedPiece, Shape } from '../pieces.ts';
import type { RuleSet, Spin } from '../rules/rule-set.ts';
import type { World } from '../world.ts';

/** High above the floor, so that nothing but the walls is in the way. */
const OPEN_ROW = 5;

/** Presses, in order. A held one slides the piece to the wall. */
export type Route = readonly { action: Action; isHeld?: boolean }[];

/** Each is made on first use. They are part of the finesse drill's rules, so a change needs a new revision. */
const tablesByRules = new WeakMap<RuleSet, Map<number, Route>[]>();

const SIDES = [
  ['left', -1],
  ['right', 1],
] as const;
const TURNS: readonly (readonly [Action, quarters: number])[] = [
  ['rotateCw', 1],
  ['rotateCcw', 3],
  ['rotate180', 2],
];

type Pose = Pick<PlacedPiece, 'turn' | 'col'> & { route: Route };

/** The same for every pose that lands on the same cells. */
function footprint(shape: Shape, col: number): number {
  const top = Math.min(...shape.map(({ row }) => row));
  return shape.reduce((sum, cell) => sum + 2 ** ((cell.row - top) * 10 + col + cell.col), 0);
}

/** The poses one press away: a tap, a slide to the wall, or a turn. */
function posesFrom(rules: RuleSet, grid: Grid, kind: number, with180: boolean, { turn, col, route }: Pose): Pose[] {
  const shapes = rules.shapes[kind];
  const poses: Pose[] = [];
  for (const [action, step] of SIDES) {
    let wall = col;
    while (fits(grid, shapes[turn], OPEN_ROW, wall + step)) wall += step;
    if (wall === col) continue;
    poses.push({ turn, col: col + step, route: [...route, { action }] });
    poses.push({ turn, col: wall, route: [...route, { action, isHeld: true }] });
  }
  for (const [action, quarters] of TURNS) {
    if (!rules.actions.includes(action) || (quarters === 2 && !with180)) continue;
    const to = (turn + quarters) % 4;
    const kick = rules.kicks(kind, turn, to, 'srs').find((shift) => fits(grid, shapes[to], OPEN_ROW, col + shift.col));
    if (kick) poses.push({ turn: to, col: col + kick.col, route: [...route, { action }] });
  }
  return poses;
}

/** By footprint. */
function shortestRoutes(rules: RuleSet, kind: number, with180: boolean): Map<number, Route> {
  const grid = createGrid();
  const routes = new Map<number, Route>();
  const seen = new Set<number>();
  const queue: Pose[] = [{ turn: 0, col: rules.origins[kind].col, route: [] }];
  for (const pose of queue) {
    if (seen.has(pose.col * 4 + pose.turn)) continue;
    seen.add(pose.col * 4 + pose.turn);
    const cells = footprint(rules.shapes[kind][pose.turn], pose.col);
    if (!routes.has(cells)) routes.set(cells, pose.route);
    queue.push(...posesFrom(rules, grid, kind, with180, pose));
  }
  return routes;
}

/** Whether the falling piece lies under a block, where no straight drop could have put it. */
export function isTucked({ grid, rules }: World, piece: PlacedPiece): boolean {
  return rules.shapes[piece.kind][piece.turn].some(({ row, col }) => {
    for (let above = piece.row + row - 1; above >= 0; above--) if (isSolid(grid, above, piece.col + col)) return true;
    return false;
  });
}

/** The fewest moves and turns that drop a piece on these cells, if any do. A 180 is used only `with180`. */
export function shortestRoute(rules: RuleSet, { kind, turn, col }: PlacedPiece, with180: boolean): Route | undefined {
  const tables = tablesByRules.get(rules) ?? [];
  const index = kind * 2 + Number(with180);
  tablesByRules.set(rules, tables);
  tables[index] ??= shortestRoutes(rules, kind, with180);
  return tables[index].get(footprint(rules.shapes[kind][turn], col));
}

/** Tucks and spins are never faults. A 180 counts only for a piece that made one. */
export function isFault(rules: RuleSet, moves: Player['Moves'], piece: PlacedPiece, spin: Spin): boolean {
  if (moves.isTucked || spin !== 'none') return false;
  return moves.count > (shortestRoute(rules, piece, moves.has180)?.length ?? Infinity);
}
