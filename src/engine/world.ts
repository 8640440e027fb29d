import { addBlock, type BlockData, type Blocks, createBlocks } from './components.ts';
import type { GameEvent, Listener } from './events.ts';
import { createGrid, type Grid, reindex } from './grid.ts';
import type { LogEntry } from './log.ts';
import type { Options } from './options.ts';
import { COLS, ROWS } from './pieces.ts';
import { MODES, type Mode } from './rules/modes.ts';
import type { RuleSet, Spin } from './rules/rule-set.ts';
import { RULE_SETS } from './rules/rule-sets.ts';
import type { State } from './state.ts';

/** The board, and the rows above it in which blocks can lock. */
const MAX_BLOCKS = (ROWS + 5) * COLS;

export type Intent = 'none' | 'shift' | 'turn' | 'softDrop' | 'fall' | 'hardDrop' | 'hold';

/** What the systems tell each other during one pass. A pass has one cause: an entry or a timer. */
export interface Pass {
  entry: LogEntry | null;
  intent: Intent;
  /** The intent's columns (signed), quarter turns or rows. */
  amount: number;
  softRows: number;
  hardRows: number;
  locked: boolean;
  lockedOut: boolean;
  spin: Spin;
  lines: number;
}

export interface World {
  readonly options: Options;
  readonly rules: RuleSet;
  readonly mode: Mode;
  readonly blocks: Blocks;
  readonly grid: Grid;
  readonly state: State;
  readonly pass: Pass;
  /** The events of the pass under way. Listeners get them when it ends. */
  readonly events: GameEvent[];
  readonly listeners: Listener[];
  /** Every entry that had an effect. The rules never read it, so a game that needs no replay may empty it. */
  readonly log: LogEntry[];
}

export function assembleWorld(options: Options, state: State, locked: readonly BlockData[], log: LogEntry[]): World {
  const blocks = createBlocks(MAX_BLOCKS);
  const grid = createGrid();
  for (const block of locked) addBlock(blocks, 'Locked', block);
  reindex(grid, blocks);
  return {
    options,
    rules: RULE_SETS[options.rules],
    mode: MODES[options.mode],
    blocks,
    grid,
    state,
    pass: {
      entry: null,
      intent: 'none',
      amount: 0,
      softRows: 0,
      hardRows: 0,
      locked: false,
      lockedOut: false,
      spin: 'none',
      lines: 0,
    },
    events: [],
    listeners: [],
    log,
  };
}

export function beginPass(pass: Pass, entry: LogEntry | null): void {
  pass.entry = entry;
  pass.intent = 'none';
  pass.amount = pass.softRows = pass.hardRows = pass.lines = 0;
  pass.locked = pass.lockedOut = false;
  pass.spin = 'none';
}

export function intend(pass: Pass, intent: Intent, amount = 0): void {
  pass.intent = intent;
  pass.amount = amount;
}

/** Calls `listener` for each event, once its pass is complete. Returns the way to stop. */
export function listen({ listeners }: World, listener: Listener): () => void {
  listeners.push(listener);
  return () => {
    const index = listeners.indexOf(listener);
    if (index >= 0) listeners.splice(index, 1);
  };
}
