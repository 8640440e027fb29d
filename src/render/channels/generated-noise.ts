import { createRandom, nextBelow } from '../../engine/random.ts';

/** Shaders read two slices of a volume in one texel, and count on this step between them. */
const SLICE_STEP = { x: 37, y: 17 };
const BLUE_TILE = 64;
const BLUE_SIGMA = 1.7;
const BLUE_REACH = 6;

export function randomBytes(count: number, seed: number): Uint8Array {
  const random = createRandom(seed);
  return new Uint8Array(count).map(() => nextBelow(random, 256));
}

export function asGrey(levels: Uint8Array): Uint8Array {
  return new Uint8Array(levels.length * 4).map((_, at) => (at % 4 === 3 ? 255 : levels[at >> 2]));
}

/** Green at (x + 37, y + 17) is red at (x, y), and alpha is blue likewise. */
export function colorNoise(size: number): Uint8Array {
  const texels = randomBytes(size * size * 4, size);
  for (let y = 0; y < size; y++) {
    for (let x = 0; x < size; x++) {
      const from = (y * size + x) * 4;
      const to = (((y + SLICE_STEP.y) % size) * size + ((x + SLICE_STEP.x) % size)) * 4;
      texels[to + 1] = texels[from];
      texels[to + 3] = texels[from + 2];
    }
  }
  return texels;
}

/** The ordered dither's matrix of 8 by 8. */
export function bayer(): Uint8Array {
  const levels = new Uint8Array(64).map((_, at) => {
    const [x, y] = [at % 8, at >> 3];
    const rank = [0, 1, 2].reduce((sum, bit) => sum * 4 + (((x ^ y) >> bit) & 1) * 2 + ((y >> bit) & 1), 0);
    return rank * 4;
  });
  return asGrey(levels);
}

/** Ranks the texels of a tile by putting each next one in the largest gap that is left. */
function blueNoiseTile(): Uint8Array {
  const count = BLUE_TILE * BLUE_TILE;
  const levels = new Uint8Array(count);
  // Without this jitter, ties would fall on a regular grid.
  const crowding = Float32Array.from(randomBytes(count, 1), (byte) => byte * 1e-5);
  for (let rank = 0; rank < count; rank++) {
    let gap = 0;
    for (let at = 1; at < count; at++) if (crowding[at] < crowding[gap]) gap = at;
    levels[gap] = (rank * 256) / count;
    crowding[gap] = Infinity;
    for (let dy = -BLUE_REACH; dy <= BLUE_REACH; dy++) {
      for (let dx = -BLUE_REACH; dx <= BLUE_REACH; dx++) {
        const at = ((gap + dy * BLUE_TILE) & (count - BLUE_TILE)) + ((gap + dx) & (BLUE_TILE - 1));
        crowding[at] += Math.exp(-(dx * dx + dy * dy) / (2 * BLUE_SIGMA ** 2));
      }
    }
  }
  return levels;
}

/** One tile, repeated. Each channel has it at another offset, which leaves them unrelated. */
export function blueNoise(size: number): Uint8Array {
  const tile = blueNoiseTile();
  const texels = new Uint8Array(size * size * 4);
  for (let at = 0; at < texels.length; at++) {
    const channel = at % 4;
    const x = (at >> 2) + channel * 19;
    const y = Math.floor(at / 4 / size) + channel * 27;
    texels[at] = tile[(y % BLUE_TILE) * BLUE_TILE + (x % BLUE_TILE)];
  }
  return texels;
}
