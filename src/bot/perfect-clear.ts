import { COLS, PIECE_KINDS } from '../engine/pieces.ts';
import { upcomingKinds } from '../engine/queue.ts';
import type { Random } from '../engine/random.ts';
import type { KickTable } from '../engine/rules/rule-set.ts';
import { RULE_SETS, type RulesName } from '../engine/rules/rule-sets.ts';
import type { World } from '../engine/world.ts';
import { bitsBelow, type Columns, topOf } from './lookahead/columns.ts';
import { geometryOf } from './lookahead/geometry.ts';
import { positionOf } from './lookahead/position.ts';
import { cellsIn, createBuilder } from './tiling/build.ts';
import { type AvailablePieces, type Placement, pieceOrder } from './tiling/order.ts';

/** As many as four lines take from an empty board. */
export const MAX_CLEAR_PIECES = 10;
/** Higher up, a new piece might not fit, which the search does not allow for. */
const MAX_LINES = 16;
/** A few seconds. A budget of nodes, so that one position always gets the same answer. */
const NODES = 30_000_000;

/** How pieces move, as plain data that a worker can be sent. */
export interface Movement {
  rules: RulesName;
  kicks: KickTable;
  /** Whether a piece can be stopped on its way down. */
  dropsByRow: boolean;
}

export interface ClearQuestion extends Movement, AvailablePieces {
  columns: Columns;
  /** The most pieces that it may place. */
  pieces: number;
  /** Varies which solution is found. */
  random?: Random;
}

/** `unknown`: the search stopped short, so there may be one. */
export type ClearAnswer =
  { outcome: 'possible'; lines: number; placements: Placement[] } | { outcome: 'impossible' | 'unknown' };

function movementOf({ options, rules, state: { tuning } }: World): Movement {
  const dropsByRow = !rules.lockDelay || tuning.handling.softDrop > 0 || tuning.gravity;
  return { rules: options.rules, kicks: options.kicks, dropsByRow };
}

/** It is told the pieces that the game will really deal, those past the previews too. */
export function clearQuestion(world: World, pieces = MAX_CLEAR_PIECES): ClearQuestion {
  const { columns, queue: inView, start, held, canHold } = positionOf(world);
  const queue = [inView[0], ...upcomingKinds(world).slice(0, pieces)];
  const random = { ...world.Dealer[world.players[0]].random };
  while (queue.length <= pieces) queue.push(...world.rules.draw(random));
  const hasHold = world.rules.actions.includes('hold');
  return { ...movementOf(world), columns, queue, start, held, hasHold, canHold, pieces };
}

/** The perfect clear with the fewest pieces. It takes the player to have time for any move. */
export function findPerfectClear(question: ClearQuestion, nodes = NODES): ClearAnswer {
  const { columns, dropsByRow } = question;
  const toFill = { pieces: geometryOf(RULE_SETS[question.rules], question.kicks), columns, dropsByRow, spinLines: 0 };
  const mostCells = cellsIn(columns) + 4 * Math.min(question.pieces, pieceOrder(question).length);
  const budget = { nodes };

  for (let lines = Math.max(topOf(columns), 1); lines * COLS <= mostCells; lines++) {
    const area = columns.map((bits) => ~bits & bitsBelow(lines));
    if (cellsIn(area) % 4 !== 0 || cellsIn(area) === 0) continue;
    if (lines > MAX_LINES) return { outcome: 'unknown' };
    const placements = createBuilder(toFill, new Array(PIECE_KINDS).fill(area), question.random)(
      toFill,
      question,
      budget,
    );
    if (placements) return { outcome: 'possible', lines, placements };
    if (budget.nodes < 0) return { outcome: 'unknown' };
  }
  // An empty row under painted blocks need not be filled, and the search has taken it that it must.
  const hasEmptyRow = columns.reduce((rows, bits) => rows | bits) !== bitsBelow(topOf(columns));
  return { outcome: hasEmptyRow ? 'unknown' : 'impossible' };
}
