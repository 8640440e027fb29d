import type { PassHost } from '../../shader/channels.ts';
import { checkShader } from '../../shader/check.ts';
import type { Layer } from '../../shader/layers.ts';
import type { Limits } from '../../shader/limits.ts';
import type { Tunable } from '../../shader/pragmas.ts';
import { type Problem, problem } from '../../shader/problems.ts';
import { tunedValue } from '../../shader/values.ts';
import type { SharedCache } from '../multipass/shared-cache.ts';
import type { Pipeline } from '../pipeline.ts';
import type { Stage } from '../stage.ts';
import type { Compilation, Runnable } from './fallback.ts';
import { adoptProgram, linkProgram } from './link.ts';
import type { Material, MaterialSource } from './material.ts';
import { createProbe, type ProbedPass } from './probe.ts';

/** A user's shader, compiled for one layer. Nothing of it has run yet. */
export interface Compiled extends Runnable {
  /** Of a block shader. */
  readonly material?: Material;
  /** Of a backdrop or a screen. */
  readonly pipeline?: Pipeline;
  readonly widgets: readonly Tunable[];
}

export interface CompileOptions {
  /** For each pass. */
  maxSize?: number;
  /** Whether loops get a budget of work. */
  isBudgeted?: boolean;
  /** Holds what earlier versions of the text have made. */
  cache?: SharedCache;
  /** Versions with the same number share their buffers. */
  run?: number;
  /** The share of the canvas's sides that the layer is shaded on. */
  scale?(): number;
}

/** One program under the guard. */
export interface GuardedMaterial extends Compiled {
  readonly material: Material;
  check(limits: Limits, pass?: ProbedPass): Problem | null;
  isOverBudget?(pass?: ProbedPass): Promise<boolean>;
}

export async function compileMaterial(
  stage: Stage,
  layer: Layer,
  source: string,
  create: (source: MaterialSource) => Material,
  { maxSize, isBudgeted = false }: CompileOptions,
  host?: PassHost,
): Promise<Compilation<GuardedMaterial>> {
  const { checked, problems } = await checkShader((text) => linkProgram(stage.gl, text), layer, source, maxSize, host);
  if (!checked) return { problems };
  const { widgets, uniformOf, size, guarded } = checked;
  const { unfollowed } = guarded;
  const material = create(checked);
  adoptProgram(stage.renderer, material.shader, checked.link);
  const probe = checked.isProbed ? createProbe(stage, layer, material, isBudgeted) : null;
  const declared = widgets.filter((widget) =>
    checked.pragmas.tunables.some(({ id, line }) => line === widget.line && id === uniformOf(widget.id)),
  );
  const compiled: GuardedMaterial = {
    material,
    widgets,
    needsCheck: probe !== null || unfollowed !== null,
    tune(values) {
      for (const tunable of declared) material.tune(uniformOf(tunable.id), tunedValue(tunable, values));
    },
    check: ({ isUnguarded, frameMs }, pass) =>
      unfollowed
        ? problem(isUnguarded ? 'warning' : 'hold', 'unfollowed', unfollowed)
        : (probe?.check(frameMs, pass) ?? null),
    cost: () => ({ size, frameMs: probe?.frameMs ?? 0, isUnguarded: unfollowed !== null }),
    isOverBudget: probe?.isOverBudget,
    dispose() {
      probe?.dispose();
      material.dispose();
    },
  };
  return { compiled, problems };
}
