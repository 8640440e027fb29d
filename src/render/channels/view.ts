import type { Shader, WebGLRenderer } from 'pixi.js';
import viewFragment from '../../../shaders/stage/channel-view.frag?raw';
import copyVertex from '../../../shaders/stage/copy.vert?raw';
import { assembleProgram } from '../../shader/assemble.ts';
import { SAMPLER_TYPES, type TextureKind } from '../../shader/channels.ts';
import { DEFAULT_SAMPLER } from '../../shader/sections.ts';
import { createShader, freeShader, locationsOf } from '../programs/program.ts';
import { BLENDED, createQuads, OPAQUE } from '../quads.ts';
import { drawOffScreen } from '../target.ts';
import { bindChannel, FIRST_UNIT, type GpuTexture, type Sampler } from './gpu.ts';

const NEAREST: Sampler = { ...DEFAULT_SAMPLER, filter: 'nearest' };

/** Draws a channel's texture as it is. */
export interface ChannelView {
  /** Over all of what is bound. */
  draw(texture: GpuTexture, mustBlend: boolean): void;
  /** It waits for the GPU. */
  thumbnail(texture: GpuTexture, sidePx: number): ImageData;
  dispose(): void;
}

export function createChannelView(renderer: WebGLRenderer): ChannelView {
  const quad = createQuads(renderer);
  const shaders: Partial<Record<TextureKind, Shader>> = {};

  function draw(texture: GpuTexture, mustBlend: boolean): void {
    const { kind, gpu } = texture;
    shaders[kind] ??= createShader(
      assembleProgram(copyVertex, `#define JFSO_SAMPLER ${SAMPLER_TYPES[kind]}\n${viewFragment}`),
      {},
    );
    bindChannel(gpu, 0, texture, NEAREST);
    gpu.gl.uniform1i(locationsOf(renderer, shaders[kind]).iChannel0.location, FIRST_UNIT);
    quad.draw(shaders[kind], mustBlend ? BLENDED : OPAQUE);
  }

  return {
    draw,
    thumbnail(texture, sidePx) {
      const pixels = new Uint8Array(sidePx * sidePx * 4);
      drawOffScreen(renderer, sidePx, () => draw(texture, false), pixels);
      const image = new ImageData(sidePx, sidePx);
      for (let row = 0; row < sidePx; row++) {
        image.data.set(pixels.subarray(row * sidePx * 4, (row + 1) * sidePx * 4), (sidePx - 1 - row) * sidePx * 4);
      }
      return image;
    },
    dispose() {
      quad.dispose();
      for (const shader of Object.values(shaders)) freeShader(renderer, shader);
    },
  };
}
