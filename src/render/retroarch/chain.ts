import { type Input, inputOfSampler, outputOf, pictureOfSize } from '../../shader/retroarch/inputs.ts';
import type { Preset } from '../../shader/retroarch/preset.ts';
import { type Output, outputIndexOf, type Size } from '../../shader/retroarch/sizes.ts';
import type { PassProgram } from './programs.ts';
import { createStep, type Step } from './step.ts';
import { createSurface, type Sampled, type Surface, uploadPicture } from './textures.ts';

/** A preset's textures and draws, at one size and in one context. It changes GL's state behind Pixi's back. */
export interface Chain {
  /** One for each pass. */
  readonly steps: readonly Step[];
  /** Draws on the canvas. Earlier frames grow older only if `frame` is not the last one drawn. */
  draw(scene: WebGLTexture, frame: number): void;
  dispose(): void;
}

export interface ChainParts {
  preset: Preset;
  programs: readonly PassProgram[];
  resample: PassProgram;
  pictures: readonly ImageBitmap[];
  outputs: readonly Output[];
  viewport: Size;
}

const FRAMES_PER_SECOND = 60;

/** A sampler of no known name reads the pass's input, as texture unit 0 holds that in RetroArch. */
export function inputOf(name: string, preset: Preset, reader: number): Input {
  return inputOfSampler(name, preset, reader) ?? outputOf(reader - 1);
}

export function createChain(gl: WebGL2RenderingContext, parts: ChainParts): Chain {
  const { preset, programs, resample, outputs, viewport } = parts;
  const pictures = parts.pictures.map((picture, index) => uploadPicture(gl, picture, preset.textures[index].sampling));
  const surfaces = outputs.map((output) => Array.from({ length: output.frames }, () => createSurface(gl, output)));
  const [sources, lastFrames] = [surfaces[0], surfaces[programs.length]];
  const [width, height] = viewport;
  const constants = new Map<string, readonly number[]>([
    ['FrameDirection', [1]],
    ['FinalViewportSize', viewport],
    ['OriginalAspect', [width / height]],
    ['OriginalAspectRotated', [width / height]],
    ['OriginalFPS', [FRAMES_PER_SECOND]],
    ['FrameTimeDelta', [1e6 / FRAMES_PER_SECOND]],
  ]);

  const steps = programs.map((program, index) =>
    createStep(gl, program, {
      isFlipped: surfaces[index + 1].length === 0,
      sampler(name) {
        const input = inputOf(name, preset, index);
        if (input.kind === 'texture') return { frames: [pictures[input.index]], age: 0 };
        return { frames: surfaces[outputIndexOf(input)], age: input.age };
      },
      valueOf(name) {
        if (name === 'OutputSize' || name === 'jfso_resolution') return outputs[index + 1].size;
        const picture = pictureOfSize(name, preset, index);
        return picture ? outputs[outputIndexOf(picture)].size : constants.get(name);
      },
    }),
  );

  const resampling = (frames: readonly Sampled[], from: Size, to: Size): Step =>
    createStep(gl, resample, {
      isFlipped: true,
      sampler: () => ({ frames, age: 0 }),
      valueOf: (name) => (name === 'InputSize' ? from : to),
    });
  // Its texture is given at each draw.
  const scene = { ...sources[0] };
  const reduce = resampling([scene], viewport, outputs[0].size);
  const stretch = resampling(lastFrames, outputs[programs.length].size, viewport);
  let lastFrame: number | null = null;

  function drawOn(surface: Surface | undefined, step: Step): void {
    gl.bindFramebuffer(gl.FRAMEBUFFER, surface?.framebuffer ?? null);
    gl.viewport(0, 0, surface?.size[0] ?? width, surface?.size[1] ?? height);
    // A pass may discard pixels, or draw a smaller quad.
    if (step !== reduce && step !== stretch) gl.clear(gl.COLOR_BUFFER_BIT);
    step.draw();
    if (!surface?.sampling.isMipmapped) return;
    gl.bindTexture(gl.TEXTURE_2D, surface.texture);
    gl.generateMipmap(gl.TEXTURE_2D);
  }

  return {
    steps,
    draw(texture, frame) {
      scene.texture = texture;
      // At first, the scene is taken to have always been as it is.
      if (lastFrame === null) for (const older of sources.slice(1)) drawOn(older, reduce);
      else if (frame !== lastFrame) for (let i = 0; i < surfaces.length; i++) reuseOldest(surfaces[i]);
      lastFrame = frame;
      drawOn(sources[0], reduce);
      for (let i = 0; i < steps.length; i++) {
        steps[i].set('FrameCount', frame % (preset.passes[i].frameCountMod || Infinity));
        drawOn(surfaces[i + 1][0], steps[i]);
      }
      if (lastFrames.length > 0) drawOn(undefined, stretch);
    },
    dispose() {
      for (const step of [...steps, reduce, stretch]) step.dispose();
      for (const { framebuffer } of surfaces.flat()) gl.deleteFramebuffer(framebuffer);
      for (const { texture } of [...pictures, ...surfaces.flat()]) gl.deleteTexture(texture);
    },
  };
}

function reuseOldest(frames: Surface[]): void {
  const oldest = frames.length > 1 && frames.pop();
  if (oldest) frames.unshift(oldest);
}
