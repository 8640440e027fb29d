import { fits, type Grid, HIDDEN_ROWS } from '../grid.ts';
import type { PlacedPiece } from '../pieces.ts';
import { attackPackets, NO_MARGIN } from './attack.ts';
import { modern } from './modern.ts';
import type { LastMove, RuleSet, Spin } from './rule-set.ts';

function isImmobile(grid: Grid, { kind, turn, row, col }: PlacedPiece): boolean {
  const shape = modern.shapes[kind][turn];
  return !(
    fits(grid, shape, row - 1, col) ||
    fits(grid, shape, row, col - 1) ||
    fits(grid, shape, row, col + 1) ||
    fits(grid, shape, row + 1, col)
  );
}

function spin(grid: Grid, piece: PlacedPiece, lastMove: LastMove): Spin {
  const byCorners = modern.spin(grid, piece, lastMove);
  return byCorners === 'none' && lastMove !== 'shift' && isImmobile(grid, piece) ? 'mini' : byCorners;
}

export const versus: RuleSet = {
  ...modern,
  replayVersion: 2,
  defaultKicks: 'srs+',
  lockOut: false,
  liftRows: HIDDEN_ROWS,
  spin,
  attack: { packets: attackPackets, margin: () => NO_MARGIN },
};
