import { addBlock, type BlockData, readBlocks } from './components.ts';
import type { LogEntry } from './log.ts';
import type { Options } from './options.ts';
import type { State } from './state.ts';
import { assembleWorld, type World } from './world.ts';

/** A whole game as plain data. It is never stored or exported, so its shape is free to change. */
export interface Checkpoint {
  readonly options: Options;
  readonly state: State;
  readonly falling: readonly BlockData[];
  readonly locked: readonly BlockData[];
  /** How many log entries led here. */
  readonly entries: number;
}

export function takeCheckpoint({ blocks, log, options, state }: World): Checkpoint {
  return {
    options,
    state: structuredClone(state),
    falling: readBlocks(blocks, 'Falling'),
    locked: readBlocks(blocks, 'Locked'),
    entries: log.length,
  };
}

/** A fresh world that goes on from the checkpoint. Give it the game's log if it needs a replay. */
export function restoreCheckpoint(checkpoint: Checkpoint, log: readonly LogEntry[] = []): World {
  const { entries, falling, locked, options, state } = checkpoint;
  const world = assembleWorld(options, structuredClone(state), locked, log.slice(0, entries));
  for (const block of falling) addBlock(world.blocks, 'Falling', block);
  return world;
}
