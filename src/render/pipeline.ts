import type { TextureSource, WebGLRenderer } from 'pixi.js';
import type { PassName } from '../shader/sections.ts';
import type { Pass } from './pass.ts';
import { type Inputs, trackInputs } from './programs/inputs.ts';
import type { Material } from './programs/material.ts';
import { BLENDED, OPAQUE, type Quads } from './quads.ts';
import type { StageUniforms } from './uniforms.ts';

/** One picture of a layer. The stage's uniforms are those of its moment, and `iResolution` is its size. */
export interface PipelineFrame {
  widthPx: number;
  heightPx: number;
  /** The picture so far, as large as the canvas, bottom row first. Null for a backdrop. */
  scene: TextureSource | null;
  /** False if the clocks have not moved: the last frame is then drawn again, from the same earlier ones. */
  isNext: boolean;
}

/** What a backdrop or a screen draws: any passes off screen, then one on the layer's output. */
export interface Pipeline {
  /** Whether it reads its earlier frames, and so changes whenever the clocks move. */
  readonly hasFeedback: boolean;
  /** Whether an input that changes from frame to frame differs from the last call. The scene does not count. */
  hasMoved(): boolean;
  /** Whether any other does, such as a tuned value. */
  isRetuned(): boolean;
  /** Draws the passes off screen. The scissor test is off, and it may leave any framebuffer bound. */
  step(frame: PipelineFrame): void;
  /** Draws the last pass on what is bound, through the scissor. It may be called many times after one step. */
  draw(mustBlend: boolean): void;
  /** Forgets its earlier frames. */
  restart(): void;
  /** Has `draw` show a buffer in the place of the last pass. Null ends that. */
  showPass?(name: PassName | null): void;
  /** What a channel of a pass holds now, top row first, or null if nothing. It waits for the GPU. */
  thumbnail?(pass: PassName, channel: number, sidePx: number): ImageData | null;
}

/** A layer that a pipeline draws. Only layer-shader.ts calls these. */
export interface PipelinePass extends Pass {
  /** Null is the layer's default. */
  use(pipeline: Pipeline | null): void;
  /** What the layer draws with when it has no pipeline, if anything. */
  readonly defaultPipeline: Pipeline | null;
  /** Shades it on this share of the canvas's width and height, at most 1. */
  setScale(scale: number): void;
  /** The share that it is shaded on now, whatever sets it. */
  scale(): number;
}

/** A pipeline of one pass, which reads no texture. */
export function pipelineOf(
  renderer: WebGLRenderer,
  uniforms: StageUniforms,
  material: Material,
  quad: Quads,
): Pipeline {
  let inputs: Inputs | undefined;
  // Asking links the program, which a page that never draws it can do without.
  function tracked(): Inputs {
    inputs ??= trackInputs(renderer, material, uniforms);
    return inputs;
  }
  return {
    hasFeedback: false,
    hasMoved: () => tracked().hasMoved(),
    isRetuned: () => tracked().isRetuned(),
    step() {},
    draw: (mustBlend) => quad.draw(material.shader, mustBlend ? BLENDED : OPAQUE),
    restart() {},
  };
}

/** The clocks at each pipeline's last step. */
const lastSteps = new WeakMap<Pipeline, PipelineFrame & { frame: number; seconds: number }>();

/** With reduced motion, `iFrame` goes on while `iTime` stands. A backdrop then stands too, but a screen must follow the game. */
function haveClocksMoved(pipeline: Pipeline, { uniforms }: StageUniforms): boolean {
  const last = lastSteps.get(pipeline);
  return !last || (last.frame !== uniforms.iFrame && (last.seconds !== uniforms.iTime || last.scene !== null));
}

/** Whether its next picture would differ from the last through an input that changes from frame to frame. */
export function isMoving(pipeline: Pipeline, uniforms: StageUniforms): boolean {
  return pipeline.hasMoved() || (pipeline.hasFeedback && haveClocksMoved(pipeline, uniforms));
}

/** At the size in `iResolution`. However often it is called, it advances once for each move of the clocks. */
export function stepPipeline(pipeline: Pipeline, shared: StageUniforms, scene: TextureSource | null): void {
  const { iFrame, iTime, iResolution } = shared.uniforms;
  const isNext = haveClocksMoved(pipeline, shared);
  const step = lastSteps.get(pipeline) ?? { widthPx: 0, heightPx: 0, scene, isNext, frame: 0, seconds: 0 };
  if (iFrame < step.frame) pipeline.restart();
  step.widthPx = iResolution[0];
  step.heightPx = iResolution[1];
  step.isNext = isNext;
  step.frame = iFrame;
  step.seconds = iTime;
  lastSteps.set(pipeline, step);
  pipeline.step(step);
}

/** Has `to` continue where `from` is, so that an edit at a stopped clock advances nothing. */
export function continueSteps(from: Pipeline, to: Pipeline): void {
  const last = lastSteps.get(from);
  if (last && !lastSteps.has(to)) lastSteps.set(to, { ...last });
}
