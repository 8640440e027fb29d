import { COLS, Kind } from '../../engine/pieces.ts';
import { RULE_SETS } from '../../engine/rules/rule-sets.ts';
import {
  type Beam,
  CHAIN,
  COMBO,
  createBeam,
  EARNED,
  ENTERED,
  GREY_ROWS,
  NODE_SIZE,
  offer,
  ROOT,
  SCORE,
  SPARE,
  sortBeam,
  WAITING,
  WIDEST_BEAM,
} from './beam.ts';
import { heightOf, topOf } from './columns.ts';
import { valueOfHeight, valueOfShape } from './evaluate.ts';
import { addPiece, geometryOf, type PieceGeometry } from './geometry.ts';
import {
  FROM_ABOVE,
  FROM_ENTRY,
  findMoves,
  moves,
  placeOfMove,
  type Steering,
  spinnersOf,
  spinOfMove,
} from './moves.ts';
import type { Position } from './position.ts';
import { settle, valueInHand } from './reward.ts';
import { ATTACK_WEIGHTS, type Weights } from './weights.ts';

/** A search ends at whichever limit comes first. A node is one placement tried. */
export interface Budget {
  nodes: number;
  ms?: number;
}

export interface Style {
  weights: Weights;
  /** How many pieces it plans, the falling one included. */
  depth: number;
  seesSpins: boolean;
  usesHold: boolean;
}

/** A first move. It needs hold if its kind is not the falling piece's. */
export interface Choice {
  kind: number;
  move: number;
  /** How many pieces on the search still took it for one of the best, and its best score there. */
  depth: number;
  score: number;
}

export type Move = Pick<Choice, 'kind' | 'move'>;

const NO_PIECE = -1;
export const TOPPED_OUT = -1_000_000;
/** With this much room under the entry, a piece can reach every column in every turn. */
const STEERING_ROWS = 4;
/** Estimates, on the generous side, of how wide a beam a budget can expand. */
const FEWEST_CHILDREN = 30;
const MOST_NODES_PER_MS = 8000;
const SEEN_SIZE = 1 << 17;

interface Search {
  readonly pieces: readonly PieceGeometry[];
  readonly steering: Steering;
  readonly weights: Weights;
  readonly hasSurges: boolean;
  /** The piece that comes at each depth. */
  readonly queue: readonly number[];
  readonly choices: Choice[];
  depth: number;
  /** Whether a T comes after the piece of this depth. */
  isTNext: boolean;
  nodes: number;
  next: Beam;
}

// Scratch space, so that a node allocates nothing.
const beams = [createBeam(), createBeam()];
const parent = new Int32Array(NODE_SIZE);
const child = new Int32Array(NODE_SIZE);
/** Pairs of a position's hash and the most that has been earned on a way to it, at the depth under way. */
const seen = new Int32Array(2 * SEEN_SIZE);
let seenMask = 0;

/** Whether other moves have already led here, and earned as much. */
function isTransposition(node: Int32Array): boolean {
  let hash = 0;
  for (let i = 0; i < EARNED; i++) {
    hash = Math.imul(hash ^ node[i], 0x9e3779b1) + i;
    hash ^= hash >>> 15;
  }
  const at = (hash & seenMask) * 2;
  if (seen[at] === hash && seen[at + 1] >= node[EARNED]) return true;
  seen[at] = hash;
  seen[at + 1] = node[EARNED];
  return false;
}

/** Plays a move from `parent`, and offers the result to the next beam. Returns its score, or TOPPED_OUT. */
function tryMove(search: Search, piece: PieceGeometry, move: number, spare: number): number {
  const { weights, steering } = search;
  for (let i = 0; i < NODE_SIZE; i++) child[i] = parent[i];
  child[SPARE] = spare;
  addPiece(child, piece, placeOfMove(move));
  child[EARNED] += settle(child, piece.kind, spinOfMove(move), search.hasSurges, weights);

  const top = topOf(child) + child[ENTERED];
  const entryTop = heightOf(child[3] | child[4] | child[5] | child[6]) + child[ENTERED];
  if (entryTop > piece.ceiling || (top > piece.ceiling && top > topOf(parent) + child[ENTERED]))
    return TOPPED_OUT - top;
  if (search.depth > 0 && isTransposition(child)) return TOPPED_OUT;

  const danger = valueOfHeight(top + child[WAITING], weights);
  const shape = valueOfShape(child, steering.spinners !== 'none', spare === Kind.T || search.isTNext, weights);
  child[SCORE] = child[EARNED] + danger + shape + valueInHand(child, search.hasSurges, weights);
  // Garbage may come at any time, so a plan also pays for the height that it passes through.
  child[EARNED] += danger >> 3;
  offer(search.next, child);
  return child[SCORE];
}

function tryPiece(search: Search, kind: number, spare: number, start: number): void {
  const piece = search.pieces[kind];
  const count = findMoves(parent, piece, start, search.steering);
  search.nodes += count;
  for (let i = 0; i < count; i++) {
    if (search.depth === 0) parent[ROOT] = search.choices.length;
    const score = tryMove(search, piece, moves[i], spare);
    if (search.depth === 0) search.choices.push({ kind, move: moves[i], depth: 0, score });
  }
}

function expand(search: Search, { nodes }: Beam, offset: number): void {
  for (let i = 0; i < NODE_SIZE; i++) parent[i] = nodes[offset + i];
  const kind = search.queue[search.depth];
  const spare = parent[SPARE];
  const hasRoom = !search.steering.isHeavy && topOf(parent) <= search.pieces[Kind.T].ceiling - STEERING_ROWS;
  const start = hasRoom ? FROM_ABOVE : FROM_ENTRY;
  tryPiece(search, kind, spare, start);
  if (spare !== NO_PIECE && spare !== kind) tryPiece(search, spare, kind, start);
}

function loadParent(position: Position): void {
  parent.fill(0).set(position.columns);
  parent[CHAIN] = position.chain;
  parent[COMBO] = position.combo;
  parent[WAITING] = position.incoming;
  parent[GREY_ROWS] = position.greyRows;
}

function startDepth(search: Search, depth: number, nodesToExpand: number): void {
  search.depth = depth;
  search.isTNext = search.queue[depth + 1] === Kind.T;
  search.next = beams[depth & 1];
  search.next.count = 0;
  search.next.width = Math.min(Math.ceil(nodesToExpand / FEWEST_CHILDREN) + 1, WIDEST_BEAM);
  seenMask = (1 << heightOf(Math.min(nodesToExpand, SEEN_SIZE - 1))) - 1;
  seen.fill(0, 0, 2 * (seenMask + 1));
}

/** Sorts the beam, credits the first moves that are still in it, and returns how many those are. */
function rankChoices({ choices, depth, next }: Search): number {
  let count = 0;
  sortBeam(next);
  for (let i = 0; i < next.count; i++) {
    const choice = choices[next.nodes[next.order[i] + ROOT]];
    if (choice.depth > depth) continue;
    choice.depth = depth + 1;
    choice.score = next.nodes[next.order[i] + SCORE];
    count++;
  }
  return count;
}

/** Given `first`, it tries no other first move, and plans to the last piece. */
function searchFrom(position: Position, style: Style, budget: Budget, now: () => number, first?: Move): Search {
  const { ms = Infinity } = budget;
  const endMs = now() + ms;
  const rules = RULE_SETS[position.rules];
  const hasSurges = rules.attack !== undefined;
  const [falling, ...previews] = position.queue;
  // With hold empty, the first preview is as good as held: either it or the falling piece can be played now.
  const spare = style.usesHold && rules.actions.includes('hold') ? (position.held ?? previews.shift()) : undefined;
  const spinners = style.seesSpins ? spinnersOf(rules) : 'none';
  const state: Search = {
    pieces: geometryOf(rules, position.kicks, position.hasHalfTurns),
    steering: { spinners, dropsByRow: false, isHeavy: position.isHeavy },
    weights: style.weights,
    hasSurges,
    queue: [falling, ...previews].slice(0, style.depth),
    choices: [],
    depth: 0,
    isTNext: false,
    nodes: 0,
    next: beams[0],
  };
  const depths = state.queue.length;
  const mostNodes = Math.min(budget.nodes, ms * MOST_NODES_PER_MS);

  loadParent(position);
  startDepth(state, 0, Math.ceil(mostNodes / depths));
  if (first) {
    const left = first.kind === falling ? (spare ?? NO_PIECE) : falling;
    state.choices.push({ ...first, depth: 0, score: tryMove(state, state.pieces[first.kind], first.move, left) });
  } else {
    tryPiece(state, falling, spare ?? NO_PIECE, position.start);
    if (position.canHold && spare !== undefined && spare !== falling) tryPiece(state, spare, falling, FROM_ENTRY);
  }

  for (let depth = 1; rankChoices(state) > (first ? 0 : 1) && depth < depths; depth++) {
    const beam = state.next;
    const share = Math.max(1, Math.ceil((mostNodes - state.nodes) / (depths - depth)));
    const untilNodes = state.nodes + share;
    const untilMs = now() + (endMs - now()) / (depths - depth);
    startDepth(state, depth, share);
    for (let i = 0; i < beam.count && state.nodes < untilNodes; i++) {
      expand(state, beam, beam.order[i]);
      if ((i & 3) === 3 && now() > untilMs) break;
    }
  }
  return state;
}

/**
 * Every first move, best first, by a beam search over the previews. Each depth gets an equal share of the budget
 * that is left, and expands its best nodes first. With no `ms`, the result depends on nothing but the arguments.
 */
export function search(position: Position, style: Style, budget: Budget, now: () => number = () => 0): Choice[] {
  const { choices } = searchFrom(position, style, budget, now);
  return choices.sort((one, other) => other.depth - one.depth || other.score - one.score);
}

/** The score of the best plan that starts with this move. Unlike those of `search`, any two can be compared. */
export function valueOfMove(position: Position, style: Style, nodes: number, first: Move): number {
  const { choices, queue } = searchFrom(position, style, { nodes }, () => 0, first);
  return choices[0].depth === queue.length ? choices[0].score : TOPPED_OUT;
}

/** For a caller with no engine. The queue is left short by the pieces that the move took. */
export function positionAfter(position: Position, { kind, move }: Move): Position {
  const [falling, ...queue] = position.queue;
  const isSwap = kind !== falling;
  if (isSwap && kind !== (position.held ?? queue.shift())) throw new Error('its piece is neither falling nor in hold');
  loadParent(position);
  addPiece(parent, geometryOf(RULE_SETS[position.rules], position.kicks)[kind], placeOfMove(move));
  settle(parent, kind, spinOfMove(move), false, ATTACK_WEIGHTS);
  return {
    ...position,
    columns: parent.slice(0, COLS),
    greyRows: parent[GREY_ROWS],
    queue,
    held: isSwap ? falling : position.held,
    chain: parent[CHAIN],
    combo: parent[COMBO],
  };
}
