import { UniformGroup, type WebGLRenderer } from 'pixi.js';
import fragment from '../../../shaders/stage/well.frag?raw';
import vertex from '../../../shaders/stage/well.vert?raw';
import { assembleProgram } from '../../shader/assemble.ts';
import type { Place } from '../block-data.ts';
import type { Pass } from '../pass.ts';
import { createShader, freeShader } from '../programs/program.ts';
import { createQuads } from '../quads.ts';
import { MAX_WELLS, type StageUniforms } from '../uniforms.ts';

/** Each well's glass, grid and frame. */
export interface WellsPass extends Pass {
  show(places: readonly Place[]): void;
  /** Each 0 to 1: the frame reddens with `danger`, and glows with `surge`. */
  setLight(well: number, danger: number, surge: number): void;
}

export function createWellsPass(renderer: WebGLRenderer, uniforms: StageUniforms, onChange: () => void): WellsPass {
  const lights = new Float32Array(MAX_WELLS * 2);
  const own = new UniformGroup({ lights: { type: 'vec2<f32>', size: MAX_WELLS, value: lights } });
  const shader = createShader(assembleProgram(vertex, fragment), { uniforms, own });
  const quads = createQuads(shader, MAX_WELLS);
  return {
    name: 'wells',
    inputs: [],
    output: 'scene',
    isScenery: true,
    view: quads.mesh,
    show(places) {
      uniforms.uniforms.jfso_wells.set(places.flatMap(({ xPx, yPx, cellPx }) => [xPx, yPx, cellPx]));
      lights.fill(0);
      quads.setCount(places.length);
      onChange();
    },
    setLight(well, danger, surge) {
      lights[well * 2] = danger;
      lights[well * 2 + 1] = surge;
    },
    dispose() {
      quads.dispose();
      freeShader(renderer, shader);
    },
  };
}
