import { GENERATED, type GeneratedName } from '../../shader/generated.ts';
import type { Problem } from '../../shader/problems.ts';
import { type Channel, LIVE_SOURCES, pictureIdOf } from '../../shader/sections.ts';
import type { Stage } from '../stage.ts';
import { changeTexture, createTexture, facesOf, freeTexture, type GpuTexture, gpuOf } from './gpu.ts';
import { startLiveChannel } from './live.ts';
import { loadPicture } from './pictures.ts';
import type { LiveChannel, Texels } from './texels.ts';

/** A channel whose texels come from the CPU: a picture, a generated texture or a live one. */
export interface UploadedChannel {
  readonly bytes: number;
  /** Changes when its texels do. */
  revision(): number;
  /** It is uploaded again after a lost context, or a change. */
  texture(): GpuTexture;
  dispose(): void;
}

/** The stand-ins for video and music are painted on the CPU, so no more often than this. */
const ANIMATION_HERTZ = 30;

type Encoding = Pick<Channel, 'flip' | 'srgb'>;

function flipped({ data, height, depth }: Texels): Uint8Array {
  const result = new Uint8Array(data.length);
  const rowBytes = data.length / (height * depth);
  for (let row = 0; row < height * depth; row++) {
    const from = row - (row % height) + (height - 1 - (row % height));
    result.set(data.subarray(from * rowBytes, (from + 1) * rowBytes), row * rowBytes);
  }
  return result;
}

function uploadTexels(gl: WebGL2RenderingContext, texels: Texels, { flip, srgb }: Encoding): void {
  const { kind, width, height, depth } = texels;
  // Shadertoy never flips a volume.
  const data = flip && kind !== '3d' ? flipped(texels) : texels.data;
  const isGrey = data.length === width * height * depth;
  const [stored, format] = isGrey ? [gl.R8, gl.RED] : [srgb ? gl.SRGB8_ALPHA8 : gl.RGBA8, gl.RGBA];
  if (kind === '3d') {
    gl.texImage3D(gl.TEXTURE_3D, 0, stored, width, height, depth, 0, format, gl.UNSIGNED_BYTE, data);
    return;
  }
  facesOf(gl, kind).forEach((face, index) => {
    gl.texImage2D(face, 0, stored, width, height, 0, format, gl.UNSIGNED_BYTE, data, (index * data.length) / depth);
  });
}

function uploadedChannel(
  gl: WebGL2RenderingContext,
  { kind, width, height, depth }: Omit<Texels, 'data'>,
  upload: () => void,
  { refresh, stop }: Partial<LiveChannel>,
): UploadedChannel {
  const revision = refresh ?? (() => 0);
  let texture: GpuTexture | null = null;
  let uploaded = Number.NaN;
  return {
    bytes: width * height * depth * 4,
    revision,
    texture() {
      if (texture?.gpu !== gpuOf(gl)) {
        texture = createTexture(gpuOf(gl), kind, width, height, kind === 'cube' ? 1 : depth);
        uploaded = Number.NaN;
      }
      const now = revision();
      if (uploaded !== now) changeTexture(texture, upload);
      uploaded = now;
      return texture;
    },
    dispose() {
      freeTexture(texture);
      stop?.();
    },
  };
}

export async function openChannel(stage: Stage, channel: Channel): Promise<UploadedChannel | Problem> {
  const { gl } = stage;
  const live = LIVE_SOURCES.find((name) => name === channel.source);
  if (live) {
    const source = startLiveChannel(stage, live);
    const upload = (): void => uploadTexels(gl, source.texels, { flip: false, srgb: false });
    return uploadedChannel(gl, source.texels, upload, source);
  }

  const id = pictureIdOf(channel.source);
  if (id === null) {
    const { generateTexels } = await import('./generated.ts');
    const name = channel.source as GeneratedName;
    const size = GENERATED[name];
    const refresh = (): number => (size.isAnimated ? Math.floor(stage.uniforms.uniforms.iTime * ANIMATION_HERTZ) : 0);
    const texels = (): Texels => ({ ...size, data: generateTexels(name, refresh() / ANIMATION_HERTZ) });
    const opened = uploadedChannel(gl, size, () => uploadTexels(gl, texels(), channel), { refresh });
    // Painting it is no part of a draw, which the guard times.
    opened.texture();
    return opened;
  }

  const bitmap = await loadPicture(stage, id, channel.flip);
  if ('kind' in bitmap) return bitmap;
  const stored = channel.srgb ? gl.SRGB8_ALPHA8 : gl.RGBA8;
  const upload = (): void => gl.texImage2D(gl.TEXTURE_2D, 0, stored, gl.RGBA, gl.UNSIGNED_BYTE, bitmap);
  const size = { kind: '2d', width: bitmap.width, height: bitmap.height, depth: 1 } as const;
  return uploadedChannel(gl, size, upload, { stop: () => bitmap.close() });
}
