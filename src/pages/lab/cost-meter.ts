import { type ReadonlySignal, signal } from '@preact/signals';
import type { Shader } from 'pixi.js';
import { layerOf } from '../../render/programs/compile.ts';
import { timeDraws } from '../../render/programs/cost.ts';
import type { Material } from '../../render/programs/material.ts';
import type { Stage } from '../../render/stage.ts';
import type { Layer } from '../../shader/prepare.ts';

/** Measuring stalls the page, so it waits until the typing has stopped. */
const QUIET_MS = 700;
const ROUNDS = 5;
/** A sample shorter than this is mostly the timer's own step, so a fast GPU gets more draws in one. */
const LEAST_SAMPLE_MS = 2;
const DRAW_COUNTS = [1, 4, 16, 64];
/** A shader this slow needs no second look. */
const PLAIN_MS = 150;

/** The milliseconds that one layer adds to a frame of the scene in view. */
export interface Cost {
  ownMs: number;
  defaultMs: number;
}

export interface CostMeter {
  /** Null until it is measured. */
  readonly cost: ReadonlySignal<Cost | null>;
  restart(): void;
  /** Call before a frame is drawn. Returns whether it has scribbled on the canvas. */
  frame(nowMs: number, layer: Layer, own: Material | null): boolean;
}

function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}

/** Draws the author's shader and the default in turn, a round a frame, on the same blocks. */
export function createCostMeter(stage: Stage): CostMeter {
  const cost = signal<Cost | null>(null);
  let samples: Cost[] = [];
  let countIndex = 0;
  let dueMs: number | null = null;

  function sample(layer: Layer, material: Material | null): Cost {
    const { mesh, use } = layerOf(stage, layer);
    use(null);
    const standard = mesh.shader as Shader;
    use(material);
    const own = material?.shader ?? standard;
    const draws = DRAW_COUNTS[countIndex];
    // A frame's first draw costs more, whatever its shader, so it is not counted.
    timeDraws(stage, layer, standard, 1);
    const waitMs = timeDraws(stage, layer, own, 0);
    const time = (shader: Shader): number => Math.max(timeDraws(stage, layer, shader, draws) - waitMs, 0) / draws;
    return { ownMs: time(own), defaultMs: time(standard) };
  }

  return {
    cost,
    restart() {
      samples = [];
      countIndex = 0;
      dueMs = null;
      cost.value = null;
    },
    frame(nowMs, layer, own) {
      dueMs ??= nowMs + QUIET_MS;
      if (nowMs < dueMs || cost.value || stage.gl.isContextLost()) return false;
      const taken = sample(layer, own);
      const isBrief = Math.max(taken.ownMs, taken.defaultMs) * DRAW_COUNTS[countIndex] < LEAST_SAMPLE_MS;
      if (isBrief && samples.length === 0 && countIndex < DRAW_COUNTS.length - 1) countIndex++;
      else samples.push(taken);
      if (samples.length === ROUNDS || taken.ownMs > PLAIN_MS) {
        const middle = (name: keyof Cost): number => median(samples.map((one) => one[name]));
        cost.value = { ownMs: middle('ownMs'), defaultMs: middle('defaultMs') };
      }
      return true;
    },
  };
}
