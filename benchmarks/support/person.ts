import type { Action } from '../../src/engine/actions.ts';
import { advanceTo, press, release } from '../../src/engine/clock.ts';
import { createRandom, nextBelow } from '../../src/engine/random.ts';
import type { World } from '../../src/engine/world.ts';
import { pieceOf, tallyOf } from '../../src/engine/world.ts';
import { bestPlacement } from './best-placement.ts';

const TURNS: readonly (Action | undefined)[] = [undefined, 'rotateCw', 'rotate180', 'rotateCcw'];
const MOST_PIECES = 1000;

/**
 * Plays a modern game to its end with a person's uneven timing, which takes more room in a log than the
 * bot's. It aims where the bot would, with a tap for each column, and always hard-drops.
 */
export function playLikeAPerson(world: World): World {
  const { state } = world;
  const random = createRandom(world.options.seed);

  function tap(action: Action): void {
    press(world, action, state.timeMs + 20 + nextBelow(random, 160));
    release(world, action, state.timeMs + 30 + nextBelow(random, 70));
  }

  for (let aim = bestPlacement(world); aim && tallyOf(world).pieces < MOST_PIECES; aim = bestPlacement(world)) {
    advanceTo(world, state.timeMs + nextBelow(random, 400));
    const turn = TURNS[aim.turn];
    if (turn) tap(turn);
    const cols = aim.col - pieceOf(world).col;
    for (let i = 0; i < Math.abs(cols); i++) tap(cols < 0 ? 'left' : 'right');
    tap('hardDrop');
  }
  return world;
}
