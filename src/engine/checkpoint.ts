import { addBlock, type BlockData, Role, readBlocks } from './components/blocks.ts';
import { PLAYER_COMPONENTS, type Player } from './components/player.ts';
import { reindex } from './grid.ts';
import type { LogEntry } from './log.ts';
import type { Options } from './options.ts';
import { assembleWorld, type State, type World } from './world.ts';

const ROLES_IN_PLAY = [Role.Queued, Role.Held, Role.Falling, Role.Locked];

/** A whole game as plain data. It is never stored or exported, so its shape is free to change. */
export interface Checkpoint {
  readonly options: Options;
  readonly state: State;
  readonly player: Player;
  readonly blocks: readonly (readonly [Role, readonly BlockData[]])[];
  /** How many log entries led here. */
  readonly entries: number;
}

export function takeCheckpoint(world: World): Checkpoint {
  const player = Object.fromEntries(PLAYER_COMPONENTS.map((name) => [name, world[name][world.players[0]]]));
  return {
    options: world.options,
    ...structuredClone({ state: world.state, player: player as unknown as Player }),
    blocks: ROLES_IN_PLAY.map((role) => [role, readBlocks(world.blocks, role)]),
    entries: world.log.length,
  };
}

/** A fresh world that goes on from the checkpoint. Give it the game's log if it needs a replay. */
export function restoreCheckpoint(checkpoint: Checkpoint, log: readonly LogEntry[] = []): World {
  const { options, state, player, blocks, entries } = checkpoint;
  const world = assembleWorld(options, structuredClone(state), structuredClone(player), log.slice(0, entries));
  for (const [role, list] of blocks) for (const block of list) addBlock(world.blocks, role, block);
  reindex(world.grid, world.blocks);
  return world;
}
