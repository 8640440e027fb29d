import { type ReadonlySignal, signal } from '@preact/signals';
import { bestPlacement } from '../../../bot/plan.ts';
import { applyEntry } from '../../../engine/clock.ts';
import type { Options } from '../../../engine/options.ts';
import { startWorld } from '../../../engine/start.ts';
import { listen, type World } from '../../../engine/world.ts';
import { onChange } from '../../../input/listen.ts';
import type { Table } from '../play-session.ts';
import type { Round } from '../round.ts';
import { createHistory, type Step, stepOf } from './history.ts';
import { EMPTY, optionsAt, type Position } from './position.ts';

/** Why a position cannot be set up. */
export type Refusal = 'full-row' | 'no-room';

export interface PracticeState {
  readonly world: World;
  readonly canRedo: boolean;
  readonly hasGravity: boolean;
}

/** Changes the game on the table in ways that no record allows. */
export interface Practice {
  readonly state: ReadonlySignal<PracticeState>;
  undo(): void;
  redo(): void;
  askHint(): void;
  toggleGravity(): void;
  /** Begins again from a changed position, paused. A change that `amends` the last is undone with it. */
  setUp(changes: Partial<Position>, amends?: boolean): Refusal | null;
  /** What Restart begins: the last set-up. */
  options(): Options;
  stop(): void;
}

/** `past` are the steps that led to `first`, which goes on the table at once, in place of any other game. */
export function startPractice({ flow, hint, keeping }: Table, past: Step[], first: ReturnType<Step>): Practice {
  const history = createHistory(past);
  const state = signal({ world: first.world, canRedo: false, hasGravity: first.world.state.tuning.gravity });
  const publish = (changes: Partial<PracticeState> = {}): void => {
    state.value = { ...state.value, canRedo: history.canRedo(), ...changes };
  };
  let followed: Round | null = null;
  let stopListening = (): void => {};

  function applyGravity(world: World): void {
    const { tuning, timeMs } = world.state;
    const gravity = state.value.hasGravity;
    if (tuning.gravity !== gravity) applyEntry(world, { type: 'tune', time: timeMs, tuning: { ...tuning, gravity } });
  }

  function listenToPieces({ world, stats }: Round): () => void {
    let { pieces } = world.state.tally;
    return listen(world, ({ type }) => {
      if (type !== 'spawned' && type !== 'ended') return;
      hint.value = null;
      if (world.state.tally.pieces === pieces) return;
      pieces = world.state.tally.pieces;
      history.add(stepOf(world, stats));
      if (state.value.canRedo) publish();
    });
  }

  function follow(): void {
    const { round } = flow.scene.value;
    if (!round || round === followed) return;
    // A game that practice did not put there is a restart.
    if (round.world !== state.value.world) history.add(stepOf(round.world));
    round.isAssisted = true;
    followed = round;
    stopListening();
    stopListening = listenToPieces(round);
    hint.value = null;
    publish({ world: round.world });
  }

  function put(game: ReturnType<Step>): void {
    applyGravity(game.world);
    publish({ world: game.world });
    flow.takeOver({ ...game, isAssisted: true });
  }

  function move(direction: -1 | 1): void {
    const wasPaused = flow.scene.value.step === 'paused';
    const game = history.move(direction)();
    // Within one attempt, the replay is of the line that was kept. Another set-up is another replay.
    const { world } = state.value;
    const isSameSetUp = JSON.stringify(game.world.options) === JSON.stringify(world.options);
    if (isSameSetUp || world.state.tally.pieces === 0) keeping.replaceWith(game.world);
    put(game);
    if (!wasPaused) flow.resume(performance.now());
  }

  const stopFollowing = onChange(flow.scene, follow);
  put(first);

  return {
    state,
    undo: () => move(-1),
    redo: () => history.canRedo() && move(1),
    askHint: () => (hint.value = bestPlacement(state.value.world)),
    toggleGravity() {
      publish({ hasGravity: !state.value.hasGravity });
      applyGravity(state.value.world);
    },
    setUp(changes, amends = false) {
      const before = state.value.world;
      const options = { ...optionsAt(before), ...changes };
      if (options.board.some((row) => !row.includes(EMPTY))) return 'full-row';
      const world = startWorld(options);
      // Where the first piece does not fit, zen empties the board. Other modes keep it, to be painted further.
      if (options.board.length > 0 && world.blocks.locked.length === 0) return 'no-room';
      (amends ? history.amend : history.add)(stepOf(world));
      if (before.state.tally.pieces === 0) keeping.replaceWith(world);
      put({ world });
      return null;
    },
    options() {
      const { world, hasGravity } = state.value;
      return { ...world.options, gravity: hasGravity };
    },
    stop() {
      stopFollowing();
      stopListening();
      hint.value = null;
    },
  };
}
