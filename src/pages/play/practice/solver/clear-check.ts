import { type ReadonlySignal, type Signal, signal } from '@preact/signals';
import { frameOf } from '../../../../bot/lookahead/geometry.ts';
import { type ClearAnswer, clearQuestion, MAX_CLEAR_PIECES } from '../../../../bot/perfect-clear.ts';
import { NO_LABEL, type PlacedPiece } from '../../../../engine/pieces.ts';
import type { World } from '../../../../engine/world.ts';
import { onChange, stopAll } from '../../../../input/listen.ts';
import { solverText } from '../../../../text/solver.ts';
import { notify } from '../../../../ui/notices.tsx';
import type { Practice } from '../practice.ts';
import { createSolverThread } from './solver-thread.ts';

/** Asks at each new piece whether a perfect clear is still possible. */
export interface ClearCheck {
  readonly isOn: Signal<boolean>;
  /** Whether the solution is drawn, and its next placement marked on the well. */
  readonly isShown: Signal<boolean>;
  /** Always of the position on screen: null from the moment that it changes until the solver has answered. */
  readonly answer: ReadonlySignal<ClearAnswer | null>;
  stop(): void;
}

export function reportSolverFailure(): void {
  notify({ text: () => solverText.value.failed, brief: true });
}

export function startClearCheck(
  practice: Practice,
  hint: Signal<PlacedPiece | null>,
  piecesLeft: (world: World) => number = () => MAX_CLEAR_PIECES,
): ClearCheck {
  const isOn = signal(false);
  const isShown = signal(false);
  const answer = signal<ClearAnswer | null>(null);
  const thread = createSolverThread(() => {
    answer.value = { outcome: 'unknown' };
    reportSolverFailure();
  });
  let marked: PlacedPiece | null = null;

  function mark(): void {
    const next = isShown.value && answer.value?.outcome === 'possible' ? answer.value.placements[0] : null;
    // A hint of the bot's stays until there is one to take its place.
    if (!next && hint.value !== marked) return;
    marked = next && { kind: next.tile.kind, label: NO_LABEL, ...frameOf(next.place) };
    hint.value = marked;
  }

  function ask(): void {
    const { world } = practice.state.value;
    answer.value = null;
    if (!isOn.value || world.state.phase !== 'playing') thread.cancel();
    else thread.ask('findPerfectClear', [clearQuestion(world, piecesLeft(world))], (found) => (answer.value = found));
  }

  const stop = stopAll(
    practice.listen(({ type }) => (type === 'loaded' || type === 'spawned' || type === 'ended') && ask()),
    onChange(isOn, ask),
    onChange(answer, mark),
    onChange(isShown, mark),
    thread.stop,
    () => (hint.value = null),
  );
  return { isOn, isShown, answer, stop };
}
