import { Role } from '../engine/components/blocks.ts';
import type { PlacedPiece } from '../engine/pieces.ts';
import { ghostSystem } from '../engine/systems/ghost.ts';
import { listen, pieceOf, type World } from '../engine/world.ts';
import type { Board } from './block-data.ts';
import type { BoardLight } from './board-light.ts';
import { createEventEffects, type EffectLevel } from './event-effects.ts';
import { glideRows } from './smooth-fall.ts';
import type { Stage } from './stage.ts';

const IN_WELL = [Role.Target, Role.Ghost, Role.Hint, Role.Falling];
const WITH_PREVIEWS = [Role.Target, Role.Ghost, Role.Hint, Role.Queued, Role.Held, Role.Falling];

/** How a board is drawn. */
export interface BoardOptions {
  ghost: boolean;
  /** The next pieces and the held one. */
  previews: boolean;
  /** A place that is suggested for the falling piece. It is drawn as a grey ghost. */
  hint: PlacedPiece | null;
  smoothFall: boolean;
}

/** What the views of one stage share from frame to frame. */
export interface ViewFrame {
  nowMs: number;
  elapsedMs: number;
  /** The player wants little motion. */
  isCalm: boolean;
  effects: EffectLevel;
}

/** One world on the stage: its blocks, its ghost, its effects and its well's light. */
export interface BoardView {
  readonly world: World;
  /** Returns what the blocks pass draws of it. Its well, hold and previews are the places from `place` on. */
  arrange(place: number, options: BoardOptions): Board;
  /** Call before each draw. `gameTimeMs` has its fraction, for smooth falling. */
  update(gameTimeMs: number): void;
  stop(): void;
}

export function startBoardView(
  stage: Stage,
  well: number,
  world: World,
  light: BoardLight,
  frame: Readonly<ViewFrame>,
): BoardView {
  const { blocks, grid, state } = world;
  const effectsOf = createEventEffects(world.rules);
  const board = { blocks, grid, clock: state, place: 0, roles: IN_WELL as Role[], isHoldUsed: false, glideRows: 0 };
  let options: BoardOptions;
  let ghostRevision = -1;

  return {
    world,
    arrange(place, wanted) {
      options = wanted;
      ghostRevision = -1;
      return Object.assign(board, { place, roles: wanted.previews ? WITH_PREVIEWS : IN_WELL });
    },
    update(gameTimeMs) {
      if (ghostRevision !== blocks.revision) ghostSystem(world, options.ghost, options.hint);
      ghostRevision = blocks.revision;
      board.isHoldUsed = !pieceOf(world).canHold;
      board.glideRows = options.smoothFall ? glideRows(world, gameTimeMs) : 0;
      light.update(world, frame.nowMs, frame.elapsedMs, frame.isCalm);
    },
    stop: listen(world, (event) => {
      light.onEvent(event, world, frame.nowMs);
      for (const effect of effectsOf(event, frame.isCalm ? 'off' : frame.effects, frame.nowMs))
        stage.effects.add(well, effect);
    }),
  };
}
