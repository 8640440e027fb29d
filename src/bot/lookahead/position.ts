import { Role } from '../../engine/components/blocks.ts';
import { Kind, ROWS } from '../../engine/pieces.ts';
import { piecesWith } from '../../engine/queue.ts';
import type { KickTable } from '../../engine/rules/rule-set.ts';
import type { RulesName } from '../../engine/rules/rule-sets.ts';
import { linesOf } from '../../engine/systems/cancel.ts';
import { attackOf, garbageOf, pieceOf, tallyOf, type World } from '../../engine/world.ts';
import { type Columns, columnsOf } from './columns.ts';
import { placeOf } from './geometry.ts';

/** Under a gravity faster than this, a piece is on the stack before the bot has thought. */
const HEAVY_ROW_US = 30_000;

/** All that a player can see, as plain data that a worker can be sent. */
export interface Position {
  rules: RulesName;
  kicks: KickTable;
  hasHalfTurns: boolean;
  isHeavy: boolean;
  columns: Columns;
  /** How many rows, from the floor up, are garbage. */
  greyRows: number;
  /** The falling piece's kind, then the previews. */
  queue: number[];
  /** The falling piece's place, or `FROM_ENTRY`. */
  start: number;
  held: number | null;
  canHold: boolean;
  /** Difficult clears in a row, and clearing pieces in a row. */
  chain: number;
  combo: number;
  /** Lines of garbage that are waiting. */
  incoming: number;
  /** The game is against the clock, so attack is worth nothing. */
  playsForLines?: boolean;
}

function greyRowsOf({ blocks: { Cell, withRole } }: World): number {
  let rows = 0;
  for (const eid of withRole[Role.Locked])
    if (Cell.kind[eid] === Kind.Grey) rows = Math.max(rows, ROWS - Cell.row[eid]);
  return rows;
}

export function rowUsOf(world: World): number {
  return world.state.tuning.gravity ? world.rules.gravityUs(tallyOf(world).level) : Infinity;
}

export function positionOf(world: World): Position {
  const { kind, turn, row, col, canHold } = pieceOf(world);
  const { chained, combo } = tallyOf(world);
  return {
    rules: world.options.rules,
    kicks: world.options.kicks,
    hasHalfTurns: true,
    isHeavy: rowUsOf(world) < HEAVY_ROW_US,
    columns: columnsOf(world.grid),
    greyRows: greyRowsOf(world),
    queue: [kind, ...piecesWith(world, Role.Queued).map((piece) => piece.kind)],
    start: placeOf(turn, row, col),
    held: piecesWith(world, Role.Held)[0]?.kind ?? null,
    canHold: canHold && world.rules.actions.includes('hold'),
    chain: world.rules.attack ? attackOf(world).chain : Number(chained),
    combo,
    incoming: linesOf(garbageOf(world).waiting),
    playsForLines: world.mode.rankedBy === 'time',
  };
}
