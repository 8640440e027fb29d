import type { PlannedPass } from '../../shader/plan-passes.ts';
import type { PassName } from '../../shader/sections.ts';
import {
  changeTexture,
  createTexture,
  facesOf,
  freeTexture,
  type Gpu,
  type GpuTexture,
  gpuOf,
} from '../channels/gpu.ts';

/** As on Shadertoy, whatever the canvas's size. */
export const CUBE_PX = 1024;

/** A pass draws on `current`, and never on `last`, so a frame can be drawn again. */
export interface Buffer {
  current: GpuTexture | null;
  /** Only with feedback. */
  last: GpuTexture | null;
}

/** The float textures of a pipeline's passes. They outlive an edit. */
export interface Buffers {
  readonly of: Partial<Record<PassName, Buffer>>;
  /** `iFrame`, or -1 before the first. */
  frame: number;
  /** The `iTimeDelta` of that frame. */
  deltaSeconds: number;
  /** A resize copies the old texels, unscaled, to the bottom left. After a lost context, all start again. */
  fit(gpu: Gpu, passes: readonly PlannedPass[], widthPx: number, heightPx: number): void;
  /** Frees the textures, so that the next frame is the first, on zeros. */
  dispose(): void;
}

export function hasBuffer({ name, hasFeedback }: PlannedPass): boolean {
  return name !== 'image' || hasFeedback;
}

/** Without mipmaps. */
export function bufferBytes(passes: readonly PlannedPass[], widthPx: number, heightPx: number): number {
  const bytesOf = ({ name, hasFeedback }: PlannedPass): number =>
    (name === 'cube_a' ? CUBE_PX ** 2 * 6 * 8 : widthPx * heightPx * 16) * (hasFeedback ? 2 : 1);
  return passes.filter(hasBuffer).reduce((sum, pass) => sum + bytesOf(pass), 0);
}

/** Draws go to the whole of it, or of that face of a cubemap. */
export function bindBuffer({ gpu: { gl, framebuffer }, handle, kind, width, height }: GpuTexture, face = 0): void {
  const target = kind === 'cube' ? gl.TEXTURE_CUBE_MAP_POSITIVE_X + face : gl.TEXTURE_2D;
  gl.bindFramebuffer(gl.FRAMEBUFFER, framebuffer);
  gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, target, handle, 0);
  gl.viewport(0, 0, width, height);
}

function fitted(gpu: Gpu, old: GpuTexture | null, name: PassName, widthPx: number, heightPx: number): GpuTexture {
  const { gl } = gpu;
  const isCube = name === 'cube_a';
  if (old && (isCube || (old.width === widthPx && old.height === heightPx))) return old;
  const texture = isCube ? createTexture(gpu, 'cube', CUBE_PX, CUBE_PX) : createTexture(gpu, '2d', widthPx, heightPx);
  const { kind, width, height } = texture;
  const stored = isCube || !gpu.filtersFloats ? gl.RGBA16F : gl.RGBA32F;
  changeTexture(texture, () => {
    for (const face of facesOf(gl, kind)) gl.texImage2D(face, 0, stored, width, height, 0, gl.RGBA, gl.FLOAT, null);
    if (!old) return;
    bindBuffer(old);
    gl.copyTexSubImage2D(gl.TEXTURE_2D, 0, 0, 0, 0, 0, Math.min(width, old.width), Math.min(height, old.height));
  });
  freeTexture(old);
  return texture;
}

export function createBuffers(): Buffers {
  let fittedOn: Gpu | null = null;
  const buffers: Buffers = {
    of: {},
    frame: -1,
    deltaSeconds: 0,
    fit(gpu, passes, widthPx, heightPx) {
      if (fittedOn !== gpu) buffers.dispose();
      fittedOn = gpu;
      for (let i = 0; i < passes.length; i++) {
        const { name, hasFeedback } = passes[i];
        if (!hasBuffer(passes[i])) continue;
        buffers.of[name] ??= { current: null, last: null };
        const buffer = buffers.of[name];
        buffer.current = fitted(gpu, buffer.current, name, widthPx, heightPx);
        if (hasFeedback) buffer.last = fitted(gpu, buffer.last, name, widthPx, heightPx);
      }
    },
    dispose() {
      // A texture that is still attached would keep its memory.
      if (fittedOn && !fittedOn.gl.isContextLost()) detach(fittedOn);
      for (const buffer of Object.values(buffers.of)) {
        freeTexture(buffer.current);
        freeTexture(buffer.last);
        buffer.current = buffer.last = null;
      }
      buffers.frame = -1;
    },
  };
  return buffers;
}

function detach(old: Gpu): void {
  const { gl, framebuffer } = old;
  if (old !== gpuOf(gl)) return;
  gl.bindFramebuffer(gl.FRAMEBUFFER, framebuffer);
  gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, null, 0);
  gl.bindFramebuffer(gl.FRAMEBUFFER, null);
}
