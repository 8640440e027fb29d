import type { Sample, Stuck } from '../../shader/measure-work.ts';
import { type ProbeInput, ProbeMode, STEPS_PER_DOUBLING } from '../../shader/probe-host.ts';
import { BLENDED, createQuads, OPAQUE } from '../quads.ts';
import type { Stage } from '../stage.ts';
import { drawOffScreen } from '../target.ts';
import type { Material } from './material.ts';

const POLL_MS = 30;
const ENDLESS_BIT = 0x80;
/** Steps that never repeat, and fill a square evenly: the R2 sequence. */
const SHIFT_STEP = [0.7548776662, 0.569840291];

/** Draws a probed program off screen, on a grid of squares of 2x2 pixels. A pixel stops at `limit` work. */
export interface ProbeTarget {
  /** Waits for the GPU. */
  sample(squares: number, limit: number, only?: Stuck): Sample;
  /** The milliseconds in which every pixel spends all of `limit`. */
  timeWork(squares: number, limit: number): number;
  /** Moves the grid to other pixels, and does not wait for the GPU. Also true if that takes over `timeoutMs`. */
  isAnyStuck(squares: number, limit: number, timeoutMs: number): Promise<boolean>;
  dispose(): void;
}

/** A material, or a program of raw WebGL2 that draws the grid itself: all of it, or `only` one square. */
export type ProbeSubject = Pick<Material, 'tune'> &
  (Pick<Material, 'shader'> | { drawGrid(squares: number, only?: Stuck): void });

/** Reads what shaders/stage/probe.glsl reports. */
function readReport(pixels: ArrayLike<number>, squares: number): Omit<Sample, 'ms'> {
  const counts = new Uint32Array(256);
  let stuck: Stuck | null = null;
  for (let at = 0; at < pixels.length; at += 4) {
    counts[pixels[at + 2]]++;
    const line = pixels[at] + ((pixels[at + 1] & ~ENDLESS_BIT) << 8);
    if (line === 0 || stuck) continue;
    const [col, row] = [(at / 4) % (2 * squares), at / 4 / (2 * squares)].map((pixel) => pixel >> 1);
    stuck = { squares, col, row, line, isEndless: pixels[at + 1] >= ENDLESS_BIT };
  }
  const workOf = (step: number): number => 2 ** (step / STEPS_PER_DOUBLING);
  const totalWork = counts.reduce((sum, count, step) => sum + count * workOf(step), 0);
  return { stuck, totalWork, mostWork: workOf(counts.findLastIndex((count) => count > 0)) };
}

export function createProbeTarget(
  { renderer, gl }: Stage,
  material: ProbeSubject,
  isBlended: boolean,
  bindChannels: () => void,
): ProbeTarget {
  const quads = createQuads(renderer);
  // Blending and the lack of alpha are as on the canvas, or the driver would compile the program once for each state.
  const state = isBlended ? BLENDED : OPAQUE;
  const set: (input: ProbeInput, value: number) => void = material.tune;
  let shift = [0.5, 0.5];

  /** The one place that draws. Gives the pixels, bottom row first, if asked. */
  function render(squares: number, only: Stuck | undefined, isRead: boolean): ArrayLike<number> {
    const sidePx = only ? 2 : 2 * squares;
    const pixels = isRead ? new Uint8Array(sidePx * sidePx * 4) : undefined;
    bindChannels();
    function drawGrid(): void {
      gl.colorMask(true, true, true, false);
      if ('shader' in material) quads.draw(material.shader, state);
      else material.drawGrid(squares, only);
      gl.colorMask(true, true, true, true);
    }
    drawOffScreen(renderer, sidePx, drawGrid, pixels);
    return pixels ?? [];
  }

  function draw(mode: number, squares: number, limit: number, only?: Stuck): { pixels: ArrayLike<number>; ms: number } {
    set('jfso_probeMode', mode);
    set('jfso_workLimit', limit);
    set('jfso_probeSquares', squares);
    set('jfso_probeX', (only?.col ?? 0) + shift[0]);
    set('jfso_probeY', (only?.row ?? 0) + shift[1]);
    const startMs = performance.now();
    const pixels = render(squares, only, mode !== ProbeMode.FIND_STUCK);
    set('jfso_probeMode', ProbeMode.DRAW);
    return { pixels, ms: performance.now() - startMs };
  }

  return {
    sample(squares, limit, only) {
      const { pixels, ms } = draw(ProbeMode.REPORT, squares, limit, only);
      return { ms, ...readReport(pixels, only ? 1 : squares) };
    },
    timeWork: (squares, limit) => draw(ProbeMode.SPEND_WORK, squares, limit).ms,
    async isAnyStuck(squares, limit, timeoutMs) {
      shift = shift.map((share, axis) => (share + SHIFT_STEP[axis]) % 1);
      const query = gl.createQuery();
      gl.beginQuery(gl.ANY_SAMPLES_PASSED, query);
      draw(ProbeMode.FIND_STUCK, squares, limit);
      gl.endQuery(gl.ANY_SAMPLES_PASSED);
      gl.flush();
      const isPending = (): boolean => gl.getQueryParameter(query, gl.QUERY_RESULT_AVAILABLE) === false;
      for (let waitedMs = 0; isPending() && waitedMs < timeoutMs; waitedMs += POLL_MS) {
        await new Promise((resolve) => setTimeout(resolve, POLL_MS));
      }
      const isStuck = isPending() || !!gl.getQueryParameter(query, gl.QUERY_RESULT);
      gl.deleteQuery(query);
      return isStuck;
    },
    dispose: quads.dispose,
  };
}
