import { Geometry, Mesh, type Shader } from 'pixi.js';

const INDICES_PER_QUAD = 6;
const QUAD_INDICES = [0, 1, 2, 2, 1, 3];

/** Any number of quads, or of points, in one draw call. They have no attributes: see shaders/stage/quad.glsl. */
export interface Quads {
  readonly mesh: Mesh<Geometry, Shader>;
  setCount(count: number): void;
  dispose(): void;
}

export function indicesOf(quads: number): Uint32Array {
  const indices = new Uint32Array(quads * INDICES_PER_QUAD);
  for (let i = 0; i < indices.length; i++) {
    indices[i] = Math.floor(i / INDICES_PER_QUAD) * 4 + QUAD_INDICES[i % INDICES_PER_QUAD];
  }
  return indices;
}

function drawable(geometry: Geometry, shader: Shader, resize: (count: number) => void): Quads {
  const mesh = new Mesh({ geometry, shader });
  mesh.visible = false;
  return {
    mesh,
    setCount(count) {
      resize(count);
      mesh.visible = count > 0;
    },
    dispose() {
      mesh.destroy();
      geometry.destroy(true);
    },
  };
}

/** A point has one vertex, whose id is its number. */
export function createPoints(shader: Shader): Quads {
  const geometry = new Geometry({ attributes: {}, topology: 'point-list' });
  // Pixi would take the count from an attribute.
  return drawable(geometry, shader, (value) =>
    Object.defineProperty(geometry, 'vertexCount', { value, writable: true }),
  );
}

export function createQuads(shader: Shader, firstCapacity: number): Quads {
  let capacity = firstCapacity;
  const geometry = new Geometry({ attributes: {}, indexBuffer: indicesOf(capacity) });
  return drawable(geometry, shader, (count) => {
    if (count > capacity) {
      capacity = Math.max(count, Math.ceil(capacity * 1.5));
      geometry.indexBuffer.data = indicesOf(capacity);
    }
    geometry.indexCount = count * INDICES_PER_QUAD;
  });
}
