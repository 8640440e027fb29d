import type { BenchScene } from '../scenes/scene.ts';
import type { BakedAtlas } from './baked-atlas.ts';
import type { BlockShader } from './block-shader.ts';
import type { CanvasOptions } from './canvas.ts';

/** A WebGPU canvas can be read only in the task that drew on it, so that contender draws on a texture instead. */
export interface WebGpuTarget {
  readonly adapter: GPUAdapterInfo;
  readonly device: GPUDevice;
  /** `rgba8unorm`. */
  readonly canvas: GPUTexture;
}

export type Context = WebGL2RenderingContext | CanvasRenderingContext2D | WebGpuTarget;

/** A scene that a contender has taken up. */
export interface Showing {
  /** Brings the canvas up to date with the entities. False if nothing had to be drawn, which only `changes: 'some'` allows. */
  draw(): boolean;
  stop(): void;
}

/** One way to draw blocks, on a canvas of its own that is never put on the page. */
export interface Contender {
  readonly context: Context;
  show(scene: BenchScene, atlas: BakedAtlas): Showing;
  /** Frees its context too. */
  dispose(): void;
}

export type OpenContender = (shader: BlockShader, canvas: CanvasOptions) => Promise<Contender>;
