import { type ReadonlySignal, signal } from '@preact/signals';
import { addBlock, type BlockData, createBlocks, Role } from '../../../engine/components/blocks.ts';
import { KIND_LETTERS, NO_LABEL, ROWS } from '../../../engine/pieces.ts';
import { onChange, stopAll } from '../../../input/listen.ts';
import { BlockState, type Place, ROLE_OF_STATE } from '../../../render/block-data.ts';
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

type Sample = Omit<BlockData, 'sinceMs'> & { state: number };

interface Display {
  samples: Sample[];
  place: Place;
  hasWell: boolean;
}

function boardSamples(): Sample[] {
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
  return [...bands, ...stack];
}

/** Blocks that belong to no game. Their age follows the lab clock, so scrubbing shows how they settle. */
function startStaticScene(services: Services, host: HTMLElement, labClock: LabClock, display: (size: Size) => Display) {
  const { stage, settings } = services;
  const surface = attachStage(stage, host);
  const inputs = startShaderInputs(stage, host);
  let shownJumps = -1;
  let lastSeconds = labClock.seconds;

  function arrange(ageMs: number): void {
    const { samples, place, hasWell } = display(surface.size);
    const blocks = createBlocks(samples.length);
    for (const sample of samples) addBlock(blocks, ROLE_OF_STATE[sample.state], { ...sample, sinceMs: -ageMs });
    const roles = ROLE_OF_STATE.filter((role) => role !== Role.Locked);
    stage.blocks.show([{ blocks, grid: null, clock: { timeMs: 0 }, place: 0, roles }], [place]);
    stage.wells.show(hasWell ? [place] : []);
    setPalette(stage.uniforms, PALETTES[settings.value.palette]);
    Object.assign(stage.uniforms.uniforms, { iLevel: 1, iStackHeight: STACK.length / ROWS, iClearedRows: 0 });
    stage.uniforms.uniforms.iLastClear.set([0, LONG_AGO_SECONDS]);
    stage.uniforms.uniforms.iLastLock.set([0, 0, 0, LONG_AGO_SECONDS]);
    shownJumps = labClock.jumps;
  }

  function outdate(): void {
    shownJumps = -1;
  }

  return {
    outdate,
    draw(): void {
      const { seconds, steadyMs, jumps } = labClock;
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
export function startBoardScene(services: Services, host: HTMLElement, labClock: LabClock): LabScene {
  const well = signal<ShownWell | null>(null);
  const samples = boardSamples();
  const scene = startStaticScene(services, host, labClock, ({ widthPx, heightPx, density }) => {
    const cellPx = Math.max(1, Math.floor(Math.min(widthPx / 11, heightPx / (ROWS + 1))));
    const place = { xPx: Math.round(widthPx / 2 - 5 * cellPx), yPx: Math.round(heightPx / 2 - 10.1 * cellPx), cellPx };
    well.value = { ...place, density };
    return { samples, place, hasWell: true };
  });
  return { ...scene, well };
}

/** One block, magnified. */
export function startBlockScene(
  services: Services,
  host: HTMLElement,
  labClock: LabClock,
  sample: ReadonlySignal<SampleBlock>,
): LabScene {
  const cell = { row: ROWS / 2, col: 4 };
  const scene = startStaticScene(services, host, labClock, ({ widthPx, heightPx }) => {
    const cellPx = Math.max(1, Math.round(Math.min(widthPx, heightPx) * MAGNIFIED_SHARE));
    const xPx = Math.round(widthPx / 2 - (cell.col + 0.5) * cellPx);
    const yPx = Math.round(heightPx / 2 - (cell.row + 0.5) * cellPx);
    return { samples: [{ ...sample.value, ...cell }], place: { xPx, yPx, cellPx }, hasWell: false };
  });
  return { draw: scene.draw, stop: stopAll(onChange(sample, scene.outdate), scene.stop) };
}

/** The backdrop alone, as Shadertoy would show it. */
export function startEmptyScene(services: Services, host: HTMLElement, labClock: LabClock): LabScene {
  return startStaticScene(services, host, labClock, () => ({
    samples: [],
    place: { xPx: 0, yPx: 0, cellPx: 1 },
    hasWell: false,
  }));
}
