import type { TextureKind } from '../../shader/channels.ts';
import type { Channel } from '../../shader/sections.ts';

/** WebGL2 has at least 32 units, and Pixi keeps track of those that a program can use from 0 up. */
export const FIRST_UNIT = 28;

/** What channels need of one context. A lost context takes all of it, so the next gets another. */
export interface Gpu {
  readonly gl: WebGL2RenderingContext;
  readonly drawsFloats: boolean;
  readonly filtersFloats: boolean;
  readonly framebuffer: WebGLFramebuffer;
  readonly samplers: (WebGLSampler | undefined)[];
}

/** Pixi's textures hold their sampler, and cannot be volumes. These are plain GL. */
export interface GpuTexture {
  gpu: Gpu;
  handle: WebGLTexture;
  kind: TextureKind;
  width: number;
  height: number;
  depth: number;
  /** Whoever changes its texels clears this. The first reader that wants mipmaps then makes them. */
  hasMipmaps: boolean;
}

export type Sampler = Pick<Channel, 'filter' | 'wrap'>;

const gpus = new WeakMap<WebGL2RenderingContext, Gpu>();

export function gpuOf(gl: WebGL2RenderingContext): Gpu {
  const known = gpus.get(gl);
  if (known) return known;
  const gpu = {
    gl,
    drawsFloats: gl.getExtension('EXT_color_buffer_float') !== null,
    filtersFloats: gl.getExtension('OES_texture_float_linear') !== null,
    framebuffer: gl.createFramebuffer(),
    samplers: [],
  };
  gpus.set(gl, gpu);
  gl.canvas.addEventListener('webglcontextrestored', () => gpus.delete(gl), { once: true, capture: true });
  return gpu;
}

export function targetOf(gl: WebGL2RenderingContext, kind: TextureKind): GLenum {
  return kind === '2d' ? gl.TEXTURE_2D : kind === '3d' ? gl.TEXTURE_3D : gl.TEXTURE_CUBE_MAP;
}

/** The targets that take a texture's images: the six faces of a cubemap, or else its own. */
export function facesOf(gl: WebGL2RenderingContext, kind: TextureKind): GLenum[] {
  return kind === 'cube'
    ? [0, 1, 2, 3, 4, 5].map((face) => gl.TEXTURE_CUBE_MAP_POSITIVE_X + face)
    : [targetOf(gl, kind)];
}

/** Runs `change` with the texture bound, and leaves Pixi's own state as it was. */
export function changeTexture(texture: GpuTexture, change: () => void): void {
  const { gl } = texture.gpu;
  const unit = gl.getParameter(gl.ACTIVE_TEXTURE);
  const isPremultiplied = gl.getParameter(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL);
  // Below the channels' units, as one of those may be bound already.
  gl.activeTexture(gl.TEXTURE0 + FIRST_UNIT - 1);
  gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, false);
  gl.bindTexture(targetOf(gl, texture.kind), texture.handle);
  change();
  texture.hasMipmaps = false;
  gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, isPremultiplied);
  gl.activeTexture(unit);
}

/** It has no texels yet. */
export function createTexture(gpu: Gpu, kind: TextureKind, width: number, height: number, depth = 1): GpuTexture {
  return { gpu, handle: gpu.gl.createTexture(), kind, width, height, depth, hasMipmaps: false };
}

export function freeTexture(texture: GpuTexture | null): void {
  if (texture && texture.gpu === gpus.get(texture.gpu.gl)) texture.gpu.gl.deleteTexture(texture.handle);
}

function samplerOf({ gl, samplers }: Gpu, { filter, wrap }: Sampler): WebGLSampler {
  const key = (filter === 'nearest' ? 0 : filter === 'linear' ? 2 : 4) + (wrap === 'repeat' ? 1 : 0);
  if (samplers[key]) return samplers[key];
  const sampler = gl.createSampler();
  const nearFilter = filter === 'nearest' ? gl.NEAREST : gl.LINEAR;
  gl.samplerParameteri(sampler, gl.TEXTURE_MAG_FILTER, nearFilter);
  gl.samplerParameteri(sampler, gl.TEXTURE_MIN_FILTER, filter === 'mipmap' ? gl.LINEAR_MIPMAP_LINEAR : nearFilter);
  for (const axis of [gl.TEXTURE_WRAP_S, gl.TEXTURE_WRAP_T, gl.TEXTURE_WRAP_R]) {
    gl.samplerParameteri(sampler, axis, wrap === 'repeat' ? gl.REPEAT : gl.CLAMP_TO_EDGE);
  }
  samplers[key] = sampler;
  return sampler;
}

/** Null leaves the channel empty. */
export function bindChannel(gpu: Gpu, index: number, texture: GpuTexture | null, sampler: Sampler): void {
  const { gl } = gpu;
  const unit = gl.getParameter(gl.ACTIVE_TEXTURE);
  const target = targetOf(gl, texture?.kind ?? '2d');
  gl.activeTexture(gl.TEXTURE0 + FIRST_UNIT + index);
  gl.bindTexture(target, texture?.handle ?? null);
  gl.bindSampler(FIRST_UNIT + index, samplerOf(gpu, sampler));
  if (texture && sampler.filter === 'mipmap' && !texture.hasMipmaps) {
    gl.generateMipmap(target);
    texture.hasMipmaps = true;
  }
  gl.activeTexture(unit);
}
