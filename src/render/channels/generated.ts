import { GENERATED, type GeneratedName, type GeneratedTexture } from '../../shader/generated.ts';
import { fontAtlas } from './generated-font.ts';
import { musicAt } from './generated-music.ts';
import { asGrey, bayer, blueNoise, colorNoise, randomBytes } from './generated-noise.ts';
import {
  cubeFace,
  landscape,
  moss,
  type Picture,
  paint,
  pebbles,
  rock,
  rust,
  stars,
  videoAt,
  wood,
} from './generated-pictures.ts';

type Maker = (size: GeneratedTexture, seconds: number) => Uint8Array;

const grey: Maker = ({ width, height, depth }) => asGrey(randomBytes(width * height * depth, width + 1));

function painted(...pictures: Picture[]): Maker {
  return ({ width, height }) => paint(width, height, ...pictures);
}

const cube = (isBlurred: boolean): Maker => painted(...[0, 1, 2, 3, 4, 5].map((face) => cubeFace(face, isBlurred)));

const MAKERS: Record<GeneratedName, Maker> = {
  noise: ({ width }) => colorNoise(width),
  noise64: ({ width }) => colorNoise(width),
  grey_noise: grey,
  grey_noise64: grey,
  bayer,
  blue_noise: ({ width }) => blueNoise(width),
  noise3d: ({ width }) => randomBytes(width ** 3 * 4, width),
  grey_noise3d: grey,
  rock: painted(rock),
  wood: painted(wood),
  pebbles: painted(pebbles),
  rust: painted(rust),
  moss: painted(moss),
  stars: painted(stars),
  landscape: painted(landscape),
  font: ({ width }) => fontAtlas(width),
  cubemap: cube(false),
  cubemap_blurred: cube(true),
  video: ({ width, height }, seconds) => paint(width, height, videoAt(seconds)),
  music: ({ width }, seconds) => musicAt(width, seconds),
};

/**
 * RGBA bytes, the same every time. Rows are in a picture file's order, top first. A volume's slices follow one
 * another, and so do a cubemap's faces, in GL's order. Import it lazily: most looks need none.
 */
export function generateTexels(name: GeneratedName, seconds = 0): Uint8Array {
  return MAKERS[name](GENERATED[name], seconds);
}

const SAMPLE_PX = 96;

/** A small picture of it, quick to make. Of a volume or a cubemap, `bytes` starts with the first slice or face. */
export function generateSample(name: GeneratedName): { width: number; height: number; bytes: Uint8Array } {
  const full = GENERATED[name];
  const sidePx = name === 'font' ? 256 : name === 'blue_noise' ? 64 : SAMPLE_PX;
  const size = { ...full, width: Math.min(full.width, sidePx), height: Math.min(full.height, sidePx) };
  return { width: size.width, height: size.height, bytes: MAKERS[name](size, 0) };
}
