import { DEFAULT_LIMITS } from '../../shader/limits.ts';
import { isBlocking, problem } from '../../shader/problems.ts';
import { inSection, linkPass, readScreen } from '../../shader/retroarch/check.ts';
import { pictureIdOf } from '../../shader/sections.ts';
import { tunedValue, type Values } from '../../shader/values.ts';
import { gpuOf } from '../channels/gpu.ts';
import { loadPicture } from '../channels/pictures.ts';
import { createSharedCache } from '../multipass/shared-cache.ts';
import type { Compiled, CompileOptions } from '../programs/compiled.ts';
import type { Compilation } from '../programs/fallback.ts';
import { linkProgram } from '../programs/link.ts';
import type { Stage } from '../stage.ts';
import { guardChain } from './guard.ts';
import { createResampler, createRetroArchPipeline } from './pipeline.ts';
import { keepProgram } from './programs.ts';

async function compilePass({ gl }: Stage, code: string, maxSize: number) {
  const { linked, problems } = await linkPass((text) => linkProgram(gl, text), code, maxSize);
  const pass = linked && { ...linked.translated, program: keepProgram(gl, linked.translated, linked.link.program) };
  return { pass, problems, dispose: () => pass?.program.dispose() };
}

async function openPicture(stage: Stage, file: string) {
  const picture = await loadPicture(stage, pictureIdOf(file) ?? file, false);
  return { picture, dispose: () => 'close' in picture && picture.close() };
}

/** Compiles a RetroArch screen. It compiles no pass, and loads no picture, that `options.cache` holds. */
export async function compileRetroArch(
  stage: Stage,
  source: string,
  options: CompileOptions,
): Promise<Compilation<Compiled>> {
  const { gl } = stage;
  const { cache = createSharedCache(), maxSize = DEFAULT_LIMITS.size } = options;
  const { screen, problems } = readScreen(source);
  if (!screen || gl.isContextLost()) return { problems };
  const { preset, presetSection, shaders, widgets } = screen;
  if (preset.passes.some(({ format }) => format === 'float') && !gpuOf(gl).drawsFloats) {
    return { problems: [problem('error', 'extension', null, 'EXT_color_buffer_float')] };
  }

  const releases: (() => void)[] = [];
  const dispose = (): void => releases.splice(0).forEach((release) => void release());
  async function take<T extends object>(key: string, make: () => T | Promise<T>): Promise<T> {
    const { value, release } = await cache.take(`retroarch ${key}`, make);
    releases.push(release);
    return value;
  }

  const [compiled, opened, resampler] = await Promise.all([
    Promise.all(shaders.map(({ code }) => take(`pass ${code}`, () => compilePass(stage, code, maxSize)))),
    Promise.all(preset.textures.map(({ file }) => take(`picture ${file.value}`, () => openPicture(stage, file.value)))),
    take('resampler', () => createResampler(gl)),
  ]);
  for (const section of new Set(shaders)) {
    problems.push(...compiled[shaders.indexOf(section)].problems.map((found) => inSection(found, section)));
  }
  for (const [at, { picture }] of opened.entries()) {
    const { name, file } = preset.textures[at];
    if ('kind' in picture) problems.push(inSection({ ...picture, line: file.line, detail: name }, presetSection));
  }
  const passes = compiled.flatMap(({ pass }) => pass ?? []);
  if (passes.length < shaders.length || problems.some(isBlocking) || gl.isContextLost()) {
    dispose();
    return { problems };
  }

  const pictures = opened.flatMap(({ picture }) => ('kind' in picture ? [] : picture));
  const programs = passes.map(({ program }) => program);
  const pipeline = createRetroArchPipeline(stage, preset, programs, resampler, pictures);
  const guard = guardChain(stage, screen, passes, pipeline, options);
  releases.push(guard.dispose, pipeline.dispose);
  function tune(values: Values): void {
    for (const widget of widgets) pipeline.tune(widget.id, Number(tunedValue(widget, values)));
  }
  tune({});
  return { compiled: { ...guard, pipeline, widgets, tune, dispose }, problems };
}
