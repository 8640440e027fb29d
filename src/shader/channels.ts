export type TextureKind = '2d' | '3d' | 'cube';

/** What the host's code must know of one pass of a backdrop or a screen. */
export interface PassHost {
  output: 'image' | 'buffer' | 'cube';
  /** By index. An unbound one is flat. */
  channels: readonly TextureKind[];
}

export const IMAGE_HOST: PassHost = { output: 'image', channels: ['2d', '2d', '2d', '2d'] };
export const SAMPLER_TYPES: Record<TextureKind, string> = { '2d': 'sampler2D', '3d': 'sampler3D', cube: 'samplerCube' };
export const CHANNEL_NAMES = IMAGE_HOST.channels.map((_, index) => `iChannel${index}`);
export const CHANNEL_UNIFORMS = [...CHANNEL_NAMES, 'iChannelResolution', 'iChannelTime'];

/** A sampler is `lowp` by default, which would round what a float buffer holds. */
export function declareChannels({ channels }: PassHost): string {
  return [
    ...Object.values(SAMPLER_TYPES).map((type) => `precision highp ${type};`),
    ...channels.map((kind, index) => `uniform ${SAMPLER_TYPES[kind]} ${CHANNEL_NAMES[index]};`),
    'uniform vec3 iChannelResolution[4];',
    'uniform float iChannelTime[4];',
    'void st_assert(bool jfso_holds) {}',
    'void st_assert(bool jfso_holds, int jfso_code) {}',
    '',
  ].join('\n');
}
