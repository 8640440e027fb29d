import { stopAll } from '../input/listen.ts';
import { type PictureSource, setPictureSource } from '../render/channels/pictures.ts';
import { type LayerShader, layerShadersOf } from '../render/layer-shader.ts';
import { createStage } from '../render/stage.ts';
import { waitForGpu } from '../render/wait-for-gpu.ts';
import { LAYERS, type Layer } from '../shader/layers.ts';
import { type FailureLog, isBlocking, type Problem } from '../shader/problems.ts';
import type { Values } from '../shader/values.ts';
import type { Services } from './services.ts';

export const CLIP_HERTZ = 60;

/** What a clip shows. `draw` is called for each frame in turn, from 0. */
export interface ClipScene {
  draw(frame: number): void;
  stop(): void;
}

export interface ClipPlan {
  widthPx: number;
  heightPx: number;
  /** A layer that is left out has its default. */
  shaders: Partial<Record<Layer, { source: string; values: Values }>>;
  /** As Run anyway: no shader is held back for being large or slow. */
  isForced: boolean;
  /** What is known against each shader. A clip only reads it. */
  failures?: FailureLog;
  loadPicture: PictureSource;
  startScene(services: Services, host: HTMLElement): ClipScene;
}

/** Frames that are drawn one by one, on a stage and a clock of their own, however long each takes. */
export interface Clip {
  readonly canvas: HTMLCanvasElement;
  /** Returns once the frame is on the canvas. */
  draw(frame: number): void;
  stop(): void;
}

/** Why a clip cannot be drawn or encoded. */
export class ClipError extends Error {
  readonly reason: 'shader' | 'size' | 'context' | 'codec';
  readonly problems: { layer: Layer; problem: Problem }[];
  /** The names of those that the browser lacks. */
  readonly codecs: string;

  constructor(reason: ClipError['reason'], { problems = [], codecs = '' }: Partial<ClipError> = {}) {
    super(reason);
    this.reason = reason;
    this.problems = problems;
    this.codecs = codecs;
  }
}

/** Rejects with a ClipError. */
export async function openClip(services: Services, plan: ClipPlan): Promise<Clip> {
  const { widthPx, heightPx } = plan;
  const stage = createStage();
  if (!stage) throw new ClipError('context');
  stage.isClip = true;
  setPictureSource(stage, plan.loadPicture);
  const { gl, canvas } = stage;
  const stops = [
    stage.dispose,
    // A browser keeps few contexts alive, and would take the page's own to make room.
    () => gl.getExtension('WEBGL_lose_context')?.loseContext(),
  ];
  const stop = (): void => stopAll(...stops.splice(0))();

  async function load(shader: LayerShader, layer: Layer): Promise<ClipError['problems']> {
    const wanted = plan.shaders[layer];
    if (!wanted) return [];
    const failures = { get: (source: string) => plan.failures?.get(source), set() {}, isExempt: () => true };
    // It is given no frames, as all that it does in them is to stop a shader for being slow.
    const loader = shader.open({ add: () => () => {} }, failures, Infinity);
    stops.unshift(loader.stop);
    loader.tune(wanted.values);
    await loader.load(wanted.source, plan.isForced);
    return loader.state.value.problems.filter(isBlocking).map((problem) => ({ layer, problem }));
  }

  try {
    stage.resize(widthPx, heightPx);
    if (gl.drawingBufferWidth < widthPx || gl.drawingBufferHeight < heightPx) throw new ClipError('size');
    const problems: ClipError['problems'] = [];
    for (const layer of LAYERS) problems.push(...(await load(layerShadersOf(stage)[layer], layer)));
    if (gl.isContextLost()) throw new ClipError('context');
    if (problems.length > 0) throw new ClipError('shader', { problems });

    const scene = plan.startScene({ ...services, stage }, document.createElement('div'));
    stops.unshift(scene.stop);
    return {
      canvas,
      draw(frame) {
        stage.uniforms.uniforms.iFrame = frame;
        scene.draw(frame);
        waitForGpu(gl);
        if (gl.isContextLost()) throw new ClipError('context');
      },
      stop,
    };
  } catch (error) {
    stop();
    throw error;
  }
}
