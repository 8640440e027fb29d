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
  hasDrawn: boolean;
}

export async function timeFrame(
  { context, scene, draw }: ActiveContender,
  gpu: GpuTimer | null = null,
): Promise<FrameTimes> {
  const stepsAtMs = performance.now();
  scene.step();
  const simulationMs = performance.now() - stepsAtMs;
  gpu?.begin();
  const startMs = performance.now();
  const hasDrawn = draw();
  const cpuMs = performance.now() - startMs;
  gpu?.end();
  const finishing = hasDrawn && finish(context);
  if (finishing) await finishing;
  return { simulationMs, cpuMs, frameMs: hasDrawn ? performance.now() - startMs : cpuMs, hasDrawn };
}
