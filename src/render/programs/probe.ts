import type { Layer } from '../../shader/layers.ts';
import { DEFAULT_LIMITS, MAX_WORK } from '../../shader/limits.ts';
import { CHECKED_SQUARES, followSquare, measureWork, STEP_MS } from '../../shader/measure-work.ts';
import type { ProbeInput } from '../../shader/probe-host.ts';
import { type Problem, problem } from '../../shader/problems.ts';
import type { Stage } from '../stage.ts';
import { createProbeTarget, type ProbeSubject, type ProbeTarget } from './probe-target.ts';

/** A frame in which every pixel spends its whole budget takes about this long, unless the shader needs more. */
const BUDGET_MS = 250;
const LEAST_BUDGET = 1024;
/** A pixel may do this many times the most work that has been seen. */
const HEADROOM = 2;
/** The share of the canvas that a full board and its halos cover. */
const BLOCK_COVERAGE = 0.5;
/** A GPU that takes this long to answer may be stuck in a frame. */
const LATE_MS = 1000;
/** Other inputs are tried on a grid this wide, and for this long at most. */
const TRIED = { squares: 4, ms: 300 };
/** The speed of the machine is timed on a grid this wide, with ever more work, until that takes so long. */
const TIMED = { squares: 64, ms: 8, firstWork: 2 ** 9, blindWork: 2 ** 15, lastWork: 2 ** 21 };
const CLIP_SQUARES = 4;

type Inputs = Partial<Stage['uniforms']['uniforms']>;

/** One of several passes, which share a frame's time. */
export interface ProbedPass {
  /** Binds its channels. */
  bind(): void;
  passCount: number;
  /** How many times it is drawn in a frame. */
  faces: number;
  resolution(): Float32Array<ArrayBuffer>;
}

/** Bounds what a shader's loops cost: it measures them off screen, and gives each pixel a budget of work. */
export interface Probe {
  /** As last measured. */
  readonly frameMs: number;
  /** Says why the shader should not draw, or gives null and sets its budget. */
  check(maxFrameMs: number, pass?: ProbedPass): Problem | null;
  /** Whether some pixels now run out of budget, or the GPU has stopped answering. It does not hold up the page. */
  isOverBudget(pass?: ProbedPass): Promise<boolean>;
  dispose(): void;
}

/** Values that the inputs may take later. The first name in each is the one to blame. */
function laterInputs({ iTime, iFrame, iResolution: [width, height] }: Required<Inputs>): Inputs[] {
  const moments = [0.37, 2.9, 13.1, 127.3].map((seconds) => ({
    iTime: iTime + seconds,
    iLoopTime: (iTime + seconds) % 1000,
    iFrame: iFrame + Math.round(seconds * 60),
    iTimeDelta: 1 / 60,
  }));
  return [
    { iLastClear: Float32Array.of(1, 0.05), iClearedRows: 1 << 19, iLastLock: Float32Array.of(4.5, 19, 18, 0.05) },
    { iLastClear: Float32Array.of(4, 1.5), iClearedRows: 0b1111 << 16, iLastLock: Float32Array.of(9, 17.5, 16, 1.5) },
    { iMouse: Float32Array.of(width * 0.6, height * 0.4, width * 0.6, height * 0.4) },
    { iLevel: 15 },
    { iStackHeight: 0.9 },
    ...moments,
  ];
}

/** The work that this machine does in a millisecond. */
function measureSpeed({ timeWork }: ProbeTarget): number {
  for (let work = TIMED.firstWork; ; work *= 4) {
    const ms = timeWork(TIMED.squares, work);
    // Some browsers' clocks are too coarse to show any time at all.
    if (ms < TIMED.ms && work < (ms > 0 ? TIMED.lastWork : TIMED.blindWork)) continue;
    const leastMs = ms > 0 ? Math.min(ms, timeWork(TIMED.squares, work)) : 0;
    return (work * (2 * TIMED.squares) ** 2) / Math.max(leastMs, 1);
  }
}

/** Before the canvas is on a page, the window stands for it. */
export function pictureSizeOf({ canvas, uniforms, isClip }: Stage): Float32Array<ArrayBuffer> {
  const { iResolution } = uniforms.uniforms;
  return isClip || (canvas.isConnected && iResolution[0] > 1)
    ? iResolution
    : Float32Array.of(innerWidth, innerHeight, 1);
}

const speeds = new WeakMap<Stage, number>();

/** Without `isBudgeted`, real draws stop only at the limit of turns. */
export function createProbe(stage: Stage, layer: Layer, material: ProbeSubject, isBudgeted: boolean): Probe {
  const { uniforms } = stage.uniforms;
  let pass: ProbedPass | undefined;
  const target = createProbeTarget(stage, material, layer === 'block', () => pass?.bind());
  let neededWork = LEAST_BUDGET;
  let frameMs = 0;
  let shadedPx = 1;

  function budget(): number {
    const affordable = ((speeds.get(stage) ?? 0) * BUDGET_MS) / shadedPx / (pass?.passCount ?? 1);
    return Math.ceil(Math.min(Math.max(affordable, neededWork), MAX_WORK));
  }

  function withInputs<T>(inputs: Inputs, probe: () => T): T {
    const kept = Object.keys(inputs).map((name) => [name, uniforms[name as keyof Inputs]]);
    Object.assign(uniforms, inputs);
    try {
      return probe();
    } finally {
      Object.assign(uniforms, Object.fromEntries(kept));
      material.tune('jfso_workLimit' satisfies ProbeInput, isBudgeted ? budget() : 0);
    }
  }

  function asPass<T>(probed: ProbedPass | undefined, probe: () => T): T {
    pass = probed;
    const iResolution = pass?.resolution() ?? pictureSizeOf(stage);
    shadedPx = iResolution[0] * iResolution[1] * (layer === 'block' ? BLOCK_COVERAGE : (pass?.faces ?? 1));
    return withInputs({ iResolution }, probe);
  }

  /** These add nothing to the budget: a frame that only later inputs make slow must still be cut short. */
  function checkLaterInputs(stepMs: number): Problem | null {
    const startMs = performance.now();
    for (const inputs of laterInputs(uniforms)) {
      const found = withInputs(inputs, () => {
        const { stuck } = target.sample(TRIED.squares, budget());
        return stuck ? followSquare(target.sample, stuck, budget(), stepMs) : 0;
      });
      if (typeof found !== 'number') return { ...found, detail: Object.keys(inputs)[0] };
      if (performance.now() - startMs > TRIED.ms) break;
    }
    return null;
  }

  /** Time is no object in a forced clip, so only a loop that never ends can stop it. */
  function checkEndless(): Problem | null {
    const { stuck } = target.sample(CLIP_SQUARES, MAX_WORK);
    return stuck?.isEndless ? problem('error', 'endless', stuck.line) : null;
  }

  function check(maxFrameMs: number): Problem | null {
    if (stage.isClip && maxFrameMs === Infinity) return checkEndless();
    // The first draw waits for the frames before it, and for the driver's compiler.
    target.sample(1, 1);
    if (!speeds.has(stage)) speeds.set(stage, measureSpeed(target));
    const stepMs = maxFrameMs > DEFAULT_LIMITS.frameMs ? STEP_MS * 3 : STEP_MS;
    const safeLimit = budget();
    const found = measureWork(target.sample, safeLimit, shadedPx, stepMs);
    if ('kind' in found) return found;
    const seconds = found.frameMs / 1000;
    if (found.frameMs > maxFrameMs) return problem('hold', 'slow', null, seconds.toFixed(seconds < 10 ? 1 : 0));
    frameMs = found.frameMs;
    // A pixel that is discarded reports no work, but the limit had to rise for it.
    neededWork = Math.max(neededWork, found.mostWork * HEADROOM, found.limit > safeLimit ? found.limit : 0);
    return checkLaterInputs(stepMs);
  }

  return {
    get frameMs() {
      return frameMs;
    },
    check: (maxFrameMs, probed) => asPass(probed, () => check(maxFrameMs)),
    isOverBudget: (probed) =>
      asPass(probed, () =>
        target.isAnyStuck(CHECKED_SQUARES, budget(), Math.max(LATE_MS, frameMs * 4 * (probed?.passCount ?? 1))),
      ),
    dispose: target.dispose,
  };
}
