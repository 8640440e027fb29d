import { type ReadonlySignal, signal } from '@preact/signals';
import type { LayerShader } from '../../render/layer-shader.ts';

/** Measuring stalls the page, so it waits until the typing has stopped. */
const QUIET_MS = 700;
const ROUNDS = 5;
/** A sample shorter than this is mostly the timer's own step, so a fast GPU gets more draws in one. */
const LEAST_SAMPLE_MS = 2;
const MAX_DRAWS = 64;
/** A shader this slow is measured only once. */
const SLOW_MS = 150;

/** The milliseconds that one layer adds to a frame of the scene in view. */
export interface Cost {
  ownMs: number;
  defaultMs: number;
}

export interface CostMeter {
  /** Null until it is measured. */
  readonly cost: ReadonlySignal<Cost | null>;
  restart(): void;
  /** Call before a frame is drawn. Returns whether it has drawn over the canvas. */
  frame(nowMs: number, shader: LayerShader): boolean;
}

function timeRound({ timeDraws }: LayerShader, draws: number): Cost {
  // A frame's first draw costs more, whatever its shader, so it is not counted.
  timeDraws('default', draws);
  // Several draws are blended, for which the driver may first compile the shader again.
  if (draws > 1) timeDraws('own', 2);
  const waitMs = timeDraws('own', 0);
  const time = (shader: 'own' | 'default'): number => Math.max(timeDraws(shader, draws) - waitMs, 0) / draws;
  return { ownMs: time('own'), defaultMs: time('default') };
}

/** Draws the author's shader and the default in turn, a round a frame, on the same blocks. */
export function createCostMeter(): CostMeter {
  const cost = signal<Cost | null>(null);
  let samples: Cost[] = [];
  let draws = 1;
  let dueMs: number | null = null;

  return {
    cost,
    restart() {
      samples = [];
      draws = 1;
      dueMs = null;
      cost.value = null;
    },
    frame(nowMs, shader) {
      dueMs ??= nowMs + QUIET_MS;
      if (nowMs < dueMs || cost.value) return false;
      const taken = timeRound(shader, draws);
      const isBrief = Math.max(taken.ownMs, taken.defaultMs) * draws < LEAST_SAMPLE_MS;
      if (isBrief && samples.length === 0 && draws < MAX_DRAWS) draws *= 4;
      else samples.push(taken);
      if (samples.length === ROUNDS || taken.ownMs > SLOW_MS) {
        const median = (key: keyof Cost) => samples.map((one) => one[key]).sort((a, b) => a - b)[samples.length >> 1];
        cost.value = { ownMs: median('ownMs'), defaultMs: median('defaultMs') };
      }
      return true;
    },
  };
}
