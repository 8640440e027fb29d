import { WORDS_PER_TEXEL } from '../../../render/data-texture.ts';
import { ticksOf } from '../../../render/uniforms.ts';
import { readPixels } from '../measure/pixels.ts';
import { HEIGHT_PX, WIDTH_PX } from '../plan.ts';
import { type BenchScene, SETTLED_AT_MS } from '../scenes/scene.ts';
import type { BakedAtlas, Tile } from './baked-atlas.ts';
import type { BlockShader } from './block-shader.ts';
import { createInstancedMesh } from './instanced.ts';
import { openPixi } from './pixi.ts';

export interface Baker {
  readonly context: WebGL2RenderingContext;
  bake(scene: BenchScene): BakedAtlas;
  dispose(): void;
}

/** Cuts away the empty border, as a texture packer would. A halo that a neighbour covers then costs nothing. */
function trimmed(texels: Uint32Array, xPx: number, yPx: number, sizePx: number, marginPx: number): Tile {
  const middle = sizePx >> 1;
  let [left, top, right, bottom] = [middle, middle, middle, middle];
  for (let y = 0; y < sizePx; y++) {
    for (let x = 0; x < sizePx; x++) {
      if (texels[(yPx + y) * WIDTH_PX + xPx + x] === 0) continue;
      left = Math.min(left, x);
      right = Math.max(right, x);
      top = Math.min(top, y);
      bottom = Math.max(bottom, y);
    }
  }
  const size = { widthPx: right - left + 1, heightPx: bottom - top + 1 };
  return { xPx: xPx + left, yPx: yPx + top, ...size, leftPx: left - marginPx, topPx: top - marginPx };
}

export async function openBaker(shader: BlockShader): Promise<Baker> {
  const pixi = await openPixi(true);
  const mesh = createInstancedMesh(pixi, shader);

  /** `cornerOf` gives a block's column and row. */
  function drawSheet(looks: number[], cornerOf: (index: number) => number[]): Uint8Array {
    const words = new Uint32Array(looks.length * WORDS_PER_TEXEL);
    const floats = new Float32Array(words.buffer);
    looks.forEach((look, index) => {
      floats.set(cornerOf(index), index * WORDS_PER_TEXEL);
      words.set([ticksOf(SETTLED_AT_MS), look], index * WORDS_PER_TEXEL + 2);
    });
    mesh.upload(words, looks.length);
    mesh.draw(0);
    return readPixels(pixi.context);
  }

  return {
    context: pixi.context,
    bake(scene) {
      const { cellPx } = scene.places[0];
      const looks = [...scene.looks()];
      const marginPx = Math.ceil(shader.pragmas.halo * cellPx);
      const sizePx = cellPx + 2 * marginPx;
      const across = Math.floor(WIDTH_PX / sizePx);
      const perSheet = across * Math.floor(HEIGHT_PX / sizePx);
      const xOf = (index: number): number => (index % across) * sizePx;
      const yOf = (index: number): number => Math.floor(index / across) * sizePx;
      const heightPx = yOf(looks.length - 1) + sizePx;
      const pixels = new Uint8Array(WIDTH_PX * heightPx * 4);

      mesh.place([{ xPx: marginPx, yPx: marginPx, cellPx }]);
      for (let first = 0; first < looks.length; first += perSheet) {
        const sheet = drawSheet(looks.slice(first, first + perSheet), (i) => [xOf(i) / cellPx, yOf(i) / cellPx]);
        const start = yOf(first) * WIDTH_PX * 4;
        pixels.set(sheet.subarray(0, pixels.length - start), start);
      }
      const texels = new Uint32Array(pixels.buffer);
      const tiles = new Map(looks.map((look, i) => [look, trimmed(texels, xOf(i), yOf(i), sizePx, marginPx)]));
      return { pixels, widthPx: WIDTH_PX, heightPx, cellPx, tiles };
    },
    dispose() {
      mesh.dispose();
      pixi.dispose();
    },
  };
}
