import type { BakedAtlas } from '../contenders/baked-atlas.ts';
import { openBaker } from '../contenders/baker.ts';
import { resolveShader } from '../contenders/block-shader.ts';
import type { Contender } from '../contenders/contender.ts';
import { OPENERS } from '../contenders/contenders.ts';
import type { ContenderName, Plan } from '../plan.ts';
import type { BenchScene } from '../scenes/scene.ts';
import type { RunMonitor } from './run-monitor.ts';

export interface NamedContender extends Contender {
  name: ContenderName;
}

/** The contenders of one run, each with its context open. */
export interface OpenContenders {
  readonly contenders: readonly NamedContender[];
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
  monitor.add(baker.context);
  try {
    for (const name of plan.contenders) {
      const contender = await OPENERS[name](shader, plan.canvas);
      contenders.push({ ...contender, name });
      monitor.add(contender.context);
      await monitor.pause();
    }
    return await use({ contenders, bake: baker.bake });
  } finally {
    for (const resource of [baker, ...contenders]) resource.dispose();
  }
}
