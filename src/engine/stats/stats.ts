import { noMoves } from '../components/player.ts';
import { listen, tallyOf, type World } from '../world.ts';
import { isFault } from './finesse.ts';
import { countMoves } from './moves.ts';

/** Soft drops that follow each other faster than a finger can tap are the rows of one drag or flick. */
const SAME_DRAG_MS = 70;

/** What a player wants to know of a game, beyond the engine's tally. */
export interface Stats {
  keys: number;
  /** Pieces placed with more moves and turns than the fewest, those before a hold included. Tucks and spins are left out. */
  faults: number;
  quads: number;
  spins: number;
  longestCombo: number;
}

/** Counts from now on, for as long as the world lives, on top of `before`. */
export function trackStats(world: World, before?: Stats): Stats {
  const stats: Stats = { keys: 0, faults: 0, quads: 0, spins: 0, longestCombo: 0, ...before };
  const moves = noMoves();
  let softDropMs = -Infinity;

  listen(world, (event) => {
    switch (event.type) {
      case 'pressed':
        if (event.action !== 'softDrop' || world.state.timeMs - softDropMs > SAME_DRAG_MS) stats.keys++;
        softDropMs = event.action === 'softDrop' ? world.state.timeMs : -Infinity;
        break;
      case 'locked':
        // A mode that retries faults locks none.
        if (!world.mode.retriesFaults && isFault(world.rules, moves, event.piece, event.spin)) stats.faults++;
        break;
      case 'faulted':
        stats.faults++;
        break;
      case 'scored':
        if (event.clear.lines === 4) stats.quads++;
        if (event.clear.spin !== 'none') stats.spins++;
        stats.longestCombo = Math.max(stats.longestCombo, event.clear.combo - 1);
    }
    countMoves(moves, event, world);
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
