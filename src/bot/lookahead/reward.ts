import { Kind } from '../../engine/pieces.ts';
import { clearLines, EMPTIED_LINES, isDifficult, NO_MARGIN, surgeLines } from '../../engine/rules/attack.ts';
import type { AttackingClear } from '../../engine/rules/rule-set.ts';
import { MAX_ROWS_A_PIECE } from '../../engine/systems/garbage.ts';
import { CHAIN, COMBO, ENTERED, GREY_ROWS, SPARE, WAITING } from './beam.ts';
import { bitsBelow, clearRows, countBits, topOf } from './columns.ts';
import { FULL_SPIN, MINI_SPIN, SPIN_NAMES } from './moves.ts';
import type { Weights } from './weights.ts';

// Scratch space, so that counting attack allocates nothing.
const clear: AttackingClear = { lines: 0, spin: 'none', emptied: false, chain: 0, combo: 0, hasGarbage: false };

/** Clears the node's full rows, brings its chain, combo and garbage up to date, and returns what the piece earned. */
export function settle(node: Int32Array, kind: number, spin: number, hasSurges: boolean, weights: Weights): number {
  const full = clearRows(node);
  const wasted = kind === Kind.T ? weights.wastedT : kind === Kind.I ? weights.wastedI : 0;
  if (full === 0) {
    const entering = Math.min(node[WAITING], MAX_ROWS_A_PIECE);
    node[WAITING] -= entering;
    node[ENTERED] += entering;
    node[COMBO] = 0;
    return wasted;
  }

  const lines = countBits(full);
  const greyLines = countBits(full & bitsBelow(node[GREY_ROWS]));
  clear.lines = lines;
  clear.spin = SPIN_NAMES[spin];
  clear.emptied = topOf(node) + node[ENTERED] === 0;
  clear.chain = node[CHAIN];
  clear.combo = node[COMBO];
  clear.hasGarbage = greyLines > 0;
  const isChained = isDifficult(clear);
  const surge = hasSurges && !isChained ? surgeLines(clear.chain, NO_MARGIN) : 0;
  const attack = clearLines(clear, NO_MARGIN) + surge + (clear.emptied ? EMPTIED_LINES : 0);
  node[CHAIN] = isChained ? clear.chain + 1 : 0;
  node[COMBO]++;
  node[GREY_ROWS] -= greyLines;
  node[WAITING] = Math.max(0, node[WAITING] - attack);

  const earned = weights.attack * attack + weights.line * lines + weights.garbageLine * greyLines;
  if (spin === FULL_SPIN || lines === 4) return earned;
  return earned + wasted + (spin === MINI_SPIN ? weights.miniClear : weights.plainClear);
}

/** Links past `longestChain` count for nothing until they are sent, so that a long chain gets released. */
export function valueInHand(node: Int32Array, hasSurges: boolean, weights: Weights): number {
  const held = node[SPARE] === Kind.T ? weights.heldT : node[SPARE] === Kind.I ? weights.heldI : 0;
  const links = hasSurges ? Math.min(node[CHAIN] - 1, weights.longestChain) : 0;
  const chain = node[CHAIN] > 0 ? weights.chainStart + weights.chainLink * links : 0;
  return held + chain + weights.combo * Math.min(node[COMBO], 3);
}
