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

/** A game is its options and a list of these, in order. */
export type LogEntry = KeyEntry | TuneEntry;

/** The kinds that version 1 lacked, each with its fields: whole numbers from 0. Append only: the index is stored. */
export const ADDED_ENTRIES: { type: string; fields: string[] }[] = [];
