import { Mesh, type Shader } from 'pixi.js';
import type { Layer } from '../../shader/prepare.ts';
import type { Stage } from '../stage.ts';
import { waitForGpu } from '../wait-for-gpu.ts';
import { layerOf } from './compile.ts';

/**
 * The milliseconds from asking for `draws` draws of one layer, as it stands, until the GPU has done them.
 * It scribbles on the canvas, so call it before a frame is drawn.
 */
export function timeDraws(stage: Stage, layer: Layer, shader: Shader, draws: number): number {
  const { geometry, state, visible } = layerOf(stage, layer).mesh;
  const mesh = new Mesh({ geometry, state, shader });
  waitForGpu(stage.gl);
  const startMs = performance.now();
  for (let i = 0; visible && i < draws; i++) stage.renderer.render({ container: mesh, clear: false });
  waitForGpu(stage.gl);
  const elapsedMs = performance.now() - startMs;
  mesh.destroy();
  return elapsedMs;
}
