import { type ReadonlySignal, type Signal, signal } from '@preact/signals';
import { Role } from '../../../engine/components/blocks.ts';
import type { GameEvent } from '../../../engine/events.ts';
import { isFullRow, type Options } from '../../../engine/options.ts';
import type { Timeline } from '../../../engine/replay/timeline.ts';
import { startWorld } from '../../../engine/start.ts';
import { listen, tallyOf, type World } from '../../../engine/world.ts';
import { onChange } from '../../../input/listen.ts';
import { randomSeed } from '../../../session/random-seed.ts';
import { tune } from '../../../session/tune.ts';
import type { App } from '../../app.ts';
import type { Play } from '../play.ts';
import { branchAt, type GameToPlay, type PlayedGame } from '../played-game.ts';
import { createHints } from './hints.ts';
import { createHistory, stepAt, stepOf, stepsOf } from './history.ts';
import { drawPattern } from './pattern.ts';
import { optionsAt } from './position.ts';
import { isAccepted, type Refusal } from './refusal.ts';

/** `loaded`: another game has taken the place of the one on screen. */
export type PracticeEvent = GameEvent | { type: 'loaded' };

/** Changes the game on screen in ways that no record allows. */
export interface Practice {
  readonly state: ReadonlySignal<{ world: World; canRedo: boolean; hasGravity: boolean }>;
  undo(): void;
  redo(): void;
  askHint(): void;
  toggleGravity(): void;
  /** Plays again from where Restart would, with other pieces: the pattern's if there is one, and then new bags. */
  freshBag(): void;
  /** What the queue on screen was drawn from, or `''`. */
  pattern(): string;
  /** Notes that it was drawn from this one. */
  keepPattern(pattern: string): void;
  /** Puts a new game on screen, paused. It takes the last one's place as a replay, and undo goes no further back. */
  begin(options: Options): void;
  /** Hears the game on screen, whichever that is. Returns the way to stop. */
  listen(listener: (event: PracticeEvent) => void): () => void;
  /** Begins again from a changed position, paused. A change that `amends` the last is undone with it. */
  setUp(changes: Partial<Options> & { pattern?: string }, amends?: boolean): Refusal | null;
  /** What Restart begins: the moment at which practice began, or the last set-up since. */
  retry(): GameToPlay;
  stop(): void;
}

export interface PracticeProps {
  app: App;
  play: Play;
  practice: Practice;
  brush: Signal<string>;
  leave(): void;
}

function isSameSetUp(one: World, other: World): boolean {
  return JSON.stringify(one.options) === JSON.stringify(other.options);
}

const dealOf = ({ seed, queue }: Options): string => `${seed} ${queue}`;

function startOf({ options, state }: World): GameToPlay {
  const world = startWorld(options, state.revision);
  return { world, branch: branchAt(world) };
}

/**
 * Goes on with a copy of `source`, whose past is `timeline`, so the replay of a game stays as it was played.
 * `onSetUp` hears of each set-up that is made, or that undo or redo returns to.
 */
export function startPractice(
  { screens, hint, autosave }: Pick<Play, 'screens' | 'hint' | 'autosave'>,
  source: GameToPlay,
  timeline: Timeline,
  onSetUp: (options: Options, pattern: string) => void,
): Practice {
  const isResumed = autosave.awaitsPractice();
  // A resumed game with no branch was assisted from its start.
  const branch = source.branch ?? branchAt(isResumed ? startOf(source.world).world : source.world);
  const first = stepOf({ ...source, branch })();
  let history = createHistory(stepsOf(timeline, branch));
  const state = signal({ world: first.world, canRedo: false, hasGravity: first.world.state.tuning.gravity });
  const publish = (changes: Partial<typeof state.value> = {}): void => {
    state.value = { ...state.value, canRedo: history.canRedo(), ...changes };
  };
  const hints = createHints(hint);
  const listeners = new Set<(event: PracticeEvent) => void>();
  /** By the deal that each drew, so that undo and Restart come back to it. */
  const patterns = new Map<string, string>();
  const patternOf = (options: Options): string => patterns.get(dealOf(options)) ?? '';
  let followed: PlayedGame | null = null;
  let stopListening = (): void => {};

  function listenToPieces(game: PlayedGame): () => void {
    const { world } = game;
    let { pieces } = tallyOf(world);
    return listen(world, (event) => {
      const isNextPiece = event.type === 'spawned' || event.type === 'ended';
      if (isNextPiece) hints.clear();
      for (const listener of listeners) listener(event);
      if (!isNextPiece || tallyOf(world).pieces === pieces) return;
      pieces = tallyOf(world).pieces;
      history.add(stepOf(game));
      if (state.value.canRedo) publish();
    });
  }

  function follow(): void {
    const { game } = screens.current.value;
    if (!game || game === followed) return;
    // A game that practice did not put there is a restart.
    if (game.world !== state.value.world) history.add(stepOf(game));
    followed = game;
    stopListening();
    stopListening = listenToPieces(game);
    hints.clear();
    publish({ world: game.world });
    for (const listener of listeners) listener({ type: 'loaded' });
  }

  function assisted(game: GameToPlay): GameToPlay {
    tune(game.world, { gravity: state.value.hasGravity });
    return { ...game, isAssisted: true };
  }

  function put(game: GameToPlay): void {
    publish({ world: game.world });
    screens.load(assisted(game));
  }

  function move(direction: -1 | 1): void {
    const wasPaused = screens.current.value.step === 'paused';
    const game = history.move(direction)();
    // Within one attempt, the replay is of the line that was kept. Another set-up is another replay.
    const { world } = state.value;
    const isSame = isSameSetUp(game.world, world);
    if (isSame || tallyOf(world).pieces === 0) autosave.replaceWith(game.world);
    if (!isSame) onSetUp(game.world.options, patternOf(game.world.options));
    put(game);
    if (!wasPaused) screens.proceed(performance.now());
  }

  function startFrom(from: World, changes: Parameters<Practice['setUp']>[0], amends = false): Refusal | null {
    const before = state.value.world;
    const { pattern = changes.queue === undefined ? patternOf(before.options) : '', ...changed } = changes;
    const options = { ...optionsAt(from), ...changed };
    const fullRows = options.board.some(isFullRow);
    if (fullRows && !options.fullRows) return 'full-row';
    const world = startWorld({ ...options, fullRows }, before.state.revision);
    // Where the first piece does not fit, zen empties the board. Other modes keep it, to be painted further.
    if (options.board.length > 0 && world.blocks.withRole[Role.Locked].length === 0) return 'no-room';
    patterns.set(dealOf(world.options), pattern);
    (amends ? history.amend : history.add)(stepOf({ world }));
    if (tallyOf(before).pieces === 0) autosave.replaceWith(world);
    put({ world, branch: branchAt(world) });
    onSetUp(world.options, pattern);
    return null;
  }

  function retry(): GameToPlay {
    const { world } = state.value;
    const moment = isSameSetUp(world, first.world) ? stepAt(timeline, branch, branch)() : null;
    return assisted(moment?.world.state.phase === 'playing' ? moment : startOf(world));
  }

  if (isResumed) autosave.replaceWith(first.world);
  else if (screens.current.value.step === 'paused') autosave.suspend();
  const stopFollowing = onChange(screens.current, follow);
  put(first);

  return {
    state,
    undo: () => move(-1),
    redo: () => history.canRedo() && move(1),
    askHint: () => hints.ask(state.value.world),
    toggleGravity() {
      publish({ hasGravity: !state.value.hasGravity });
      tune(state.value.world, { gravity: state.value.hasGravity });
    },
    freshBag() {
      const [pattern, seed] = [patternOf(state.value.world.options), randomSeed()];
      const refusal = startFrom(retry().world, { seed, pattern, queue: drawPattern(pattern, seed) });
      if (isAccepted(refusal)) screens.proceed(performance.now());
    },
    pattern: () => patternOf(state.value.world.options),
    keepPattern: (pattern) => patterns.set(dealOf(state.value.world.options), pattern),
    begin(options) {
      const world = startWorld(options);
      history = createHistory([stepOf({ world })]);
      autosave.replaceWith(world);
      put({ world, branch: branchAt(world) });
      onSetUp(options, '');
    },
    listen(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    setUp: (changes, amends) => startFrom(state.value.world, changes, amends),
    retry,
    stop() {
      stopFollowing();
      stopListening();
      hints.stop();
    },
  };
}
