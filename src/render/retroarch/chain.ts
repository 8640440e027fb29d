import { inputOfSampler, pictureOfSize } from '../../shader/retroarch/inputs.ts';
import type { Preset } from '../../shader/retroarch/preset.ts';
import { type Output, outputIndexOf, type Size } from '../../shader/retroarch/sizes.ts';
import type { PassProgram } from './programs.ts';
import { createStep, type Step } from './step.ts';
import { createSurface, type Sampled, type Surface, uploadPicture } from './textures.ts';

/** A preset's textures and draws, at one size and in one context. It changes GL's state behind Pixi's back. */
export interface Chain {
  /** One for each pass. */
  readonly steps: readonly Step[];
  /** Draws all that is off screen. Earlier frames grow older only if `isNext`. */
  step(scene: WebGLTexture, frame: number, isNext: boolean): void;
  /** Draws the last pass on what is bound. */
  draw(): void;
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
        const input = inputOfSampler(name, preset, index);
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
  let isFresh = true;

  function drawOn({ framebuffer, texture, size, sampling }: Surface, step: Step): void {
    gl.bindFramebuffer(gl.FRAMEBUFFER, framebuffer);
    gl.viewport(0, 0, size[0], size[1]);
    // A pass may discard pixels, or draw a smaller quad.
    if (step !== reduce) gl.clear(gl.COLOR_BUFFER_BIT);
    step.draw();
    if (!sampling.isMipmapped) return;
    gl.bindTexture(gl.TEXTURE_2D, texture);
    gl.generateMipmap(gl.TEXTURE_2D);
  }

  return {
    steps,
    step(texture, frame, isNext) {
      scene.texture = texture;
      // At first, the scene is taken to have always been as it is.
      if (isFresh) for (const older of sources.slice(1)) drawOn(older, reduce);
      else if (isNext) for (let i = 0; i < surfaces.length; i++) reuseOldest(surfaces[i]);
      isFresh = false;
      drawOn(sources[0], reduce);
      for (let i = 0; i < steps.length; i++) {
        steps[i].set('FrameCount', frame % (preset.passes[i].frameCountMod || Infinity));
        if (surfaces[i + 1].length > 0) drawOn(surfaces[i + 1][0], steps[i]);
      }
    },
    draw() {
      if (lastFrames.length > 0) return stretch.draw();
      gl.clear(gl.COLOR_BUFFER_BIT);
      steps[steps.length - 1].draw();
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
