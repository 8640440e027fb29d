import { addBlock, Role } from './components/blocks.ts';
import { createPlayer } from './components/player.ts';
import { reindex } from './grid.ts';
import { type GameOptions, resolveOptions, tuningOf } from './options.ts';
import { KIND_LETTERS, labelOfDeal, NO_LABEL, ROWS } from './pieces.ts';
import { addPreview, deal } from './queue.ts';
import { REVISIONS } from './rules/rule-sets.ts';
import { fillCheese } from './systems/cheese.ts';
import { spawnNext } from './systems/spawn.ts';
import { assembleWorld, type World } from './world.ts';

/** Set-up blocks count as long settled, so that they do not pulse when a game starts. */
const SET_UP_AT_MS = -60_000;

function setUpBoard({ blocks, grid, options: { board } }: World): void {
  board.forEach((line, index) => {
    const row = ROWS - board.length + index;
    [...line].forEach((mark, col) => {
      const kind = KIND_LETTERS.indexOf(mark);
      if (kind >= 0) addBlock(blocks, Role.Locked, { row, col, kind, label: NO_LABEL, sinceMs: SET_UP_AT_MS });
    });
  });
  reindex(grid, blocks);
}

/** A game at time 0, with its first piece in play. Throws an OptionError for a bad option. */
export function startWorld(given?: GameOptions, revision = REVISIONS.length): World {
  const options = resolveOptions(given);
  const state = { revision, timeMs: 0, phase: 'playing' as const, tuning: tuningOf(options), logVersion: 1 };
  const world = assembleWorld(options, state, createPlayer(options), []);
  const [eid] = world.players;
  setUpBoard(world);
  fillCheese(world, eid, SET_UP_AT_MS);
  if (options.held !== '' && world.rules.actions.includes('hold')) {
    addPreview(world, Role.Held, KIND_LETTERS.indexOf(options.held), labelOfDeal(-1), 0);
  }
  for (let position = 0; position < world.rules.previews; position++) deal(world, eid, position);
  spawnNext(world, eid);
  world.events.length = 0;
  world.Piece[eid].isFresh = false;
  return world;
}
