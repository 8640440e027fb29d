export interface GeneratedTexture {
  kind: '2d' | '3d' | 'cube';
  width: number;
  height: number;
  /** The slices of a volume, the six faces of a cubemap, or 1. */
  depth: number;
  /** Its texels change with time. */
  isAnimated: boolean;
}

function flat(width: number, height = width): GeneratedTexture {
  return { kind: '2d', width, height, depth: 1, isAnimated: false };
}

const volume = (size: number): GeneratedTexture => ({ ...flat(size), kind: '3d', depth: size });
const cube = (size: number): GeneratedTexture => ({ ...flat(size), kind: 'cube', depth: 6 });

/** The textures that a channel can name and that we make ourselves. render/channels/generated.ts has their texels. */
export const GENERATED = {
  noise: flat(256),
  noise64: flat(64),
  grey_noise: flat(256),
  grey_noise64: flat(64),
  bayer: flat(8),
  blue_noise: flat(1024),
  noise3d: volume(32),
  grey_noise3d: volume(32),
  rock: flat(512),
  wood: flat(512),
  pebbles: flat(512),
  rust: flat(512),
  moss: flat(512),
  stars: flat(512),
  landscape: flat(512),
  font: flat(1024),
  cubemap: cube(128),
  cubemap_blurred: cube(32),
  video: { ...flat(256, 144), isAnimated: true },
  music: { ...flat(512, 2), isAnimated: true },
} satisfies Record<string, GeneratedTexture>;

export type GeneratedName = keyof typeof GENERATED;

export function isGenerated(name: string): name is GeneratedName {
  return Object.hasOwn(GENERATED, name);
}
