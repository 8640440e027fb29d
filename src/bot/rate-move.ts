import { COLS } from '../engine/pieces.ts';
import type { World } from '../engine/world.ts';
import { FULL_STYLE } from './decide.ts';
import { countBits, heightOf } from './lookahead/columns.ts';
import type { Position } from './lookahead/position.ts';
import { type Move, positionAfter, type Style, search, TOPPED_OUT, valueOfMove } from './lookahead/search.ts';
import { ATTACK_WEIGHTS, QUAD_WEIGHTS, SURVIVAL_WEIGHTS } from './lookahead/weights.ts';

/** What a player may be after. Each has the least loss, in its own weights, that is a mistake and not a taste. */
const AIMS = {
  lines: { weights: SURVIVAL_WEIGHTS, leastLoss: 250 },
  quads: { weights: QUAD_WEIGHTS, leastLoss: 250 },
  attack: { weights: ATTACK_WEIGHTS, leastLoss: 300 },
};
/** A quick look passes most moves. Only those that it doubts get the long one. */
const NODES = [1500, 12_000];

export type Aim = keyof typeof AIMS;

/** Plain data, so that a worker can be sent it. */
export interface PlayedMove {
  position: Position;
  played: Move;
  aims: readonly Aim[];
}

export interface Mistake {
  better: Move;
  /** From 1, the least that is a mistake. */
  loss: number;
  flaw: 'topsOut' | 'holes' | 'breaksChain' | 'missesClear' | 'shape';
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
function flawOf({ position, played, aims }: PlayedMove, better: Move): Mistake['flaw'] {
  const [theirs, ours] = [played, better].map((move) => positionAfter(position, move));
  const holes = (one: Position): number => sumOfColumns(one, (column) => heightOf(column) - countBits(column));
  if (holes(theirs) > Math.max(holes(position), holes(ours))) return 'holes';
  if (aims[0] === 'attack' && theirs.chain < Math.min(position.chain, ours.chain)) return 'breaksChain';
  return sumOfColumns(ours, countBits) < sumOfColumns(theirs, countBits) ? 'missesClear' : 'shape';
}

function mistakeFor(move: PlayedMove, aim: Aim, nodes: number): Mistake | null {
  const { position, played } = move;
  const style: Style = { ...FULL_STYLE, weights: AIMS[aim].weights };
  const [best] = search(position, style, { nodes });
  if (!best || (best.kind === played.kind && best.move === played.move)) return null;
  const better = { kind: best.kind, move: best.move };
  const [ours, theirs] = [better, played].map((first) => valueOfMove(position, style, nodes, first));
  const loss = (ours - theirs) / AIMS[aim].leastLoss;
  return loss < 1 ? null : { better, loss, flaw: theirs === TOPPED_OUT ? 'topsOut' : flawOf(move, better) };
}

/** Null for a move that is good enough for any one of its aims. The result is the same on every machine. */
export function rateMove(move: PlayedMove): Mistake | null {
  let mistakes: Mistake[] = [];
  for (const nodes of NODES) {
    mistakes = [];
    for (const aim of move.aims) {
      const mistake = mistakeFor(move, aim, nodes);
      if (!mistake) return null;
      mistakes.push(mistake);
    }
  }
  return { ...mistakes[0], loss: Math.min(...mistakes.map(({ loss }) => loss)) };
}
