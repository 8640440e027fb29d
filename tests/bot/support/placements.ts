import { placeOfMove } from '../../../src/bot/lookahead/moves.ts';
import { positionOf } from '../../../src/bot/lookahead/position.ts';
import { reachableMove, routeTo } from '../../../src/bot/route.ts';
import { applyEntry } from '../../../src/engine/clock.ts';
import { pieceOf } from '../../../src/engine/world.ts';

export function tapKeys(world, ...actions) {
  for (const action of actions) {
    for (const type of ['press', 'release']) applyEntry(world, { type, action, time: world.state.timeMs });
  }
}

/** The keys that make a placement from where the piece is, with the best spin there is. It presses hold itself. */
export function keysFor(world, { tile, place, holds }) {
  if (holds) tapKeys(world, 'hold');
  if (pieceOf(world).kind !== tile.kind) throw new Error('Another piece is falling');
  const move = reachableMove(world, tile.kind, positionOf(world).start, placeOfMove(place));
  return [...routeTo(world, move), 'hardDrop'];
}

export function place(world, placement) {
  tapKeys(world, ...keysFor(world, placement));
}
