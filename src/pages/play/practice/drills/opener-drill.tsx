import { type ReadonlySignal, signal } from '@preact/signals';
import type { JSX } from 'preact';
import { type Block, boardOf, stageOf, stagesIn, type Target } from '../../../../bot/target.ts';
import { addBlock, Role, removeBlocks } from '../../../../engine/components/blocks.ts';
import { shapeOfPiece } from '../../../../engine/falling.ts';
import type { Options } from '../../../../engine/options.ts';
import { COLS, KIND_LETTERS, NO_LABEL, ROWS } from '../../../../engine/pieces.ts';
import { pieceOf, tallyOf, type World } from '../../../../engine/world.ts';
import { stopAll } from '../../../../input/listen.ts';
import { solverText } from '../../../../text/solver.ts';
import { formatTime } from '../../../../ui/format.ts';
import { notify } from '../../../../ui/notices.tsx';
import { outlineOf } from '../../../../ui/outline.ts';
import type { PracticeEvent } from '../practice.ts';
import { NextButton, StatusCard, StreakAndRecord } from '../status-card.tsx';
import { type Lock, progressOn, type TargetProgress } from './target-progress.ts';
import { type DrillContext, type RunningDrill, startTries, type Tries } from './tries.ts';

/** Target blocks count as long settled, so that they do not pulse at each piece. */
const DRAWN_AT_MS = -60_000;

interface Shown extends TargetProgress {
  /** The cells to outline: where the falling piece goes, or the piece that missed. */
  outlined: Block[];
  spinLines: number;
  timeMs: number;
}

type StatusProps = DrillContext & {
  tries: Tries;
  shown: ReadonlySignal<Shown | null>;
  stages: number;
  recordName: string;
};

function Card({ shown: { value: shown }, ...props }: StatusProps): JSX.Element | null {
  const text = solverText.value.openers;
  if (!shown) return null;
  const { miss, left, stage, spinLines } = shown;
  if (!miss && left.length > 0) {
    return (
      <StatusCard tone="plain" title={props.stages > 1 ? text.stage(stage + 1, props.stages) : text.build}>
        {spinLines > 0 && <p class="dim">{text.withSpin(spinLines)}</p>}
        <StreakAndRecord {...props} />
      </StatusCard>
    );
  }
  const builtNote = props.tries.state.value.result ? formatTime(shown.timeMs) : solverText.value.notCounted;
  const missNote = miss?.spinLines ? text.noSpin(miss.spinLines) : text.missed(KIND_LETTERS[miss?.kind ?? 0]);
  return (
    <StatusCard tone={miss ? 'bad' : 'good'} title={miss ? text.offTarget : text.built}>
      <p>{miss ? missNote : builtNote}</p>
      <StreakAndRecord {...props} />
      <NextButton {...props} />
    </StatusCard>
  );
}

function Status(props: StatusProps): JSX.Element {
  const { outlined = [], miss } = props.shown.value ?? {};
  return (
    <>
      <svg class={miss ? 'hint-outline missed' : 'hint-outline'} viewBox={`0 0 ${COLS} ${ROWS}`} aria-hidden="true">
        <path d={outlineOf(outlined.map(({ col, height }) => ({ col, row: ROWS - 1 - height })))} />
      </svg>
      <Card {...props} />
    </>
  );
}

/** The cells are all empty ones, so they need no more entities than a full well has. */
function drawTarget({ blocks }: World, cells: readonly Block[]): void {
  removeBlocks(blocks, Role.Target);
  for (const { col, height, kind } of cells)
    addBlock(blocks, Role.Target, { col, row: ROWS - 1 - height, kind, label: NO_LABEL, sinceMs: DRAWN_AT_MS });
}

/** Deals bags that can build a target, and watches each piece. The record is the shortest time. */
export function startOpenerDrill(
  context: DrillContext,
  target: Target,
  recordName: string,
  isPaused: boolean,
): RunningDrill {
  const { play, practice } = context;
  const shown = signal<Shown | null>(null);
  /** By attempt. Undo leaves the later ones, for redo, until another piece takes their place. */
  const locksBy = new WeakMap<Options, Lock[]>();
  let spinLines: number[] | null = null;

  const tries = startTries(context, (thread, movement, seed, begin) =>
    thread.ask('dealForTarget', [target, movement, seed], (deal) => {
      if (!deal) return notify({ text: () => solverText.value.openers.faults.unbuildable, brief: true });
      spinLines = deal.spinLines;
      begin({ board: boardOf(stageOf(target, 0).placed), queue: deal.queue });
    }),
  );

  function follow(event: PracticeEvent): void {
    if (!spinLines || !['loaded', 'locked', 'held'].includes(event.type)) return;
    const { world } = practice.state.value;
    const { pieces, lastClear } = tallyOf(world);
    const locks = locksBy.get(world.options) ?? [];
    locksBy.set(world.options, locks);
    if (event.type === 'locked') {
      const { piece, spin } = event;
      const cells = shapeOfPiece(world, piece).map(({ row, col }) => ({
        col: piece.col + col,
        height: ROWS - 1 - piece.row - row,
        kind: piece.kind,
      }));
      locks.splice(pieces - 1, Infinity, { cells, spin, lines: lastClear?.lines ?? 0 });
    }

    const progress = progressOn(target, spinLines, locks.slice(0, pieces));
    const { miss, left, stage } = progress;
    const isBuilt = !miss && left.length === 0;
    if (miss) tries.lose();
    if (isBuilt && shown.value?.left.length === 0 && !shown.value.miss && event.type !== 'loaded') return;
    // A pause leaves the well in view, and a stall slows the game: neither may make a time shorter.
    const { game } = play.screens.current.value;
    const timeMs = world.state.timeMs + Math.round(game?.session.lostMs ?? 0);
    if (isBuilt) tries.win(recordName, () => (game?.pauses ? null : { value: timeMs, wins: 'lowest' }));
    // Once play has gone on past a miss, the stack no longer matches the target.
    const isPast = miss !== undefined && pieces > miss.index + 1;
    const outlined = miss?.cells ?? left.filter(({ kind }) => kind === pieceOf(world).kind);
    drawTarget(world, isPast ? [] : left);
    shown.value = {
      ...progress,
      outlined: isPast ? [] : outlined,
      spinLines: spinLines[stage],
      timeMs,
    };
  }

  tries.next(isPaused);
  return {
    status: <Status {...context} {...{ tries, shown, recordName }} stages={stagesIn(target)} />,
    freshBag: () => tries.next(),
    askHint() {},
    stop: stopAll(practice.listen(follow), tries.stop, () => drawTarget(practice.state.value.world, [])),
  };
}
