import { assembleBackdrop } from '../../shader/assemble.ts';
import { type Limits, MAX_GPU_MEGABYTES } from '../../shader/limits.ts';
import { MAX_SOURCE_CHARS } from '../../shader/plain-glsl.ts';
import { type Plan, type PlannedPass, planPasses } from '../../shader/plan-passes.ts';
import { widgetsOf } from '../../shader/prepare.ts';
import { isBlocking, type Problem, problem } from '../../shader/problems.ts';
import { PASS_NAMES } from '../../shader/sections.ts';
import type { Values } from '../../shader/values.ts';
import { gpuOf } from '../channels/gpu.ts';
import { openChannel, type UploadedChannel } from '../channels/uploaded.ts';
import { createChannelView } from '../channels/view.ts';
import { type Compiled, type CompileOptions, compileMaterial, type GuardedMaterial } from '../programs/compiled.ts';
import type { Compilation } from '../programs/fallback.ts';
import { createMaterial, type MaterialSource } from '../programs/material.ts';
import { pictureSizeOf } from '../programs/probe.ts';
import type { Stage } from '../stage.ts';
import { type Buffers, bufferBytes, CUBE_PX, createBuffers, hasBuffer } from './buffers.ts';
import { createMultipass, type RunningPass } from './pipeline.ts';
import { createSharedCache } from './shared-cache.ts';

/** One pass's program, which every version of the text with the same code for that pass shares. */
interface PassProgram extends Compilation<GuardedMaterial> {
  /** The values under which it last passed its check, while nothing has happened since that could change that. */
  checkedValues?: Values;
  dispose(): void;
}

type CompiledPass = RunningPass & { program: PassProgram; guarded: GuardedMaterial };

const DRAWN_SOURCES: readonly string[] = ['scene', ...PASS_NAMES];

async function compilePass(stage: Stage, pass: PlannedPass, options: CompileOptions): Promise<PassProgram> {
  const create = (source: MaterialSource) =>
    createMaterial(stage.renderer, source, (glsl, pragmas) => assembleBackdrop(glsl, pragmas, pass.host), {
      uniforms: stage.uniforms,
    });
  const compilation = await compileMaterial(stage, 'backdrop', pass.source, create, options, pass.host);
  return { ...compilation, dispose: () => compilation.compiled?.dispose() };
}

function missingExtensions({ gl }: Stage, { passes }: Plan): Problem[] {
  if (!passes.some(hasBuffer) || gl.isContextLost()) return [];
  const { drawsFloats, filtersFloats } = gpuOf(gl);
  if (!drawsFloats) return [problem('error', 'extension', null, 'EXT_color_buffer_float')];
  return filtersFloats ? [] : [problem('warning', 'halfFloat', null, 'OES_texture_float_linear')];
}

export function memoryProblem(bytes: number): Problem | null {
  const megabytes = Math.ceil(bytes / 2 ** 20);
  return megabytes > MAX_GPU_MEGABYTES ? problem('error', 'memory', null, String(megabytes)) : null;
}

/** Puts every pass under the guard, as one shader. */
function guardPasses(
  stage: Stage,
  { locate }: Plan,
  passes: readonly CompiledPass[],
  pipeline: ReturnType<typeof createMultipass>,
  buffers: Buffers,
  scale: () => number,
): Omit<Compiled, 'widgets' | 'dispose'> {
  const isBuffered = passes.some(hasBuffer);
  const uploads = new Set(passes.flatMap((pass) => pass.uploads));
  const uploadBytes = [...uploads].reduce((sum, upload) => sum + (upload?.bytes ?? 0), 0);
  const size = () => pictureSizeOf(stage).map((sidePx, axis) => (axis < 2 ? Math.ceil(sidePx * scale()) : sidePx));
  const checkMemory = () => memoryProblem(uploadBytes + bufferBytes(passes, size()[0], size()[1]));
  const probed = passes.map(({ name }, at) => ({
    bind: () => pipeline.bind(at),
    passCount: passes.length,
    faces: name === 'cube_a' ? 6 : 1,
    resolution: () =>
      name === 'cube_a' ? Float32Array.of(CUBE_PX, CUBE_PX, 1) : isBuffered ? size() : pictureSizeOf(stage),
  }));
  const costs = () => passes.map(({ guarded }) => guarded.cost());
  const frameMs = () => costs().reduce((sum, cost) => sum + cost.frameMs, 0);
  let values: Values = {};

  /** Before the first frame, a pass is tried on what those before it give in that frame, and not on zeros. */
  function drawFirstFrame(at: number): void {
    const { uniforms } = stage.uniforms;
    const { iResolution } = uniforms;
    uniforms.iResolution = size();
    pipeline.drawBuffer(at);
    uniforms.iResolution = iResolution;
  }

  function checkPasses(limits: Limits): Problem | null {
    const lastProbed = passes.findLastIndex(({ guarded }) => guarded.needsCheck);
    if (lastProbed >= 0 && isBuffered && buffers.frame < 0) buffers.fit(gpuOf(stage.gl), passes, size()[0], size()[1]);
    let warning: Problem | null = null;
    for (const [at, pass] of passes.entries()) {
      const { program, guarded } = pass;
      const isKnown = program.checkedValues === values;
      const found = isKnown ? null : pipeline.withBufferClock(() => guarded.check(limits, probed[at]));
      if (found && isBlocking(found)) return locate(found, pass);
      program.checkedValues = found ? undefined : values;
      warning ??= found && locate(found, pass);
      if (buffers.frame < 0 && at < lastProbed) drawFirstFrame(at);
    }
    return frameMs() > limits.frameMs ? problem('hold', 'slow', null, (frameMs() / 1000).toFixed(1)) : warning;
  }

  async function isOverBudget(): Promise<boolean> {
    // Every draw is made before the first wait, as the shader may be gone after it.
    const answers = passes.map(async ({ program, guarded }, at) => {
      const isOver = await pipeline.withBufferClock(() => guarded.isOverBudget?.(probed[at]));
      if (isOver) program.checkedValues = undefined;
      return isOver;
    });
    return (await Promise.all(answers)).includes(true) || checkMemory() !== null;
  }

  return {
    pipeline,
    needsCheck: isBuffered || uploadBytes > 0 || passes.some(({ guarded }) => guarded.needsCheck),
    tune(next) {
      values = next;
      for (const { guarded } of passes) guarded.tune(values);
    },
    check: (limits) => checkMemory() ?? checkPasses(limits),
    cost: () => ({
      size: Math.max(...costs().map((cost) => cost.size)),
      frameMs: frameMs(),
      isUnguarded: costs().some((cost) => cost.isUnguarded),
    }),
    isOverBudget: isBuffered || passes.some(({ guarded }) => guarded.isOverBudget) ? isOverBudget : undefined,
  };
}

/** Compiles a backdrop or a screen. It compiles no pass, and loads no picture, that `options.cache` holds. */
export async function compileMultipass(
  stage: Stage,
  layer: 'backdrop' | 'screen',
  source: string,
  options: CompileOptions,
): Promise<Compilation<Compiled>> {
  if (source.length > MAX_SOURCE_CHARS) return { problems: [problem('error', 'size')] };
  const { cache = createSharedCache(), scale = () => 1 } = options;
  const plan = planPasses(layer, source);
  const found = [...plan.problems, ...missingExtensions(stage, plan)];
  if (found.some(isBlocking)) return { problems: found };

  const releases: (() => void)[] = [];
  const dispose = (): void => releases.splice(0).forEach((release) => void release());
  async function take<T extends object>(key: unknown[], make: () => T | Promise<T>): Promise<T> {
    const { value, release } = await cache.take(JSON.stringify(key), make);
    releases.push(release);
    return value;
  }

  async function openUploads({ channels }: PlannedPass): Promise<(UploadedChannel | null)[]> {
    const opening = channels.map(async (channel) => {
      if (!channel || DRAWN_SOURCES.includes(channel.source)) return null;
      const opened = await take(['channel', channel.source, channel.flip, channel.srgb], () =>
        openChannel(stage, channel),
      );
      if (!('kind' in opened)) return opened;
      found.push(plan.locate({ ...opened, line: channel.line }));
      return null;
    });
    return Promise.all(opening);
  }

  const compiling = plan.passes.map(async (pass) => {
    const [program, uploads] = await Promise.all([
      take(['pass', pass.name, pass.host, pass.source], () => compilePass(stage, pass, options)),
      openUploads(pass),
    ]);
    return { ...pass, program, uploads };
  });
  const results = await Promise.all(compiling);
  for (const pass of results) found.push(...pass.program.problems.map((one) => plan.locate(one, pass)));
  // What is wrong in Common is found once for each pass.
  const problems = [...new Map(found.map((one) => [JSON.stringify(one), one])).values()];
  const passes = results.flatMap((pass) => {
    const guarded = pass.program.compiled;
    return guarded ? { ...pass, guarded, material: guarded.material } : [];
  });
  if (passes.length < results.length || problems.some(isBlocking)) {
    dispose();
    return { problems };
  }

  // A buffer that is new needs its frame 0, so another set of them starts afresh.
  const buffers = await take(['buffers', options.run, passes.filter(hasBuffer).map(({ name }) => name)], createBuffers);
  const pipeline = createMultipass(
    stage,
    passes,
    buffers,
    await take(['view'], () => createChannelView(stage.renderer)),
  );
  releases.push(pipeline.dispose);
  const guarded = guardPasses(stage, plan, passes, pipeline, buffers, scale);
  return { compiled: { ...guarded, widgets: widgetsOf(source), dispose }, problems };
}
