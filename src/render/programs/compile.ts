import { assembleBackdrop, assembleBlockShader } from '../../shader/assemble.ts';
import { type Guarded, guardLoops, guardPrelude, MAX_TURNS } from '../../shader/loop-guard.ts';
import { MAX_SOURCE_CHARS, tokensOf, withUnixLines } from '../../shader/plain-glsl.ts';
import type { Tunable } from '../../shader/pragmas.ts';
import { type Layer, OWN_PREFIX, type Prepared, prepare, UNIFORM_NAMES } from '../../shader/prepare.ts';
import { type Problem, problem, problemsInLog } from '../../shader/problems.ts';
import { tunedValue, type Values } from '../../shader/values.ts';
import type { Stage } from '../stage.ts';
import { adoptProgram } from './adopt.ts';
import { type Check, checkProgram } from './check.ts';
import type { Material } from './material.ts';
import { createProbe, type Probe } from './probe.ts';

/** A loop that is not done after this many turns is taken for half typed. */
export const PATIENT_TURNS = 50_000;
/** A shader that is expected to take longer than this over a frame waits for its author to insist. */
const PATIENT_FRAME_MS = 2000;

/** Any author's shader, compiled. Nothing of it has run yet. */
export interface Compiled {
  readonly material: Material;
  readonly widgets: readonly Tunable[];
  readonly hasLoops: boolean;
  /** Gives each tunable its value in `values`, or else its initial one. */
  tune(values: Values): void;
  /** Says why it should not draw as it is tuned now, or gives null. */
  vet(isInsisted: boolean): Problem | null;
  dispose(): void;
}

export interface Compilation {
  /** Null if there is an error among the problems, or if the context was lost meanwhile. */
  compiled: Compiled | null;
  problems: Problem[];
}

export function layerOf(stage: Stage, layer: Layer): Stage['blocks'] | Stage['backdrop'] {
  return layer === 'block' ? stage.blocks : stage.backdrop;
}

function unfedUniforms({ uniforms }: Check, { code, pragmas }: Prepared): Problem[] {
  const fed = new Set([...UNIFORM_NAMES, ...pragmas.tunables.map(({ id }) => id)]);
  const unfed = new Map(uniforms.filter(({ name }) => !fed.has(name)).map((one) => [one.name, one.isResource]));
  // Those that the author's text does not name are the host's.
  return tokensOf(code).flatMap(({ text, line }) => {
    const isResource = unfed.get(text);
    if (!unfed.delete(text)) return [];
    const name = text.replace(OWN_PREFIX, '');
    return isResource ? problem('error', 'texture', line, name) : problem('warning', 'unfed', line, name);
  });
}

function vetLoops(probe: Probe, isInsisted: boolean): Problem | null {
  const line = probe.stuckLine(isInsisted ? MAX_TURNS : PATIENT_TURNS);
  if (line) return isInsisted ? problem('error', 'endless', line) : problem('hold', 'long', line);
  const frameMs = isInsisted ? 0 : probe.frameMs(PATIENT_TURNS, PATIENT_FRAME_MS);
  return frameMs > PATIENT_FRAME_MS ? problem('hold', 'slow', null, String(Math.round(frameMs / 1000))) : null;
}

function compiledOf(stage: Stage, layer: Layer, prepared: Prepared, guarded: Guarded, glsl: string): Compiled {
  const { pragmas, widgets, uniformOf } = prepared;
  const { loops, unfollowed } = guarded;
  const material = layerOf(stage, layer).compile({ glsl, pragmas });
  const probe = loops.length > 0 && !unfollowed ? createProbe(stage, layer, prepared, guarded) : null;
  const declared = new Set(pragmas.tunables.map(({ line }) => line));
  return {
    material,
    widgets,
    hasLoops: loops.length > 0 || unfollowed !== null,
    tune(values) {
      for (const tunable of widgets.filter(({ line }) => declared.has(line))) {
        for (const target of [material, probe]) target?.tune(uniformOf(tunable.id), tunedValue(tunable, values));
      }
    },
    vet(isInsisted) {
      if (unfollowed) return problem(isInsisted ? 'warning' : 'hold', 'unfollowed', unfollowed);
      return probe && vetLoops(probe, isInsisted);
    },
    dispose() {
      material.dispose();
      probe?.dispose();
    },
  };
}

/** Takes any text, and never throws. Whoever gets a `Compiled` disposes of it. */
export async function compileShader(stage: Stage, layer: Layer, source: string): Promise<Compilation> {
  if (source.length > MAX_SOURCE_CHARS) return { compiled: null, problems: [problem('error', 'size')] };
  const prepared = prepare(layer, source);
  const { prelude, code, pragmas } = prepared;
  const faults = pragmas.faults.map(({ name, line }) => problem('error', name, line));
  if (faults.length > 0) return { compiled: null, problems: faults };

  const assemble = layer === 'block' ? assembleBlockShader : assembleBackdrop;
  const guarded = guardLoops(code);
  const isGuarded = guarded.loops.length > 0 && !guarded.unfollowed;
  const bare = `${prelude}#line 1\n${code}`;
  let glsl = isGuarded ? `${prelude}${guardPrelude(guarded, String(MAX_TURNS))}#line 1\n${guarded.code}` : bare;
  let check = await checkProgram(stage.gl, assemble(glsl, pragmas));
  if (!check.program && isGuarded) {
    // Errors are told in terms of the author's own text. If that has none, the guard has misread a macro.
    glsl = bare;
    check = await checkProgram(stage.gl, assemble(glsl, pragmas));
    guarded.unfollowed = guarded.loops[0];
  }

  const lineCount = withUnixLines(source).trimEnd().split('\n').length;
  const problems = [...problemsInLog(check.log, lineCount), ...unfedUniforms(check, prepared)];
  if (!check.program || problems.some(({ severity }) => severity !== 'warning')) {
    stage.gl.deleteProgram(check.program);
    return { compiled: null, problems };
  }
  const compiled = compiledOf(stage, layer, prepared, guarded, glsl);
  adoptProgram(stage.renderer, compiled.material.shader, check.program);
  return { compiled, problems };
}
