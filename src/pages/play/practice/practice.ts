import { type ReadonlySignal, type Signal, signal } from '@preact/signals';
import { bestPlacement } from '../../../bot/plan.ts';
import { Role } from '../../../engine/components/blocks.ts';
import { isFullRow, type Options } from '../../../engine/options.ts';
import { startWorld } from '../../../engine/start.ts';
import { listen, tallyOf, type World } from '../../../engine/world.ts';
import { onChange } from '../../../input/listen.ts';
import { tune } from '../../../session/tune.ts';
import type { App } from '../../app.ts';
import type { Play } from '../play.ts';
import type { GameToPlay, PlayedGame } from '../played-game.ts';
import { createHistory, type Step, stepOf } from './history.ts';
import { optionsAt } from './position.ts';

/** Why a position cannot be set up. */
export type Refusal = 'full-row' | 'no-room';

/** Changes the game on screen in ways that no record allows. */
export interface Practice {
  readonly state: ReadonlySignal<{ world: World; canRedo: boolean; hasGravity: boolean }>;
  undo(): void;
  redo(): void;
  askHint(): void;
  toggleGravity(): void;
  /** Begins again from a changed position, paused. A change that `amends` the last is undone with it. */
  setUp(changes: Partial<Options>, amends?: boolean): Refusal | null;
  /** What Restart begins: the last set-up. */
  options(): Options;
  stop(): void;
}

export interface PracticeProps {
  app: App;
  play: Play;
  practice: Practice;
  brush: Signal<string>;
}

/** `past` are the steps that led to `first`, which goes on screen at once, in place of any other game. */
export function startPractice({ screens, hint, autosave }: Play, past: Step[], first: GameToPlay): Practice {
  const history = createHistory(past);
  const state = signal({ world: first.world, canRedo: false, hasGravity: first.world.state.tuning.gravity });
  const publish = (changes: Partial<typeof state.value> = {}): void => {
    state.value = { ...state.value, canRedo: history.canRedo(), ...changes };
  };
  let followed: PlayedGame | null = null;
  let stopListening = (): void => {};

  function listenToPieces({ world, stats }: PlayedGame): () => void {
    let { pieces } = tallyOf(world);
    return listen(world, ({ type }) => {
      if (type !== 'spawned' && type !== 'ended') return;
      hint.value = null;
      if (tallyOf(world).pieces === pieces) return;
      pieces = tallyOf(world).pieces;
      history.add(stepOf(world, stats));
      if (state.value.canRedo) publish();
    });
  }

  function follow(): void {
    const { game } = screens.current.value;
    if (!game || game === followed) return;
    // A game that practice did not put there is a restart.
    if (game.world !== state.value.world) history.add(stepOf(game.world));
    game.isAssisted = true;
    followed = game;
    stopListening();
    stopListening = listenToPieces(game);
    hint.value = null;
    publish({ world: game.world });
  }

  function put(game: GameToPlay): void {
    tune(game.world, { gravity: state.value.hasGravity });
    publish({ world: game.world });
    screens.load({ ...game, isAssisted: true });
  }

  function move(direction: -1 | 1): void {
    const wasPaused = screens.current.value.step === 'paused';
    const game = history.move(direction)();
    // Within one attempt, the replay is of the line that was kept. Another set-up is another replay.
    const { world } = state.value;
    const isSameSetUp = JSON.stringify(game.world.options) === JSON.stringify(world.options);
    if (isSameSetUp || tallyOf(world).pieces === 0) autosave.replaceWith(game.world);
    put(game);
    if (!wasPaused) screens.proceed(performance.now());
  }

  const stopFollowing = onChange(screens.current, follow);
  put(first);

  return {
    state,
    undo: () => move(-1),
    redo: () => history.canRedo() && move(1),
    askHint: () => (hint.value = bestPlacement(state.value.world)),
    toggleGravity() {
      publish({ hasGravity: !state.value.hasGravity });
      tune(state.value.world, { gravity: state.value.hasGravity });
    },
    setUp(changes, amends = false) {
      const before = state.value.world;
      const options = { ...optionsAt(before), ...changes };
      const fullRows = options.board.some(isFullRow);
      if (fullRows && !options.fullRows) return 'full-row';
      const world = startWorld({ ...options, fullRows }, before.state.revision);
      // Where the first piece does not fit, zen empties the board. Other modes keep it, to be painted further.
      if (options.board.length > 0 && world.blocks.withRole[Role.Locked].length === 0) return 'no-room';
      (amends ? history.amend : history.add)(stepOf(world));
      if (tallyOf(before).pieces === 0) autosave.replaceWith(world);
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
