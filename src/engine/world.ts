import { addComponent, addEntity, registerQuery } from 'bitecs';
import { type Blocks, createBlocks } from './components/blocks.ts';
import { PLAYER_COMPONENTS, type Player, type PlayerStores } from './components/player.ts';
import type { GameEvent, Listener } from './events.ts';
import { createGrid, type Grid, HIDDEN_ROWS } from './grid.ts';
import type { LogEntry } from './log.ts';
import type { Options, Tuning } from './options.ts';
import { COLS, ROWS } from './pieces.ts';
import { type Mode, modeOf } from './rules/modes.ts';
import type { RuleSet } from './rules/rule-set.ts';
import { REVISIONS } from './rules/rule-sets.ts';

/** Blocks lock no higher than this above the well, unless pieces are lifted or garbage raises them. */
const ROWS_ABOVE = 5;
/** The previews, hold, ghost, hint and player. */
const OTHER_ENTITIES = 40;

export type Phase = 'playing' | 'over' | 'finished';

/** What belongs to the game as a whole, and to no entity. */
export interface State {
  /** Of the rules. A game that goes on from a replay keeps the replay's. */
  readonly revision: number;
  timeMs: number;
  phase: Phase;
  tuning: Tuning;
  /** The oldest replay version that holds every change of tuning so far. */
  logVersion: number;
}

/** One board: its block entities, its player entity, and the rules that the systems apply to them. */
export interface World extends PlayerStores {
  readonly options: Options;
  /** A match changes its gravity and its margin. */
  rules: RuleSet;
  readonly mode: Mode;
  readonly state: State;
  readonly blocks: Blocks;
  readonly grid: Grid;
  /** The live query for entities with a player's components. A world has one. */
  readonly players: readonly number[];
  /** The events of the step under way. Listeners get them when it ends. */
  readonly events: GameEvent[];
  readonly listeners: Listener[];
  /** Every entry that had an effect. The rules never read it, so a game that needs no replay may empty it. */
  readonly log: LogEntry[];
  /** They run after Attack. A match brings them, so that a page with no match loads none. */
  garbageSystems: readonly ((world: World) => void)[];
  /** In a match, time and entries go through this, which keeps all its worlds in step. */
  sharedClock: { advanceTo(timeMs: number): void; applyEntry(entry: LogEntry): void } | null;
}

/** A world with a player, and no blocks yet. */
export function assembleWorld(options: Options, state: State, player: Player, log: LogEntry[]): World {
  const rules = REVISIONS[state.revision - 1][options.rules];
  const rowsAbove = player.Cheese.goal > 0 ? HIDDEN_ROWS : (rules.liftRows ?? ROWS_ABOVE);
  const blocks = createBlocks((ROWS + rowsAbove) * COLS + OTHER_ENTITIES);
  const stores = Object.fromEntries(PLAYER_COMPONENTS.map((name) => [name, [] as object[]])) as PlayerStores;
  const eid = addEntity(blocks.ecs);
  for (const name of PLAYER_COMPONENTS) {
    // Filled first, as an empty array is one more shape for bitecs's hot `addComponent`, which then slows down.
    stores[name][eid] = player[name];
    addComponent(blocks.ecs, eid, stores[name]);
  }
  return {
    options,
    rules,
    mode: modeOf(options),
    state,
    blocks,
    grid: createGrid(),
    // `query()` allocates on every call, so this one is registered once, and read through its dense array.
    players: registerQuery(blocks.ecs, Object.values(stores)).dense as number[],
    events: [],
    listeners: [],
    log,
    garbageSystems: [],
    sharedClock: null,
    ...stores,
  };
}

// For code outside the systems, which only reads.
export const pieceOf = (world: World): Readonly<Player['Piece']> => world.Piece[world.players[0]];
export const keysOf = (world: World): Readonly<Player['Keys']> => world.Keys[world.players[0]];
export const timersOf = (world: World): Readonly<Player['Timers']> => world.Timers[world.players[0]];
export const tallyOf = (world: World): Readonly<Player['Tally']> => world.Tally[world.players[0]];
export const attackOf = (world: World): Readonly<Player['Attack']> => world.Attack[world.players[0]];
export const cheeseOf = (world: World): Readonly<Player['Cheese']> => world.Cheese[world.players[0]];
export const garbageOf = (world: World): Readonly<Player['Garbage']> => world.Garbage[world.players[0]];

/** Calls `listener` for each event, once its step is complete. Returns the way to stop. */
export function listen({ listeners }: World, listener: Listener): () => void {
  listeners.push(listener);
  return () => {
    const index = listeners.indexOf(listener);
    if (index >= 0) listeners.splice(index, 1);
  };
}
