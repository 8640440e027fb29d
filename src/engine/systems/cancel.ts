import type { Packet } from '../components/player.ts';
import type { World } from '../world.ts';

const OPENER_PIECES = 14;

export function linesOf(packets: readonly Packet[]): number {
  return packets.reduce((sum, { lines }) => sum + lines, 0);
}

/** Spends each packet of a clear's `Attack` on waiting `Garbage`, oldest first. What is left goes out. */
export function cancelSystem(world: World): void {
  for (let i = 0; i < world.players.length; i++) {
    const eid = world.players[i];
    if (world.Outcome[eid].lines === 0) continue;
    const garbage = world.Garbage[eid];
    for (const size of world.Attack[eid].packets) {
      const waiting = linesOf(garbage.waiting);
      const isOpener = world.Tally[eid].pieces <= OPENER_PIECES && waiting >= garbage.sent;
      const lines = Math.min(waiting, isOpener ? 2 * size : size);
      removeOldest(garbage.waiting, lines);
      if (lines > 0) world.events.push({ type: 'cancelled', lines });
      if (lines >= size) continue;
      garbage.sent += size - lines;
      garbage.outgoing.push(size - lines);
    }
  }
}

function removeOldest(packets: Packet[], lines: number): void {
  let left = lines;
  while (left > 0 && packets[0].lines <= left) left -= (packets.shift() as Packet).lines;
  if (left > 0) packets[0].lines -= left;
}
