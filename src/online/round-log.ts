import { ACTIONS } from '../engine/actions.ts';
import type { LogEntry } from '../engine/log.ts';
import { MAX_PLAYERS, type MatchOptions } from '../engine/match/options.ts';
import { mergeLogs } from '../engine/match/replay.ts';
import { advanceRound, applyRoundEntry, type Round, startRound } from '../engine/match/round.ts';
import type { World } from '../engine/world.ts';

/*
 * On the wire and in memory an entry is one number: a code, above it the time, and above that a packet's lines.
 * A change of tuning has no code, so a client cannot make one.
 */
const KEY_TYPES = ['press', 'release', 'carry'] as const;
const FIRST_PACKET_CODE = KEY_TYPES.length * ACTIONS.length;
const FORFEIT_CODE = FIRST_PACKET_CODE + MAX_PLAYERS;
const CODES = 64;
/** Over half an hour. */
const TIMES = 2 ** 21;

export function packEntry(entry: LogEntry): number {
  const timed = entry.time * CODES;
  if (entry.type === 'tune') throw new Error('The handling cannot change during an online round');
  if (entry.type === 'forfeit') return timed + FORFEIT_CODE;
  if (entry.type === 'packet') return entry.lines * TIMES * CODES + timed + FIRST_PACKET_CODE + entry.from;
  return timed + KEY_TYPES.indexOf(entry.type) * ACTIONS.length + ACTIONS.indexOf(entry.action);
}

export function timeOfEntry(packed: number): number {
  return Math.floor(packed / CODES) % TIMES;
}

export function unpackEntry(packed: number): LogEntry {
  const code = packed % CODES;
  const time = timeOfEntry(packed);
  if (code < FIRST_PACKET_CODE) {
    return { type: KEY_TYPES[Math.floor(code / ACTIONS.length)], time, action: ACTIONS[code % ACTIONS.length] };
  }
  if (code >= FORFEIT_CODE) return { type: 'forfeit', time };
  return { type: 'packet', time, from: code - FIRST_PACKET_CODE, lines: Math.floor(packed / (TIMES * CODES)) };
}

/** Moves what a world has logged to the end of `log`. */
export function drainLog(world: World, log: number[]): void {
  if (world.log.length === 0) return;
  for (const entry of world.log) log.push(packEntry(entry));
  world.log.length = 0;
}

/** The packets that a board has sent since this was last called, as a list for the caller to empty. */
export function outgoingOf(world: World): number[] {
  return world.Garbage[world.players[0]].outgoing;
}

/** Takes up to `lines` from the packets, oldest first. Returns the lines that found nothing to cancel. */
export function cancelAgainst(packets: readonly { lines: number }[], lines: number): number {
  let left = lines;
  for (const packet of packets) {
    const cancelled = Math.min(packet.lines, left);
    packet.lines -= cancelled;
    left -= cancelled;
  }
  return left;
}

/** The boards on one clock, played to the round's end. What a board did after that, before it heard, is left out. */
export function playRoundLogs(options: MatchOptions, logs: readonly (readonly number[])[], endMs: number): Round {
  const round = startRound(options, undefined, endMs);
  for (const { player, entry } of mergeLogs(logs.map((log) => log.map(unpackEntry).values()))) {
    if (entry.time > endMs) break;
    applyRoundEntry(round, player, entry);
  }
  advanceRound(round, endMs + 1);
  return round;
}
