import type { JSX } from 'preact';
import { roomText } from '../../text/room.ts';
import type { Room } from './room.ts';

const FAIR_MS = 80;
const POOR_MS = 200;

/** A component of its own, so that a new ping renders nothing else. */
export function Ping({ room, id }: { room: Room; id: number }): JSX.Element | null {
  const ms = room.pingsMs.value[id];
  if (ms === undefined) return null;
  return (
    <span class={`ping ${ms < FAIR_MS ? 'good' : ms < POOR_MS ? 'fair' : 'poor'}`}>
      {roomText.value.ping(Math.round(ms))}
    </span>
  );
}
