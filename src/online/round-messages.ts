import * as v from 'valibot';
import type { MatchOptions } from '../engine/match/options.ts';

/*
 * The messages of one round. Each side must get the other's in order, and once. A `time` is the round's, in
 * milliseconds from the end of the countdown, and `entries` are log entries as round-log.ts packs them.
 */

/** A client reports this often, and at once when it attacks, takes a packet or tops out. */
export const REPORT_EVERY_MS = 100;
/** Keeps a report under 2 kB. */
export const MAX_REPORT_ENTRIES = 200;

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

/** All that a client sends: its new entries, and the time that its board has reached. */
export const REPORT_SCHEMA = v.object({
  type: v.literal('report'),
  round: count,
  /** That of the last `start` or `correction`. A report from before it is dropped. */
  epoch: count,
  time: count,
  entries: v.pipe(v.array(count), v.maxLength(MAX_REPORT_ENTRIES)),
});

export type Report = v.InferOutput<typeof REPORT_SCHEMA>;

/** The round so far, for a client that has none of it. */
export interface RoundStart {
  type: 'start';
  round: number;
  options: MatchOptions;
  /** When the countdown ends, on the server's clock. */
  startsAtMs: number;
  /** Null for a spectator. */
  seat: number | null;
  epoch: number;
  boards: { time: number; entries: number[] }[];
}

/** Another player's new entries. */
export interface Relay {
  type: 'relay';
  seat: number;
  time: number;
  entries: number[];
}

/** A packet for the client to log. It crossed any of the client's own after the first `seen` of this epoch. */
export interface Offer {
  type: 'offer';
  from: number;
  lines: number;
  seen: number;
}

/** The server's version of the client's own board: the first `kept` entries of its log, and then these. */
export interface Correction {
  type: 'correction';
  epoch: number;
  kept: number;
  time: number;
  entries: number[];
}

export interface RoundResult {
  time: number;
  /** A seat, or null for a draw. */
  winner: number | null;
}

export interface RoundEnd extends RoundResult {
  type: 'end';
  /** How many entries of each log the server has. */
  lengths: number[];
}

/** All that the server sends. */
export type RoundMessage = RoundStart | Relay | Offer | Correction | RoundEnd;
