import { checkShader } from '../../shader/check.ts';
import type { Tunable } from '../../shader/pragmas.ts';
import type { Layer } from '../../shader/prepare.ts';
import { problem } from '../../shader/problems.ts';
import { tunedValue } from '../../shader/values.ts';
import type { Stage } from '../stage.ts';
import type { Compilation, Runnable } from './fallback.ts';
import { adoptProgram, linkProgram } from './link.ts';
import type { Material } from './material.ts';
import { createProbe } from './probe.ts';

/** A user's shader, compiled for one layer. Nothing of it has run yet. */
export interface Compiled extends Runnable {
  readonly material: Material;
  readonly widgets: readonly Tunable[];
}

export function layerOf(stage: Stage, layer: Layer): Stage['blocks'] | Stage['backdrop'] {
  return layer === 'block' ? stage.blocks : stage.backdrop;
}

export async function compileShader(stage: Stage, layer: Layer, source: string): Promise<Compilation<Compiled>> {
  const { checked, problems } = await checkShader((program) => linkProgram(stage.gl, program), layer, source);
  if (!checked) return { problems };
  const { loops, unfollowed } = checked.guarded;
  const material = layerOf(stage, layer).compile(checked);
  adoptProgram(stage.renderer, material.shader, checked.link);
  const probe = loops.length > 0 && !unfollowed ? createProbe(stage, layer, checked) : null;
  const declared = new Set(checked.pragmas.tunables.map(({ line }) => line));
  const { widgets, uniformOf } = checked;
  const compiled: Compiled = {
    material,
    widgets,
    hasLoops: loops.length > 0 || unfollowed !== null,
    tune(values) {
      for (const tunable of widgets.filter(({ line }) => declared.has(line))) {
        for (const target of [material, probe]) target?.tune(uniformOf(tunable.id), tunedValue(tunable, values));
      }
    },
    checkLoops: (isForced) =>
      unfollowed ? problem(isForced ? 'warning' : 'hold', 'unfollowed', unfollowed) : (probe?.check(isForced) ?? null),
    dispose() {
      material.dispose();
      probe?.dispose();
    },
  };
  return { compiled, problems };
}
