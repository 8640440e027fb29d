import { addBlock, placeBlocks, Role, removeBlocks } from '../components/blocks.ts';
import { rowsToFloor, shapeOfPiece } from '../falling.ts';
import { Kind, type PlacedPiece } from '../pieces.ts';
import type { World } from '../world.ts';

/**
 * Keeps `Ghost` blocks where the falling piece would land, and grey `Hint` blocks on a suggested place.
 * No rule reads them, so a view runs this before it draws, and a game that nobody sees never does.
 */
export function ghostSystem(world: World, hasGhost: boolean, hint: PlacedPiece | null): void {
  for (let i = 0; i < world.players.length; i++) {
    const eid = world.players[i];
    const piece = world.Piece[eid];
    const { appearedAtMs } = world.Timers[eid];
    const isPlaying = world.state.phase === 'playing';
    const rows = isPlaying && hasGhost ? rowsToFloor(world, piece) : 0;
    show(world, Role.Ghost, rows > 0 ? piece : null, rows, piece.kind, piece.label, appearedAtMs);
    show(world, Role.Hint, isPlaying ? hint : null, 0, Kind.Grey, piece.label, appearedAtMs);
  }
}

function show(
  world: World,
  role: Role,
  at: PlacedPiece | null,
  rowsDown: number,
  kind: number,
  label: number,
  sinceMs: number,
): void {
  const { blocks } = world;
  const { Cell, Label } = blocks;
  const eids = blocks.withRole[role];
  const first = eids[0];
  const isSamePiece =
    at && Cell.kind[first] === kind && Label.text[first] === label && Cell.sinceMs[first] === (sinceMs | 0);
  if (eids.length > 0 && !isSamePiece) removeBlocks(blocks, role);
  if (!at) return;
  const shape = shapeOfPiece(world, at);
  while (eids.length < shape.length) addBlock(blocks, role, { row: 0, col: 0, kind, label, sinceMs });
  placeBlocks(blocks, eids, shape, at.row + rowsDown, at.col);
}
