import { type ReadonlySignal, signal } from '@preact/signals';
import type { JSX } from 'preact';
import type { Movement } from '../../../../bot/perfect-clear.ts';
import { type Options, resolveOptions } from '../../../../engine/options.ts';
import { tallyOf } from '../../../../engine/world.ts';
import { stopAll } from '../../../../input/listen.ts';
import { randomSeed } from '../../../../session/random-seed.ts';
import { type DrillBest, type Records, withDrillBest } from '../../../../storage/records.ts';
import { isDialogOpen } from '../../../../ui/menu-keys.ts';
import type { App } from '../../../app.ts';
import type { Play } from '../../play.ts';
import type { Practice } from '../practice.ts';
import { reportSolverFailure } from '../solver/clear-check.ts';
import { createSolverThread, type SolverThread } from '../solver/solver-thread.ts';

export interface DrillContext {
  app: App;
  play: Play;
  practice: Practice;
}

/** A drill that runs on top of practice, and takes over two of its tools. */
export interface RunningDrill {
  /** Over the well. */
  readonly status: JSX.Element;
  freshBag(): void;
  askHint(): void;
  stop(): void;
}

/** One deal after another. Only the first attempt at each counts, and only with no undo and no hint. */
export interface Tries {
  /** `isOpen` while the deal on screen can still count. `result` is what it did count for. */
  readonly state: ReadonlySignal<{ streak: number; isOpen: boolean; result?: 'record' | 'counted' }>;
  /** Deals the next. One that was begun and not finished ends the streak. */
  next(isPaused?: boolean): void;
  lose(): void;
  /** `bestOf` is given the streak that this makes, and returns null if the try is to set no record. */
  win(recordName: string, bestOf: (streak: number) => Pick<DrillBest, 'value' | 'wins'> | null): void;
  stop(): void;
}

export type Deal = (
  thread: SolverThread,
  movement: Movement,
  seed: number,
  begin: (position: Partial<Options>) => void,
) => void;

export function movementFor({ settings }: App): Movement {
  // Gravity can be switched off, and then an instant soft drop cannot stop on the way.
  return { rules: 'modern', kicks: settings.value.kicks, dropsByRow: settings.value.handling.softDrop > 0 };
}

export function startTries({ app, play, practice }: DrillContext, deal: Deal): Tries {
  const state = signal<Tries['state']['value']>({ streak: 0, isOpen: false });
  const thread = createSolverThread(reportSolverFailure);
  let isDealing = false;

  function lose(): void {
    if (state.value.isOpen) state.value = { streak: 0, isOpen: false };
  }

  function next(isPaused = false): void {
    const seed = randomSeed();
    const { kicks, handling, initialActions } = app.settings.value;
    const stepBefore = play.screens.current.value.step;
    deal(thread, movementFor(app), seed, (position) => {
      // The player may have paused or opened a dialog while the solver was dealing.
      const isInterrupted = isDialogOpen() || play.screens.current.value.step !== stepBefore;
      if (tallyOf(practice.state.value.world).pieces > 0) lose();
      isDealing = true;
      state.value = { streak: state.value.streak, isOpen: true };
      practice.begin(
        resolveOptions({ rules: 'modern', mode: 'zen', seed, kicks, handling, initialActions, ...position }),
      );
      isDealing = false;
      if (!isPaused && !isInterrupted) play.screens.proceed(performance.now());
    });
  }

  function onLoaded(): void {
    if (isDealing) return;
    lose();
    state.value = { streak: state.value.streak, isOpen: false };
  }

  return {
    state,
    next,
    lose,
    win(recordName, bestOf) {
      if (!state.value.isOpen) return;
      const streak = state.value.streak + 1;
      const best = bestOf(streak);
      const withResult = (records: Records): Records =>
        best ? withDrillBest(records, recordName, { ...best, playedAt: Date.now() }) : records;
      const isRecord = withResult(app.records.value) !== app.records.value;
      if (isRecord) app.records.update(withResult);
      state.value = { streak, isOpen: false, result: isRecord ? 'record' : 'counted' };
    },
    stop: stopAll(
      practice.listen(({ type }) => type === 'loaded' && onLoaded()),
      thread.stop,
    ),
  };
}
