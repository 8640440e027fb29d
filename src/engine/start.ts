import type { BlockData } from './components.ts';
import { type GameOptions, resolveOptions } from './options.ts';
import { KIND_LETTERS, NO_LABEL, ROWS } from './pieces.ts';
import { createState } from './state.ts';
import { spawnNext } from './systems/spawn.ts';
import { assembleWorld, type World } from './world.ts';

/** Set-up blocks count as long settled, so that they do not pulse when a game starts. */
const SET_UP_AT_MS = -60_000;

function setUpBlocks(board: readonly string[]): BlockData[] {
  const top = ROWS - board.length;
  return board.flatMap((line, index) =>
    [...line]
      .map((mark, col) => ({ row: top + index, col, kind: KIND_LETTERS.indexOf(mark) }))
      .filter(({ kind }) => kind >= 0)
      .map((cell) => ({ ...cell, label: NO_LABEL, sinceMs: SET_UP_AT_MS })),
  );
}

/** A game at time 0, with its first piece in play. Throws an OptionError for a bad option. */
export function startWorld(given?: GameOptions): World {
  const options = resolveOptions(given);
  const world = assembleWorld(options, createState(options), setUpBlocks(options.board), []);
  spawnNext(world);
  world.events.length = 0;
  world.state.piece.isFresh = false;
  return world;
}
