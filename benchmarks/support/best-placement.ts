import { colOf, findRoute, rowOf, turnOf } from '../../src/bot/search.ts';
import type { PlacedPiece } from '../../src/engine/pieces.ts';
import type { World } from '../../src/engine/world.ts';
import { pieceOf, tallyOf } from '../../src/engine/world.ts';

/** Under a gravity faster than this, nobody steers a piece across a gap. */
const HEAVY_ROW_US = 20_000;

/** The best resting place that the falling piece can reach from where it is, or null once the game has ended. */
export function bestPlacement(world: World): PlacedPiece | null {
  const { phase, tuning } = world.state;
  if (phase !== 'playing') return null;
  const { kind, label, turn, row, col } = pieceOf(world);
  const [last] = findRoute(world, tuning.gravity && world.rules.gravityUs(tallyOf(world).level) < HEAVY_ROW_US);
  if (!last) return { kind, label, turn, row, col };
  return { kind, label, turn: turnOf(last.to), row: rowOf(last.to), col: colOf(last.to) };
}
