import { COLS } from '../../engine/pieces.ts';

/** A node is a run of integers: the board's ten columns, then these. */
export const SPARE = COLS;
export const CHAIN = COLS + 1;
export const COMBO = COLS + 2;
/** Garbage that can still be cancelled, garbage that has come in below the board, and grey rows on the board. */
export const WAITING = COLS + 3;
export const ENTERED = COLS + 4;
export const GREY_ROWS = COLS + 5;
/** What the moves so far have earned, and that plus the position's value. */
export const EARNED = COLS + 6;
export const SCORE = COLS + 7;
/** The index of the first move on the way here. */
export const ROOT = COLS + 8;
export const NODE_SIZE = COLS + 9;

export const WIDEST_BEAM = 1 << 13;

/** The best `width` nodes of one depth. */
export interface Beam {
  width: number;
  count: number;
  readonly nodes: Int32Array;
  /** Offsets into `nodes`: a heap with the worst on top, until `sortBeam` puts the best first. */
  readonly order: Int32Array;
}

export function createBeam(): Beam {
  return { width: 0, count: 0, nodes: new Int32Array(WIDEST_BEAM * NODE_SIZE), order: new Int32Array(WIDEST_BEAM) };
}

function sink({ nodes, order }: Beam, count: number, offset: number): void {
  const score = nodes[offset + SCORE];
  let at = 0;
  for (let child = 1; child < count; child = 2 * at + 1) {
    if (child + 1 < count && nodes[order[child + 1] + SCORE] < nodes[order[child] + SCORE]) child++;
    if (nodes[order[child] + SCORE] >= score) break;
    order[at] = order[child];
    at = child;
  }
  order[at] = offset;
}

/** Keeps a copy of the node if it is among the best. */
export function offer(beam: Beam, node: Int32Array): void {
  const { nodes, order } = beam;
  const isFull = beam.count === beam.width;
  if (isFull && node[SCORE] <= nodes[order[0] + SCORE]) return;
  const offset = isFull ? order[0] : beam.count * NODE_SIZE;
  for (let i = 0; i < NODE_SIZE; i++) nodes[offset + i] = node[i];
  if (isFull) {
    sink(beam, beam.count, offset);
    return;
  }
  let at = beam.count++;
  for (; at > 0 && nodes[order[(at - 1) >> 1] + SCORE] > node[SCORE]; at = (at - 1) >> 1)
    order[at] = order[(at - 1) >> 1];
  order[at] = offset;
}

export function sortBeam(beam: Beam): void {
  const { order } = beam;
  for (let last = beam.count - 1; last > 0; last--) {
    const worst = order[0];
    sink(beam, last, order[last]);
    order[last] = worst;
  }
}
