import { type Geometry, type Mesh, type Shader, UniformGroup, type WebGLRenderer } from 'pixi.js';
import fragment from '../../shaders/stage/well.frag?raw';
import vertex from '../../shaders/stage/well.vert?raw';
import { assembleProgram } from '../shader/assemble.ts';
import type { Place } from './block-data.ts';
import { createShader, freeShader } from './programs/program.ts';
import { createQuads } from './quads.ts';
import type { StageUniforms } from './uniforms.ts';

/** The well's glass, grid and frame. */
export interface Well {
  readonly mesh: Mesh<Geometry, Shader>;
  /** Each 0 to 1: the frame reddens with `danger`, and glows with `surge`. */
  readonly light: { danger: number; surge: number };
  /** Null hides it. */
  moveTo(place: Place | null): void;
  dispose(): void;
}

export function createWell(renderer: WebGLRenderer, uniforms: StageUniforms, onChange: () => void): Well {
  const own = new UniformGroup({
    place: { type: 'vec3<f32>', value: new Float32Array(3) },
    danger: { type: 'f32', value: 0 },
    surge: { type: 'f32', value: 0 },
  });
  const shader = createShader(assembleProgram(vertex, fragment), { uniforms, own });
  const quads = createQuads(shader, 1);
  return {
    mesh: quads.mesh,
    light: own.uniforms,
    moveTo(place) {
      if (place) own.uniforms.place.set([place.xPx, place.yPx, place.cellPx]);
      quads.setCount(place ? 1 : 0);
      onChange();
    },
    dispose() {
      quads.dispose();
      freeShader(renderer, shader);
    },
  };
}
