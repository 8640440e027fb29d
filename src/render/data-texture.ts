import { BufferImageSource } from 'pixi.js';

/** As TEXTURE_WIDTH_BITS in shaders/stage/quad.glsl. */
export const DATA_WIDTH = 2048;
export const WORDS_PER_TEXEL = 4;

/** A growing list of texels that a vertex stage reads. `floats` and `ints` are views of the same words. */
export interface DataTexture {
  readonly source: BufferImageSource;
  floats: Float32Array;
  ints: Uint32Array;
  /** Makes room, keeping what is there. The views are new afterwards. */
  reserve(texels: number): void;
  upload(fromTexel: number, toTexel: number): void;
}

export function createDataTexture(sampledAs: 'floats' | 'ints'): DataTexture {
  const ints = new Uint32Array(DATA_WIDTH * WORDS_PER_TEXEL);
  const views = { ints, floats: new Float32Array(ints.buffer) };
  const source = new BufferImageSource({
    resource: views[sampledAs],
    width: DATA_WIDTH,
    height: 1,
    scaleMode: 'nearest',
    alphaMode: 'no-premultiply-alpha',
  });

  const data: DataTexture = {
    source,
    ...views,
    reserve(texels) {
      if (texels <= DATA_WIDTH * source.height) return;
      const height = Math.max(Math.ceil(texels / DATA_WIDTH), Math.ceil(source.height * 1.5));
      const grown = new Uint32Array(DATA_WIDTH * height * WORDS_PER_TEXEL);
      grown.set(data.ints);
      data.ints = grown;
      data.floats = new Float32Array(grown.buffer);
      source.resource = data[sampledAs];
      source.resize(DATA_WIDTH, height);
      source.update();
    },
    upload(fromTexel, toTexel) {
      if (toTexel > fromTexel) source.update(fromTexel, toTexel);
    },
  };
  return data;
}
