import { Geometry, type Shader, type TEXTURE_FORMATS, TextureSource, type WebGLRenderer } from 'pixi.js';
import { DATA_WIDTH } from '../data-texture.ts';
import { BLENDED, drawQuads, INDICES_PER_QUAD, QUAD_INDICES } from '../quads.ts';
import { STORE_NAMES, type StoreSink } from './stores.ts';

/** In the order of STORE_NAMES. */
const FORMATS: TEXTURE_FORMATS[] = [
  'r32float',
  'r32float',
  'r32sint',
  'r8uint',
  'r8uint',
  'r8uint',
  'r8uint',
  'r16uint',
];

/** Blocks as quads. The four vertices of one read the same texel of each store: instancing is far slower without a GPU. */
export interface StoreTextures extends StoreSink {
  readonly resources: Record<string, TextureSource>;
  /** Makes room for so many ids, and draws none until the next upload. */
  reset(ids: number): void;
  draw(shader: Shader): void;
  dispose(): void;
}

export function createStoreTextures(renderer: WebGLRenderer): StoreTextures {
  const { gl } = renderer;
  const textures = FORMATS.map(
    (format) =>
      new TextureSource({ format, width: DATA_WIDTH, scaleMode: 'nearest', alphaMode: 'no-premultiply-alpha' }),
  );
  const geometry = new Geometry({ attributes: {}, indexBuffer: new Uint32Array(INDICES_PER_QUAD) });
  let count = 0;

  return {
    resources: Object.fromEntries(STORE_NAMES.map((name, store) => [name, textures[store]])),
    reset(ids) {
      for (const texture of textures) texture.resize(DATA_WIDTH, Math.ceil(ids / DATA_WIDTH) || 1);
      count = 0;
    },
    upload(store, array, from, to) {
      // Pixi uploads only from an array that fills the texture. Binding anew makes its unit the active one.
      renderer.texture.unbind(textures[store]);
      renderer.texture.bind(textures[store], 0);
      const { format, type } = renderer.texture.getGlSource(textures[store]);
      const firstRow = Math.floor(from / DATA_WIDTH);
      const lastRow = Math.floor(to / DATA_WIDTH);
      const rest = to % DATA_WIDTH;
      if (lastRow > firstRow) {
        gl.texSubImage2D(
          gl.TEXTURE_2D,
          0,
          0,
          firstRow,
          DATA_WIDTH,
          lastRow - firstRow,
          format,
          type,
          array,
          firstRow * DATA_WIDTH,
        );
      }
      if (rest > 0) gl.texSubImage2D(gl.TEXTURE_2D, 0, 0, lastRow, rest, 1, format, type, array, to - rest);
    },
    setOrder(ids, wanted) {
      const { indexBuffer } = geometry;
      count = wanted;
      if (indexBuffer.data.length < count * INDICES_PER_QUAD)
        indexBuffer.data = new Uint32Array(ids.length * INDICES_PER_QUAD);
      const { data } = indexBuffer;
      for (let i = 0, at = 0; i < count; i++) {
        for (let corner = 0; corner < INDICES_PER_QUAD; corner++) data[at++] = ids[i] * 4 + QUAD_INDICES[corner];
      }
      indexBuffer.update(count * INDICES_PER_QUAD * data.BYTES_PER_ELEMENT);
    },
    draw: (shader) => drawQuads(renderer, geometry, shader, BLENDED, count),
    dispose() {
      geometry.destroy(true);
      for (const texture of textures) texture.destroy();
    },
  };
}
