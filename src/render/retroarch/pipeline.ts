import resampleSource from '../../../shaders/stage/retroarch-resample.glsl?raw';
import { MAX_GPU_MEGABYTES } from '../../shader/limits.ts';
import { inputOfSampler } from '../../shader/retroarch/inputs.ts';
import type { Preset } from '../../shader/retroarch/preset.ts';
import {
  bytesOf,
  DEFAULT_SOURCE_LINES,
  type Output,
  outputsOf,
  type Size,
  SOURCE_LINES,
} from '../../shader/retroarch/sizes.ts';
import { programName, translateOwn } from '../../shader/retroarch/translate.ts';
import { type Gpu, gpuOf } from '../channels/gpu.ts';
import type { Pipeline } from '../pipeline.ts';
import { OPAQUE } from '../quads.ts';
import type { Stage } from '../stage.ts';
import { type Chain, createChain } from './chain.ts';
import { type KeptProgram, keepProgram } from './programs.ts';

export interface RetroArchPipeline extends Pipeline {
  /** Sets a parameter in every pass that reads it. */
  tune(id: string, value: number): void;
  /** Sets one of the guard's uniforms in one pass. */
  tunePass(index: number, name: string, value: number): void;
  /** What it would keep on a screen of this size, and the bytes that all of that and its pictures take. */
  measure(viewport: Size): { outputs: Output[]; bytes: number };
  /** Lends its chain at that size, and leaves Pixi's state sound after. It does nothing beyond the limits. */
  withChain(viewport: Size, use: (chain: Chain) => void): void;
  dispose(): void;
}

export function createResampler(gl: WebGL2RenderingContext): KeptProgram {
  return keepProgram(gl, translateOwn(resampleSource));
}

export function createRetroArchPipeline(
  { gl, renderer, uniforms }: Stage,
  preset: Preset,
  programs: readonly KeptProgram[],
  resampler: KeptProgram,
  pictures: readonly ImageBitmap[],
): RetroArchPipeline {
  const read = programs.map((program) => program.get().uniforms);
  const inputs = read.flatMap((list, reader) =>
    list.flatMap(({ name, type }) => (type === gl.SAMPLER_2D ? inputOfSampler(name, preset, reader) : [])),
  );
  const countsFrames = read.flat().some(({ name }) => name === 'FrameCount');
  const pictureBytes = pictures.reduce((sum, { width, height }) => sum + width * height * 4, 0);
  const maxSidePx: number = gl.getParameter(gl.MAX_TEXTURE_SIZE);
  const values = new Map([[SOURCE_LINES, DEFAULT_SOURCE_LINES]]);
  const passValues = programs.map(() => new Map<string, number>());
  let built: { chain: Chain | null; gpu: Gpu; viewport: Size } | null = null;
  let isRetuned = false;
  let seenFrame = Number.NaN;
  const clock = { seconds: Number.NaN, frame: 0 };

  /** With reduced motion `iFrame` goes on while `iTime` stands, and then nothing may flicker. */
  function frameCount(): number {
    const { iTime, iFrame } = uniforms.uniforms;
    if (iTime !== clock.seconds) clock.frame = iFrame;
    clock.seconds = iTime;
    return clock.frame;
  }

  function measure(viewport: Size): { outputs: Output[]; bytes: number } {
    const outputs = outputsOf(preset, inputs, values.get(SOURCE_LINES) ?? 0, viewport);
    return { outputs, bytes: outputs.reduce((sum, output) => sum + bytesOf(output), pictureBytes) };
  }

  function restart(): void {
    if (built?.gpu === gpuOf(gl)) built.chain?.dispose();
    built = null;
  }

  /** Pixi skips a call that it takes to change nothing, so it must forget what it last bound. */
  function resetPixi(): void {
    renderer.shader.resetState();
    renderer.geometry.resetState();
    renderer.buffer.resetState();
    renderer.texture.resetState();
  }

  function chainAt(widthPx: number, heightPx: number): Chain | null {
    const gpu = gpuOf(gl);
    renderer.state.set(OPAQUE);
    if (built?.gpu === gpu && built.viewport[0] === widthPx && built.viewport[1] === heightPx) return built.chain;
    restart();
    resetPixi();
    const viewport: Size = [widthPx, heightPx];
    const { outputs, bytes } = measure(viewport);
    const fits = bytes <= MAX_GPU_MEGABYTES * 2 ** 20 && outputs.every(({ size }) => Math.max(...size) <= maxSidePx);
    const linked = { programs: programs.map((program) => program.get()), resample: resampler.get() };
    const chain = fits ? createChain(gl, { preset, ...linked, pictures, outputs, viewport }) : null;
    for (const [id, value] of values) for (const step of chain?.steps ?? []) step.set(programName(id), value);
    for (const [index, step] of chain?.steps.entries() ?? [])
      passValues[index].forEach((value, name) => void step.set(name, value));
    built = { chain, gpu, viewport };
    return chain;
  }

  return {
    hasFeedback: inputs.some((input) => input.kind !== 'texture' && input.age > 0),
    measure,
    restart,
    dispose: restart,
    tune(id, value) {
      if (values.get(id) === value) return;
      values.set(id, value);
      isRetuned = true;
      if (id === SOURCE_LINES) restart();
      for (const step of built?.chain?.steps ?? []) step.set(programName(id), value);
    },
    tunePass(index, name, value) {
      passValues[index].set(name, value);
      built?.chain?.steps[index].set(name, value);
    },
    hasMoved() {
      const last = seenFrame;
      seenFrame = frameCount();
      return countsFrames && last !== seenFrame;
    },
    isRetuned() {
      const was = isRetuned;
      isRetuned = false;
      return was;
    },
    withChain([widthPx, heightPx], use) {
      const chain = chainAt(widthPx, heightPx);
      if (chain) use(chain);
      resetPixi();
    },
    step({ widthPx, heightPx, scene, isNext }) {
      const texture = scene && renderer.texture.getGlSource(scene).texture;
      if (texture) chainAt(widthPx, heightPx)?.step(texture, frameCount(), isNext);
      resetPixi();
    },
    draw() {
      renderer.state.set(OPAQUE);
      built?.chain?.draw();
      resetPixi();
    },
  };
}
