import type { Blocks, Role } from '../../engine/components/blocks.ts';

/** No well holds so many. They are loose blocks, which belong to no piece. */
const MOST_BLOCKS = 512;

/**
 * The blocks of its own piece that touch a block, as the same 3x3 bit picture as its neighbours.
 * The blocks of a piece took their role together, so no component has to name the piece.
 */
export function joinsOf({ Cell, Label, withRole }: Blocks, role: Role, eid: number): number {
  const eids = withRole[role];
  let bits = 0;
  for (let i = 0; i < eids.length && eids.length <= MOST_BLOCKS; i++) {
    const other = eids[i];
    const down = Cell.row[other] - Cell.row[eid];
    const right = Cell.col[other] - Cell.col[eid];
    if (other === eid || Math.abs(down) > 1 || Math.abs(right) > 1 || down % 1 !== 0 || right % 1 !== 0) continue;
    const isSamePiece =
      Cell.sinceMs[other] === Cell.sinceMs[eid] &&
      Cell.kind[other] === Cell.kind[eid] &&
      Cell.position[other] === Cell.position[eid] &&
      Label.text[other] === Label.text[eid];
    if (isSamePiece) bits |= 1 << ((1 - down) * 3 + 1 + right);
  }
  return bits;
}
