import { advanceAlone } from '../clock.ts';
import type { LogEntry } from '../log.ts';
import { createRandom, nextBelow, type Random } from '../random.ts';
import { receivePacket } from '../systems/garbage.ts';
import { nextDueAtMs, skipIdleTimers } from '../systems/order.ts';
import type { World } from '../world.ts';
import { applyToBoard, startBoard } from './board.ts';
import { type MatchOptions, resolveMatchOptions } from './options.ts';

export const TARGETS_STREAM = 2;
/** As `onlineUntilMs`, for a round played on one machine. */
export const NEVER_ONLINE = -1;

/** What passes between boards. A board's own events, such as `attacked` and `garbageEntered`, come from its world. */
export type RoundEvent =
  | { type: 'sent'; from: number; to: number; lines: number }
  | { type: 'knockedOut'; player: number }
  /** Once the final millisecond has passed, so `winner` can no longer change. */
  | { type: 'ended'; winner: number | null };

export interface RoundEntry {
  readonly player: number;
  readonly entry: LogEntry;
}

export interface RoundState {
  /** It stops when the round ends. */
  timeMs: number;
  /** The players still standing, in seat order. */
  living: number[];
  /** The round is over and its final millisecond has passed, so no edge counts any more. */
  isFinal: boolean;
  readonly targets: Random;
  /** Up to this time a server carried the attacks, so they arrive as entries of the log and are not delivered here. */
  onlineUntilMs: number;
}

/**
 * The boards of a match, on one clock. `advanceTo`, `applyEntry`, `press` and `release` on any of its worlds go
 * through the round, so whatever can play a game can play a seat.
 */
export interface Round {
  readonly worlds: readonly World[];
  readonly state: RoundState;
  /** Every entry that had an effect, in order. The worlds' own logs stay empty. */
  readonly log: RoundEntry[];
  readonly listeners: Set<(event: RoundEvent) => void>;
}

export function isOver({ state }: Round): boolean {
  return state.living.length < 2;
}

export function winnerOf({ state: { living } }: Round): number | null {
  return living.length === 1 ? living[0] : null;
}

/** Returns the way to stop. */
export function listenToRound({ listeners }: Round, listener: (event: RoundEvent) => void): () => void {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}

export function assembleRound(worlds: readonly World[], state: RoundState, log: RoundEntry[]): Round {
  const round: Round = { worlds, state, log, listeners: new Set() };
  worlds.forEach((world, player) => {
    world.sharedClock = {
      advanceTo: (timeMs) => advanceRound(round, timeMs),
      applyEntry: (entry) => applyRoundEntry(round, player, entry),
    };
  });
  return round;
}

/** A round at time 0. Throws an OptionError for a bad option. */
export function startRound(options: MatchOptions, revision?: number, onlineUntilMs = NEVER_ONLINE): Round {
  const worlds = resolveMatchOptions(options).map((seat) => startBoard(seat, revision));
  const living = worlds.flatMap(({ state }, player) => (state.phase === 'playing' ? player : []));
  const targets = createRandom(worlds[0].options.seed, TARGETS_STREAM);
  return assembleRound(worlds, { timeMs: 0, living, isFinal: false, targets, onlineUntilMs }, []);
}

/** Runs every timer due up to `timeMs`: those of one millisecond in seat order. A past time means now. */
export function advanceRound(round: Round, timeMs: number): void {
  const { state, worlds } = round;
  const untilMs = Math.floor(timeMs);
  while (state.timeMs < untilMs && !isOver(round)) {
    const { living } = state;
    let dueAtMs = untilMs;
    for (const player of living) {
      skipIdleTimers(worlds[player], untilMs);
      dueAtMs = Math.min(dueAtMs, nextDueAtMs(worlds[player]));
    }
    state.timeMs = Math.max(dueAtMs, state.timeMs);
    // All clocks move first, as a packet's travel counts from its receiver's.
    for (const player of living) worlds[player].state.timeMs = state.timeMs;
    for (const player of living) {
      advanceAlone(worlds[player], state.timeMs);
      exchange(round, player);
    }
  }
  if (state.timeMs >= untilMs || state.isFinal) return;
  state.isFinal = true;
  for (const player of state.living) worlds[player].state.phase = 'finished';
  emit(round, { type: 'ended', winner: winnerOf(round) });
}

export function applyRoundEntry(round: Round, player: number, entry: LogEntry): void {
  const world = round.worlds[player];
  advanceRound(round, entry.time);
  if (world.state.phase !== 'playing') return;
  try {
    applyToBoard(world, entry);
  } finally {
    // Even if a listener threw: the entry has had its effect.
    const logged = world.log.pop();
    if (logged) round.log.push({ player, entry: logged });
    exchange(round, player);
  }
  if (entry.type === 'packet' && entry.lines > 0) {
    emit(round, { type: 'sent', from: entry.from, to: player, lines: entry.lines });
  }
}

/** Delivers what a player has just sent, and notes their knock-out. */
function exchange(round: Round, from: number): void {
  const { state, worlds } = round;
  const world = worlds[from];
  const { outgoing } = world.Garbage[world.players[0]];
  if (outgoing.length === 0 && world.state.phase === 'playing') return;
  const opponents = state.living.filter((player) => player !== from);
  const events: RoundEvent[] = [];
  for (const lines of outgoing.splice(0)) {
    if (opponents.length === 0 || state.timeMs <= state.onlineUntilMs) break;
    const to = opponents[nextBelow(state.targets, opponents.length)];
    receivePacket(worlds[to], lines);
    events.push({ type: 'sent', from, to, lines });
  }
  if (world.state.phase !== 'playing') {
    state.living = opponents;
    events.push({ type: 'knockedOut', player: from });
  }
  for (const event of events) emit(round, event);
}

export function emit({ listeners }: Round, event: RoundEvent): void {
  for (const listener of listeners) listener(event);
}
