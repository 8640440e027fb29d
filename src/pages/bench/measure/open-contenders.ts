import type { BakedAtlas } from '../contenders/baked-atlas.ts';
import { openBaker } from '../contenders/baker.ts';
import { resolveShader } from '../contenders/block-shader.ts';
import type { Contender } from '../contenders/contender.ts';
import { OPENERS } from '../contenders/contenders.ts';
import { ContenderLacking } from '../contenders/lacking.ts';
import type { ContenderName, Plan, Skipped } from '../plan.ts';
import type { BenchScene } from '../scenes/scene.ts';
import type { RunMonitor } from './run-monitor.ts';

export interface NamedContender extends Contender {
  name: ContenderName;
}

/** The contenders of one run, each with its context open. */
export interface OpenContenders {
  readonly contenders: readonly NamedContender[];
  readonly skipped: Skipped[];
  bake(scene: BenchScene): BakedAtlas;
}

/** Frees every context when `use` is done, however it ends. */
export async function withContenders<T>(
  plan: Plan,
  monitor: RunMonitor,
  use: (opened: OpenContenders) => Promise<T>,
): Promise<T> {
  const shader = await resolveShader(plan.shader);
  const baker = await openBaker(shader);
  const contenders: NamedContender[] = [];
  const skipped: Skipped[] = [];
  const canvas = { ...plan.canvas, preserveDrawingBuffer: plan.scene === 'play' };
  monitor.add(baker.context);
  try {
    for (const name of plan.contenders) {
      try {
        const contender = await OPENERS[name](shader, canvas);
        contenders.push({ ...contender, name });
        monitor.add(contender.context);
      } catch (error) {
        if (!(error instanceof ContenderLacking && plan.maySkip)) throw error;
        skipped.push(error.skipped);
      }
      await monitor.pause();
    }
    if (contenders.length === 0) throw new ContenderLacking(skipped[0]);
    return await use({ contenders, skipped, bake: baker.bake });
  } finally {
    for (const resource of [baker, ...contenders]) resource.dispose();
  }
}
