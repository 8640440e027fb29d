import type { Action } from './actions.ts';
import type { Tuning } from './options.ts';

export interface KeyEntry {
  /** `carry` is a key that was already down when play began or went on: a direction starts charged. */
  readonly type: 'press' | 'release' | 'carry';
  readonly time: number;
  readonly action: Action;
}

export interface TuneEntry {
  readonly type: 'tune';
  readonly time: number;
  readonly tuning: Tuning;
}

/** Online, a packet from the player `from`, as its receiver took it. It has 0 lines if it was cancelled on its way. */
export interface PacketEntry {
  readonly type: 'packet';
  readonly time: number;
  readonly from: number;
  readonly lines: number;
}

export interface ForfeitEntry {
  readonly type: 'forfeit';
  readonly time: number;
}

/** A game is its options and a list of these, in order. Packets and forfeits have an effect only in a match. */
export type LogEntry = KeyEntry | TuneEntry | PacketEntry | ForfeitEntry;

/** The kinds that version 1 lacked, each with its fields: whole numbers from 0. Append only: the index is stored. */
export const ADDED_ENTRIES: { type: string; fields: string[] }[] = [
  { type: 'packet', fields: ['from', 'lines'] },
  { type: 'forfeit', fields: [] },
];
