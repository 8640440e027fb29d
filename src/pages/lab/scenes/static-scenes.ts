import { type ReadonlySignal, signal } from '@preact/signals';
import { createBlocks } from '../../../engine/components.ts';
import { KIND_LETTERS, NO_LABEL, type Offset, ROWS } from '../../../engine/pieces.ts';
import { onChange, stopAll } from '../../../input/listen.ts';
import { BlockState, type Place, type ShownPiece } from '../../../render/block-data.ts';
import { PALETTES } from '../../../render/palette.ts';
import { LONG_AGO_SECONDS, setPalette, setShaderTime } from '../../../render/uniforms.ts';
import type { Services } from '../../../session/services.ts';
import { startShaderInputs } from '../../../session/shader-inputs.ts';
import { attachStage, type Size } from '../../../session/surface.ts';
import type { LabClock } from '../lab-clock.ts';
import type { LabScene, ShownWell } from './scene.ts';

/** Each state has two rows of the board, JF and So, under a row for its caption. */
export const BANDS = [BlockState.Falling, BlockState.Locked, BlockState.Ghost, BlockState.Preview].map(
  (state, index) => ({ state, row: 1 + index * 3.5 }),
);
/** A settled stack, as a shader has to look good packed too. Capitals carry JF, and small letters So. */
const STACK = ['I.......oo', 'Ittt..SSoo', 'IZtl.SSJJJ', 'IZZlll.zzJ', '##Z###.#zz'];
/** Blocks have been in their state this long when the time is 0, so that none is caught in mid flash. */
const SETTLED_MS = 1000;
const MAGNIFIED_SHARE = 0.5;

export interface SampleBlock {
  kind: number;
  label: number;
  state: number;
}

type Piece = Omit<ShownPiece, 'place' | 'sinceMs'>;

interface Display {
  pieces: Piece[];
  place: Place;
  hasWell: boolean;
}

const ONE_CELL: Offset[] = [{ row: 0, col: 0 }];

function samplePieces(): Piece[] {
  const kinds = [...KIND_LETTERS].map((_, kind) => kind);
  const bands = BANDS.flatMap(({ state, row }) =>
    [0, 1].flatMap((label) => kinds.map((kind) => ({ kind, label, state, row: row + label, col: 1 + kind }))),
  );
  const stack = STACK.flatMap((line, index) =>
    [...line].flatMap((mark, col) => {
      const kind = KIND_LETTERS.indexOf(mark.toUpperCase());
      const label = mark === '#' ? NO_LABEL : Number(mark !== mark.toUpperCase());
      return kind < 0 ? [] : { kind, label, state: BlockState.Locked, row: ROWS - STACK.length + index, col };
    }),
  );
  return [...bands, ...stack].map((block) => ({ ...block, shape: ONE_CELL }));
}

/** Blocks that belong to no game. Their age follows the timeline, so scrubbing shows how they settle. */
function startStill(services: Services, host: HTMLElement, timeline: LabClock, display: (size: Size) => Display) {
  const { stage, settings } = services;
  const surface = attachStage(stage, host);
  const inputs = startShaderInputs(stage, host);
  const blocks = createBlocks(0);
  let shownJumps = -1;
  let lastSeconds = timeline.seconds;

  function arrange(ageMs: number): void {
    const { pieces, place, hasWell } = display(surface.size);
    const shown = pieces.map((piece) => ({ ...piece, place: 0, sinceMs: -ageMs }));
    stage.blocks.show([{ blocks, grid: null, clock: { timeMs: 0 }, place: 0, shownPieces: () => shown }], [place]);
    stage.well.moveTo(hasWell ? place : null);
    setPalette(stage.uniforms, PALETTES[settings.value.palette]);
    Object.assign(stage.well.light, { danger: 0, surge: 0 });
    Object.assign(stage.uniforms.uniforms, { iLevel: 1, iStackHeight: STACK.length / ROWS });
    stage.uniforms.uniforms.iLastClear.set([0, LONG_AGO_SECONDS]);
    shownJumps = timeline.jumps;
  }

  function outdate(): void {
    shownJumps = -1;
  }

  return {
    outdate,
    draw(): void {
      const { seconds, steadyMs, jumps } = timeline;
      if (surface.fit(1) || shownJumps !== jumps) arrange(jumps === 0 ? seconds * 1000 + SETTLED_MS : seconds * 1000);
      setShaderTime(stage.uniforms, seconds, Math.max(seconds - lastSeconds, 0));
      lastSeconds = seconds;
      inputs.update(steadyMs);
      stage.draw(steadyMs);
    },
    stop: stopAll(onChange(settings, outdate), inputs.stop, surface.stop, () => stage.blocks.show([], [])),
  };
}

/** Every colour, with each label, in each state. */
export function startBoardScene(services: Services, host: HTMLElement, timeline: LabClock): LabScene {
  const well = signal<ShownWell | null>(null);
  const pieces = samplePieces();
  const still = startStill(services, host, timeline, ({ widthPx, heightPx, density }) => {
    const cellPx = Math.max(1, Math.floor(Math.min(widthPx / 11, heightPx / (ROWS + 1))));
    const place = { xPx: Math.round(widthPx / 2 - 5 * cellPx), yPx: Math.round(heightPx / 2 - 10.1 * cellPx), cellPx };
    well.value = { ...place, density };
    return { pieces, place, hasWell: true };
  });
  return { ...still, well };
}

/** One block, magnified. */
export function startBlockScene(
  services: Services,
  host: HTMLElement,
  timeline: LabClock,
  specimen: ReadonlySignal<SampleBlock>,
): LabScene {
  const cell = { row: ROWS / 2, col: 4 };
  const still = startStill(services, host, timeline, ({ widthPx, heightPx }) => {
    const cellPx = Math.max(1, Math.round(Math.min(widthPx, heightPx) * MAGNIFIED_SHARE));
    const xPx = Math.round(widthPx / 2 - (cell.col + 0.5) * cellPx);
    const yPx = Math.round(heightPx / 2 - (cell.row + 0.5) * cellPx);
    return { pieces: [{ ...specimen.value, ...cell, shape: ONE_CELL }], place: { xPx, yPx, cellPx }, hasWell: false };
  });
  return { draw: still.draw, stop: stopAll(onChange(specimen, still.outdate), still.stop) };
}

/** The backdrop alone, as Shadertoy would show it. */
export function startEmptyScene(services: Services, host: HTMLElement, timeline: LabClock): LabScene {
  return startStill(services, host, timeline, () => ({
    pieces: [],
    place: { xPx: 0, yPx: 0, cellPx: 1 },
    hasWell: false,
  }));
}
