import { Geometry, type Shader, State, type WebGLRenderer } from 'pixi.js';

export const INDICES_PER_QUAD = 6;
export const QUAD_INDICES = [0, 1, 2, 2, 1, 3];

/** Premultiplied alpha. */
export const BLENDED = State.for2d();
export const OPAQUE = Object.assign(State.for2d(), { blend: false });

/** Up to a fixed number of quads, in one draw call. They have no attributes: see shaders/stage/quad.glsl. */
export interface Quads {
  draw(shader: Shader, state: State, count?: number): void;
  dispose(): void;
}

export function indicesOf(quads: number): Uint32Array {
  const indices = new Uint32Array(quads * INDICES_PER_QUAD);
  for (let i = 0; i < indices.length; i++) {
    indices[i] = Math.floor(i / INDICES_PER_QUAD) * 4 + QUAD_INDICES[i % INDICES_PER_QUAD];
  }
  return indices;
}

export function drawQuads(
  renderer: WebGLRenderer,
  geometry: Geometry,
  shader: Shader,
  state: State,
  count: number,
): void {
  if (count === 0) return;
  renderer.shader.bind(shader, false);
  renderer.geometry.bind(geometry, shader.glProgram);
  // Pixi makes garbage whenever it turns blending off, so it is not told.
  const { gl } = renderer;
  renderer.state.set(state === OPAQUE ? BLENDED : state);
  if (state === OPAQUE) gl.disable(gl.BLEND);
  renderer.geometry.draw(undefined, count * INDICES_PER_QUAD);
  if (state === OPAQUE) gl.enable(gl.BLEND);
}

export function createQuads(renderer: WebGLRenderer, capacity = 1): Quads {
  const geometry = new Geometry({ attributes: {}, indexBuffer: indicesOf(capacity) });
  return {
    draw: (shader, state, count = capacity) => drawQuads(renderer, geometry, shader, state, count),
    dispose: () => geometry.destroy(true),
  };
}
