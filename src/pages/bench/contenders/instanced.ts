import { Buffer, BufferUsage, Container, Geometry, Mesh } from 'pixi.js';
import { createAtlas } from '../../../render/atlas.ts';
import type { Place } from '../../../render/block-data.ts';
import { createDataTexture, WORDS_PER_TEXEL } from '../../../render/data-texture.ts';
import { PALETTES } from '../../../render/palette.ts';
import { createMaterial } from '../../../render/programs/material.ts';
import { createStageUniforms, setPalette, setShaderTime, ticksOf } from '../../../render/uniforms.ts';
import type { CanvasSize } from '../plan.ts';
import { layersOf, STEP_MS } from '../scenes/scene.ts';
import type { BlockShader } from './block-shader.ts';
import type { Contender } from './contender.ts';
import { packLayers, readingPacked, writePlaces } from './packed-blocks.ts';
import { openPixi, type PixiCanvas } from './pixi.ts';

/** The game's program, with each block's data in an attribute rather than in a texture. */
export function createInstancedMesh({ renderer, painter }: PixiCanvas, shader: BlockShader) {
  const uniforms = createStageUniforms();
  uniforms.uniforms.iResolution.set([renderer.width, renderer.height]);
  setPalette(uniforms, PALETTES.neon);
  const placeData = createDataTexture('floats');
  const textures = { jfso_places: placeData.source, jfso_atlas: createAtlas() };
  const program = {
    vertex: readingPacked(shader.vertex, 'attribute'),
    fragment: shader.fragment.replace('#define JFSO_BAKES', ''),
  };
  const material = createMaterial(renderer, { glsl: '', pragmas: shader.pragmas }, () => program, {
    uniforms,
    ...textures,
  });
  const usage = BufferUsage.VERTEX | BufferUsage.COPY_DST;
  const buffer = new Buffer({ data: new Uint32Array(4), usage, shrinkToFit: false });
  const geometry = new Geometry({
    attributes: { aBlock: { buffer, format: 'uint32x4', instance: true } },
    indexBuffer: new Uint16Array([0, 1, 2, 2, 1, 3]),
  });
  const mesh = new Mesh({ geometry, shader: material.shader });
  const paint = painter(new Container({ children: [mesh] }));

  return {
    place: (places: readonly Place[]): void => writePlaces(placeData, places),
    upload(words: Uint32Array, count: number): void {
      buffer.setDataWithSize(words, count * WORDS_PER_TEXEL, true);
      geometry.instanceCount = count;
    },
    draw(nowMs: number): void {
      setShaderTime(uniforms, nowMs / 1000, STEP_MS / 1000);
      uniforms.uniforms.jfso_nowTicks = ticksOf(nowMs);
      paint();
    },
    dispose(): void {
      mesh.destroy();
      geometry.destroy(true);
      material.dispose();
      for (const texture of Object.values(textures)) texture.destroy();
    },
  };
}

export async function openInstanced(shader: BlockShader, size: CanvasSize): Promise<Contender> {
  const pixi = await openPixi(size);
  const mesh = createInstancedMesh(pixi, shader);
  const data = createDataTexture('ints');
  return {
    context: pixi.context,
    show(scene) {
      const layers = layersOf(scene);
      function read(): void {
        const count = packLayers(data, layers, scene.clock.timeMs);
        mesh.upload(data.ints, count);
      }
      mesh.place(scene.places);
      read();
      return {
        draw() {
          if (scene.changes !== 'nothing') read();
          mesh.draw(scene.clock.timeMs);
          return true;
        },
        stop() {},
      };
    },
    dispose() {
      mesh.dispose();
      pixi.dispose();
    },
  };
}
