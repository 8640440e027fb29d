import { type BakedAtlas, openBaker } from '../contenders/baked-atlas.ts';
import { resolveShader } from '../contenders/block-shader.ts';
import type { Contender } from '../contenders/contender.ts';
import { OPENERS } from '../contenders/contenders.ts';
import type { ContenderName, Plan } from '../plan.ts';
import type { BenchScene } from '../scenes/scene.ts';
import type { Watch } from './run-monitor.ts';

export interface Entrant extends Contender {
  name: ContenderName;
}

/** The contenders of one run, each with its context open. */
export interface Field {
  readonly entrants: readonly Entrant[];
  bake(scene: BenchScene): BakedAtlas;
}

/** Frees every context when `use` is done, however it ends. */
export async function withField<T>(plan: Plan, watch: Watch, use: (field: Field) => Promise<T>): Promise<T> {
  const shader = await resolveShader(plan.shader);
  const baker = await openBaker(shader);
  const entrants: Entrant[] = [];
  watch.add(baker.context);
  try {
    for (const name of plan.contenders) {
      const contender = await OPENERS[name](shader);
      entrants.push({ ...contender, name });
      watch.add(contender.context);
      await watch.pause();
    }
    return await use({ entrants, bake: baker.bake });
  } finally {
    for (const opened of [baker, ...entrants]) opened.dispose();
  }
}
