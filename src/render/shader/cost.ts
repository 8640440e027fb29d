import { Mesh, type Shader } from 'pixi.js';
import type { Stage } from '../stage.ts';
import { layerOf } from './compile.ts';
import type { Layer } from './prepare.ts';

const PIXEL = new Uint8Array(4);

/** `gl.finish()` does not wait in Chromium. Reading a pixel does. */
export function waitForGpu({ gl }: Stage): void {
  gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, PIXEL);
}

/**
 * The milliseconds from asking for `draws` draws of one layer, as it stands, until the GPU has done them.
 * It scribbles on the canvas, so call it before a frame is drawn.
 */
export function timeDraws(stage: Stage, layer: Layer, shader: Shader, draws: number): number {
  const { geometry, state, visible } = layerOf(stage, layer).mesh;
  const mesh = new Mesh({ geometry, state, shader });
  waitForGpu(stage);
  const startMs = performance.now();
  for (let i = 0; visible && i < draws; i++) stage.renderer.render({ container: mesh, clear: false });
  waitForGpu(stage);
  const elapsedMs = performance.now() - startMs;
  mesh.destroy();
  return elapsedMs;
}
