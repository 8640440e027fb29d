import type { Sampling } from '../../shader/retroarch/preset.ts';
import type { Output, Size } from '../../shader/retroarch/sizes.ts';

/** A texture, with the top of its picture at v = 0, as RetroArch has it. */
export interface Sampled {
  readonly texture: WebGLTexture;
  readonly size: Size;
  readonly sampling: Sampling;
}

export interface Surface extends Sampled {
  readonly framebuffer: WebGLFramebuffer;
}

const FORMATS = { byte: 'RGBA8', srgb: 'SRGB8_ALPHA8', float: 'RGBA16F' } as const;
/** The border itself is drawn by the shader: see shader/retroarch/borders.ts. */
const WRAPS = {
  clamp_to_border: 'CLAMP_TO_EDGE',
  clamp_to_edge: 'CLAMP_TO_EDGE',
  repeat: 'REPEAT',
  mirrored_repeat: 'MIRRORED_REPEAT',
} as const;
/** Per unit of uv: a border that starts within a thousandth of any texel. */
const SHARP = 1e7;

/** What shaders/stage/retroarch-border.glsl takes. A linear filter blends the outer half texel with the border. */
export function borderOf({ size, sampling }: Sampled): number[] {
  if (sampling.wrap !== 'clamp_to_border') return [0, 0, 1];
  return sampling.isLinear ? [...size, 0.5] : [SHARP, SHARP, 1];
}

/** It is left bound. */
function createTexture(gl: WebGL2RenderingContext, { size, format, sampling }: Omit<Output, 'frames'>): Sampled {
  const { isLinear, isMipmapped, wrap } = sampling;
  const texture = gl.createTexture();
  const filter = isLinear ? gl.LINEAR : gl.NEAREST;
  const mipmapFilter = isLinear ? gl.LINEAR_MIPMAP_LINEAR : gl.NEAREST_MIPMAP_NEAREST;
  const levels = isMipmapped ? Math.floor(Math.log2(Math.max(...size))) + 1 : 1;
  gl.bindTexture(gl.TEXTURE_2D, texture);
  gl.texStorage2D(gl.TEXTURE_2D, levels, gl[FORMATS[format]], ...size);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MAG_FILTER, filter);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, isMipmapped ? mipmapFilter : filter);
  for (const axis of [gl.TEXTURE_WRAP_S, gl.TEXTURE_WRAP_T]) gl.texParameteri(gl.TEXTURE_2D, axis, gl[WRAPS[wrap]]);
  return { texture, size, sampling };
}

export function createSurface(gl: WebGL2RenderingContext, output: Output): Surface {
  const sampled = createTexture(gl, output);
  const framebuffer = gl.createFramebuffer();
  gl.bindFramebuffer(gl.FRAMEBUFFER, framebuffer);
  gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, sampled.texture, 0);
  return { ...sampled, framebuffer };
}

export function uploadPicture(gl: WebGL2RenderingContext, picture: ImageBitmap, sampling: Sampling): Sampled {
  const sampled = createTexture(gl, { size: [picture.width, picture.height], format: 'byte', sampling });
  gl.texSubImage2D(gl.TEXTURE_2D, 0, 0, 0, gl.RGBA, gl.UNSIGNED_BYTE, picture);
  if (sampling.isMipmapped) gl.generateMipmap(gl.TEXTURE_2D);
  return sampled;
}
