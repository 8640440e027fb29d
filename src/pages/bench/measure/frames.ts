import type { Context } from '../contenders/contender.ts';
import type { BenchScene } from '../scenes/scene.ts';
import type { GpuTimer } from './gpu-timer.ts';
import { finish } from './pixels.ts';

/** A contender that is showing a scene. */
export interface ActiveContender {
  context: Context;
  scene: BenchScene;
  draw(): boolean;
}

export interface FrameTimes {
  simulationMs: number;
  /** Reading the entities and making the draw calls. */
  cpuMs: number;
  /** That, and the wait until the last pixel is drawn. */
  frameMs: number;
}

export function timeFrame({ context, scene, draw }: ActiveContender, gpu: GpuTimer | null = null): FrameTimes {
  const stepsAtMs = performance.now();
  scene.step();
  const simulationMs = performance.now() - stepsAtMs;
  gpu?.begin();
  const startMs = performance.now();
  const hasDrawn = draw();
  const cpuMs = performance.now() - startMs;
  gpu?.end();
  if (hasDrawn) finish(context);
  return { simulationMs, cpuMs, frameMs: performance.now() - startMs };
}
