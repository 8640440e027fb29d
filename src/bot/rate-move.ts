import { COLS } from '../engine/pieces.ts';
import type { World } from '../engine/world.ts';
import { FULL_STYLE } from './decide.ts';
import { countBits, heightOf } from './lookahead/columns.ts';
import type { Position } from './lookahead/position.ts';
import { type Move, positionAfter, type Style, search, TOPPED_OUT, valueOfMove } from './lookahead/search.ts';
import { ATTACK_WEIGHTS, QUAD_WEIGHTS, SURVIVAL_WEIGHTS } from './lookahead/weights.ts';

/** What a player may be after. `leastLoss` is the smallest drop in a placement's score that counts as a mistake. */
const AIMS = {
  lines: { weights: SURVIVAL_WEIGHTS, leastLoss: 250 },
  quads: { weights: QUAD_WEIGHTS, leastLoss: 250 },
  attack: { weights: ATTACK_WEIGHTS, leastLoss: 300 },
};
/** A quick look passes most moves. Only those that it doubts get the long one. */
const NODES = { quick: 1500, long: 12_000 };

export type Aim = keyof typeof AIMS;

/** Plain data, so that a worker can be sent it. */
export interface PlayedMove {
  position: Position;
  played: Move;
  aims: readonly Aim[];
}

export interface Rating {
  best: Move;
  /** From 1 up, the move was a mistake, and has a `flaw`. */
  loss: number;
  flaw: 'topsOut' | 'holes' | 'breaksChain' | 'missesClear' | 'shape' | null;
}

/** The ways in which this game can be played well. The bot's advice is for the first. */
export function aimsOf({ rules, mode }: World): Aim[] {
  if (mode.rankedBy === 'time') return ['lines', 'quads'];
  return rules.bonuses ? ['attack', 'quads', 'lines'] : ['lines', 'quads'];
}

function sumOfColumns({ columns }: Position, count: (column: number) => number): number {
  return columns.subarray(0, COLS).reduce((sum, column) => sum + count(column), 0);
}

/** The plainest thing that is worse after the move than after the better one. */
function flawOf({ position, played, aims }: PlayedMove, better: Move): Rating['flaw'] {
  const [theirs, ours] = [played, better].map((move) => positionAfter(position, move));
  const holes = (one: Position): number => sumOfColumns(one, (column) => heightOf(column) - countBits(column));
  if (holes(theirs) > Math.max(holes(position), holes(ours))) return 'holes';
  if (aims[0] === 'attack' && theirs.chain < Math.min(position.chain, ours.chain)) return 'breaksChain';
  return sumOfColumns(ours, countBits) < sumOfColumns(theirs, countBits) ? 'missesClear' : 'shape';
}

function rateFor(move: PlayedMove, aim: Aim, nodes: number): Rating {
  const { position, played } = move;
  const style: Style = { ...FULL_STYLE, weights: AIMS[aim].weights };
  const [choice = played] = search(position, style, { nodes });
  const best = { kind: choice.kind, move: choice.move };
  if (best.kind === played.kind && best.move === played.move) return { best, loss: 0, flaw: null };
  const [ours, theirs] = [best, played].map((first) => valueOfMove(position, style, nodes, first));
  const loss = (ours - theirs) / AIMS[aim].leastLoss;
  return { best, loss, flaw: loss < 1 ? null : theirs === TOPPED_OUT ? 'topsOut' : flawOf(move, best) };
}

function rateForAll(move: PlayedMove, nodes: number): Rating {
  const rating = rateFor(move, move.aims[0], nodes);
  for (const aim of move.aims.slice(1)) {
    if (rating.loss >= 1) rating.loss = Math.min(rating.loss, rateFor(move, aim, nodes).loss);
  }
  return rating.loss < 1 ? { ...rating, flaw: null } : rating;
}

/** A move that is good enough for any one of its aims is no mistake. The result is the same on every machine. */
export function rateMove(move: PlayedMove): Rating {
  const quick = rateForAll(move, NODES.quick);
  return quick.flaw ? rateForAll(move, NODES.long) : quick;
}
