import { listen, pieceOf, tallyOf, type World } from '../world.ts';
import { createFinesse, isTucked } from './finesse.ts';
import { countPress, countRelease, noMoves } from './moves.ts';

/** Soft drops that follow each other faster than a finger can tap are the rows of one drag or flick. */
const SAME_DRAG_MS = 70;

/** What a player wants to know of a game, beyond the engine's tally. */
export interface Stats {
  keys: number;
  /** Pieces placed with more moves and turns than the fewest. Tucks and spins are left out. */
  faults: number;
  quads: number;
  spins: number;
  longestCombo: number;
}

/** Counts from now on, for as long as the world lives, on top of `before`. */
export function trackStats(world: World, before?: Stats): Stats {
  const stats: Stats = { keys: 0, faults: 0, quads: 0, spins: 0, longestCombo: 0, ...before };
  const fewestFor = createFinesse(world.rules);
  let moves = noMoves();
  let tucked = false;
  let softDropMs = -Infinity;

  listen(world, (event) => {
    switch (event.type) {
      case 'pressed':
        if (event.action !== 'softDrop' || world.state.timeMs - softDropMs > SAME_DRAG_MS) stats.keys++;
        softDropMs = event.action === 'softDrop' ? world.state.timeMs : -Infinity;
        countPress(moves, event.action, world.state.timeMs);
        break;
      case 'released':
        countRelease(moves, event.action, world);
        break;
      case 'moved':
      case 'rotated':
        tucked ||= isTucked(world, pieceOf(world));
        break;
      case 'locked':
        if (!tucked && event.spin === 'none' && moves.count > fewestFor(event.piece, moves.has180)) stats.faults++;
        break;
      case 'spawned':
        moves = noMoves();
        tucked = false;
        break;
      case 'scored':
        if (event.clear.lines === 4) stats.quads++;
        if (event.clear.spin !== 'none') stats.spins++;
        stats.longestCombo = Math.max(stats.longestCombo, event.clear.combo - 1);
    }
  });
  return stats;
}

export function piecesPerSecond(world: World): number {
  const { timeMs } = world.state;
  return timeMs > 0 ? (tallyOf(world).pieces * 1000) / timeMs : 0;
}

export function keysPerPiece(world: World, { keys }: Stats): number {
  const { pieces } = tallyOf(world);
  return pieces > 0 ? keys / pieces : 0;
}
