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

export async function compileShader(
  stage: Stage,
  layer: Layer,
  source: string,
  maxSize?: number,
  isBudgeted = false,
): Promise<Compilation<Compiled>> {
  const { checked, problems } = await checkShader((program) => linkProgram(stage.gl, program), layer, source, maxSize);
  if (!checked) return { problems };
  const { widgets, uniformOf, size, guarded } = checked;
  const { unfollowed } = guarded;
  const material = layerOf(stage, layer).compile(checked);
  adoptProgram(stage.renderer, material.shader, checked.link);
  const probe = checked.isProbed ? createProbe(stage, layer, material, isBudgeted) : null;
  const declared = widgets.filter((widget) =>
    checked.pragmas.tunables.some(({ id, line }) => line === widget.line && id === uniformOf(widget.id)),
  );
  const compiled: Compiled = {
    material,
    widgets,
    needsCheck: probe !== null || unfollowed !== null,
    tune(values) {
      for (const tunable of declared) material.tune(uniformOf(tunable.id), tunedValue(tunable, values));
    },
    check: ({ isUnguarded, frameMs }) =>
      unfollowed
        ? problem(isUnguarded ? 'warning' : 'hold', 'unfollowed', unfollowed)
        : (probe?.check(frameMs) ?? null),
    cost: () => ({ size, frameMs: probe?.frameMs ?? 0, isUnguarded: unfollowed !== null }),
    isOverBudget: probe?.isOverBudget,
    dispose() {
      probe?.dispose();
      material.dispose();
    },
  };
  return { compiled, problems };
}
