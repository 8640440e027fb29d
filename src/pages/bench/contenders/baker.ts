import { WORDS_PER_TEXEL } from '../../../render/data-texture.ts';
import { ticksOf } from '../../../render/uniforms.ts';
import { readPixels } from '../measure/pixels.ts';
import { type BenchScene, IN_PREVIEW, SETTLED_AT_MS } from '../scenes/scene.ts';
import type { BakedAtlas } from './baked-atlas.ts';
import type { BlockShader } from './block-shader.ts';
import { createInstancedMesh } from './instanced.ts';
import { cutOut, type LookPicture, packAtlas } from './pack-atlas.ts';
import { openPixi } from './pixi.ts';

export interface Baker {
  readonly context: WebGL2RenderingContext;
  bake(scene: BenchScene): BakedAtlas;
  dispose(): void;
}

/** Holds the largest cell with the widest halo. */
const SHEET = { widthPx: 1280, heightPx: 1280 };

export async function openBaker(shader: BlockShader): Promise<Baker> {
  const pixi = await openPixi(SHEET, { alpha: true });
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

  function bakeAtSize(looks: number[], cellPx: number, pictures: Map<number, LookPicture>): void {
    const marginPx = Math.ceil(shader.pragmas.halo * cellPx);
    const sizePx = cellPx + 2 * marginPx;
    const across = Math.floor(SHEET.widthPx / sizePx);
    const perSheet = across * Math.floor(SHEET.heightPx / sizePx);
    const xOf = (index: number): number => (index % across) * sizePx;
    const yOf = (index: number): number => Math.floor(index / across) * sizePx;

    mesh.place([{ xPx: marginPx, yPx: marginPx, cellPx }]);
    for (let first = 0; first < looks.length; first += perSheet) {
      const some = looks.slice(first, first + perSheet);
      const plain = some.map((look) => look & ~IN_PREVIEW);
      const sheet = new Uint32Array(drawSheet(plain, (i) => [xOf(i) / cellPx, yOf(i) / cellPx]).buffer);
      for (const [i, look] of some.entries())
        pictures.set(look, cutOut(sheet, SHEET.widthPx, yOf(i) * SHEET.widthPx + xOf(i), cellPx, marginPx));
    }
  }

  return {
    context: pixi.context,
    bake({ looks, places }) {
      const all = [...looks()];
      const inPreviews = all.filter((look) => look & IN_PREVIEW);
      const pictures = new Map<number, LookPicture>();
      bakeAtSize(
        all.filter((look) => !(look & IN_PREVIEW)),
        places[0].cellPx,
        pictures,
      );
      if (inPreviews.length > 0) bakeAtSize(inPreviews, places[1].cellPx, pictures);
      return packAtlas(pictures);
    },
    dispose() {
      mesh.dispose();
      pixi.dispose();
    },
  };
}
