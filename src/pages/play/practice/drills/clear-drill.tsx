import { type ReadonlySignal, signal } from '@preact/signals';
import type { JSX } from 'preact';
import { Role } from '../../../../engine/components/blocks.ts';
import { tallyOf } from '../../../../engine/world.ts';
import { onChange, stopAll } from '../../../../input/listen.ts';
import { solverText } from '../../../../text/solver.ts';
import { type ClearCheck, startClearCheck } from '../solver/clear-check.ts';
import { ClearStatus, NextButton, StatusCard, StreakAndRecord } from '../status-card.tsx';
import { CLEAR_PUZZLES, type PuzzleName, recordNameOf } from './drill-choice.ts';
import { type DrillContext, type RunningDrill, startTries, type Tries } from './tries.ts';

/** `waiting` is before the first deal. */
type Step = 'waiting' | 'solving' | 'cleared';
type StatusProps = DrillContext & { tries: Tries; check: ClearCheck; step: ReadonlySignal<Step>; recordName: string };

function Status(props: StatusProps): JSX.Element {
  const text = solverText.value;
  if (props.step.value !== 'cleared') {
    return (
      <ClearStatus {...props} impossible={text.clears.lost}>
        <StreakAndRecord {...props} />
        {props.check.answer.value?.outcome === 'impossible' && <NextButton {...props} />}
      </ClearStatus>
    );
  }
  return (
    <StatusCard tone="good" title={text.clears.won}>
      {!props.tries.state.value.result && <p class="dim">{text.notCounted}</p>}
      <StreakAndRecord {...props} />
      <NextButton {...props} />
    </StatusCard>
  );
}

/** Positions that each have a perfect clear. The record is the most solved in a row. */
export function startClearDrill(context: DrillContext, name: PuzzleName, isPaused: boolean): RunningDrill {
  const { play, practice } = context;
  const puzzle = CLEAR_PUZZLES[name];
  const recordName = recordNameOf({ type: 'clears', name });
  const step = signal<Step>('waiting');
  const check = startClearCheck(practice, play.hint, (world) => Math.max(puzzle.pieces - tallyOf(world).pieces, 0));
  const tries = startTries(context, (thread, movement, seed, begin) =>
    thread.ask('dealForClear', [puzzle, movement, seed], (position) => {
      check.isShown.value = false;
      step.value = 'solving';
      begin(position);
    }),
  );

  function follow(isLoaded: boolean): void {
    if (step.value === 'waiting' || (step.value === 'cleared' && !isLoaded)) return;
    const { world } = practice.state.value;
    const isCleared = tallyOf(world).lines > 0 && world.blocks.withRole[Role.Locked].length === 0;
    if (isCleared) tries.win(recordName, (streak) => ({ value: streak, wins: 'highest' }));
    step.value = isCleared ? 'cleared' : 'solving';
    check.isOn.value = !isCleared;
  }

  tries.next(isPaused);
  return {
    status: <Status {...context} {...{ tries, check, step, recordName }} />,
    freshBag: () => tries.next(),
    askHint() {
      check.isShown.value = !check.isShown.value;
      tries.lose();
    },
    stop: stopAll(
      practice.listen(({ type }) => (type === 'loaded' || type === 'locked') && follow(type === 'loaded')),
      onChange(check.answer, (answer) => answer?.outcome === 'impossible' && tries.lose()),
      check.stop,
      tries.stop,
    ),
  };
}
