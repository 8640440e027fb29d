import { randomBytes } from './generated-noise.ts';

type Color = readonly [number, number, number];
/** The colour at `u` from the left and `v` from the top, both from 0 to 1. The materials tile. */
export type Picture = (u: number, v: number) => Color;

const TURN = 2 * Math.PI;
const LATTICE = randomBytes(256 * 256, 7);

const clamp = (value: number): number => Math.min(Math.max(value, 0), 1);
const ease = (share: number): number => share * share * (3 - 2 * share);
const ramp = (from: number, to: number, value: number): number => ease(clamp((value - from) / (to - from)));
const lerp = (from: number, to: number, share: number): number => from + (to - from) * share;
const mix = (a: Color, b: Color, t: number): Color => [lerp(a[0], b[0], t), lerp(a[1], b[1], t), lerp(a[2], b[2], t)];
const shade = (color: Color, light: number): Color => mix([0, 0, 0], color, light);
const latticeAt = (x: number, y: number): number => LATTICE[(y & 255) * 256 + (x & 255)] / 255;

/** Smooth noise from 0 to 1, with so many cells across and down. Both are powers of two, so that it tiles. */
function noise(u: number, v: number, across: number, down: number): number {
  const x = Math.floor(u * across);
  const y = Math.floor(v * down);
  const left = (x & (across - 1)) + across;
  const right = ((x + 1) & (across - 1)) + across;
  const top = y & (down - 1);
  const bottom = (y + 1) & (down - 1);
  const share = ease(u * across - x);
  const upper = lerp(latticeAt(left, top), latticeAt(right, top), share);
  return lerp(upper, lerp(latticeAt(left, bottom), latticeAt(right, bottom), share), ease(v * down - y));
}

function fractal(u: number, v: number, cells: number, octaves: number): number {
  let sum = 0;
  let total = 0;
  for (let octave = 0, weight = 1; octave < octaves; octave++, weight *= 0.68) {
    sum += weight * noise(u, v, cells << octave, cells << octave);
    total += weight;
  }
  return sum / total;
}

/** Scattered points, one a cell: the distance to the nearest, to the border of its region, and a number of its own. */
function nearestPoint(u: number, v: number, cells: number): { distance: number; border: number; own: number } {
  let [first, second, own] = [9, 9, 0];
  for (let step = 0; step < 9; step++) {
    const x = Math.floor(u * cells) + (step % 3) - 1;
    const y = Math.floor(v * cells) + Math.floor(step / 3) - 1;
    const col = x & (cells - 1);
    const row = y & (cells - 1);
    const distance = Math.sqrt(
      (x + latticeAt(col, row) - u * cells) ** 2 + (y + latticeAt(col + 64, row) - v * cells) ** 2,
    );
    second = Math.min(second, Math.max(first, distance));
    if (distance < first) own = latticeAt(col + 128, row);
    first = Math.min(first, distance);
  }
  return { distance: first, border: second - first, own };
}

export const rock: Picture = (u, v) => {
  const grain = fractal(u, v, 4, 7);
  const { border, own } = nearestPoint(u + grain * 0.08, v + grain * 0.05, 4);
  const color = mix([0.3, 0.26, 0.22], [0.76, 0.69, 0.58], ramp(0.2, 0.85, grain + own * 0.2 - 0.1));
  return shade(color, 0.55 + 0.45 * ramp(0, 0.07, border));
};

export const wood: Picture = (u, v) => {
  const rings = 0.5 + 0.5 * Math.sin(TURN * (v * 14 + 2.2 * noise(u, v, 2, 4) + 0.4 * noise(u, v, 8, 16)));
  return mix([0.3, 0.15, 0.07], [0.7, 0.45, 0.24], 0.45 * rings + 0.55 * noise(u, v, 8, 256));
};

export const pebbles: Picture = (u, v) => {
  const { border, own } = nearestPoint(u, v, 16);
  return shade([1, 1, 1], Math.sqrt(clamp(border * 1.6)) * (0.4 + 0.4 * own) + 0.15 * fractal(u, v, 64, 3));
};

export const rust: Picture = (u, v) =>
  shade(
    mix([0.5, 0.24, 0.11], [0.62, 0.56, 0.48], ramp(0.4, 0.62, fractal(u, v, 4, 6))),
    0.5 + fractal(v, u, 64, 3) * 0.8,
  );

export const moss: Picture = (u, v) =>
  shade(mix([0.22, 0.3, 0.1], [0.62, 0.62, 0.48], ramp(0.38, 0.66, fractal(v, u, 8, 5))), 0.4 + fractal(u, v, 64, 3));

export const stars: Picture = (u, v) => {
  const { distance, own } = nearestPoint(u, v, 32);
  const nebula = mix([0.01, 0.01, 0.04], [0.2, 0.17, 0.34], ramp(0.35, 0.85, fractal(u, v, 4, 5)));
  return mix(nebula, [1, 0.96, 0.9], ramp(0.05 + 0.13 * own ** 3, 0, distance) * (0.3 + 0.7 * own));
};

const CLOUD: Color = [0.96, 0.95, 0.94];
const HAZE: Color = [0.86, 0.82, 0.76];
const ZENITH: Color = [0.2, 0.42, 0.78];
const SUN: Color = [1, 0.96, 0.8];
const HILLS: Color[] = [
  [0.45, 0.5, 0.62],
  [0.25, 0.42, 0.25],
  [0.55, 0.42, 0.18],
];

/** Hills under a clouded sky. It tiles from side to side. */
export const landscape: Picture = (u, v) => {
  const hill = HILLS.findLastIndex((_, at) => v > 0.3 + 0.17 * at + 0.3 * fractal(u, at / 3, 4, 4 - at));
  if (hill >= 0) return shade(HILLS[hill], 0.45 + fractal(u, v, 16, 4));
  return mix(mix(ZENITH, HAZE, ramp(0, 0.6, v)), CLOUD, ramp(0.5, 0.7, fractal(u, v * 2, 4, 4)));
};

/** A ball that bounces through the landscape, in a frame of 16 by 9. */
export function videoAt(seconds: number): Picture {
  const ball = { u: 0.5 + 0.25 * Math.sin(seconds * 0.9), v: 0.7 - 0.35 * Math.abs(Math.cos(seconds * 2)) };
  return (u, v) => {
    const [x, y] = [((u - ball.u) * 16) / 9 / 0.2, (v - ball.v) / 0.2];
    if (x * x + y * y >= 1) return landscape(u + seconds * 0.04, v);
    const color: Color = Math.sin(x * 5 + seconds * 4) > 0 ? [0.9, 0.15, 0.2] : CLOUD;
    return shade(color, 0.45 + 0.45 * Math.sqrt(1 - x * x - y * y) - 0.2 * (x + y));
  };
}

/** The directions of a cubemap's faces, in GL's order, for `s` and `t` from -1 to 1. */
const FACES: ((s: number, t: number) => Color)[] = [
  (s, t) => [1, -t, -s],
  (s, t) => [-1, -t, s],
  (s, t) => [s, 1, t],
  (s, t) => [s, -1, -t],
  (s, t) => [s, -t, 1],
  (s, t) => [-s, -t, -1],
];

/** One face of the open country, with the sun up. */
export function cubeFace(face: number, isBlurred: boolean): Picture {
  return (u, v) => {
    const direction = FACES[face](u * 2 - 1, v * 2 - 1);
    const [x, y, z] = shade(direction, 1 / Math.hypot(...direction));
    const toSun = 0.48 * x + 0.6 * y + 0.64 * z;
    const blur = isBlurred ? 0.35 : 0.01;
    const spread = 0.15 / (Math.abs(y) + 0.25);
    const detail = isBlurred ? 0.5 : fractal(x * spread, z * spread, 8, 4);
    const sky = mix(mix(HAZE, ZENITH, ramp(-0.1, 0.7, y)), CLOUD, ramp(0.48, 0.7, detail));
    const ground = mix([0.1, 0.15, 0.07], [0.45, 0.36, 0.24], ramp(0.3, 0.7, detail));
    const skyline = 0.35 * fractal(Math.atan2(z, x) / TURN, 0, 8, isBlurred ? 1 : 4) * (1 - y * y) - 0.08;
    return mix(ground, mix(sky, SUN, ramp(0.97 - blur, 0.995, toSun)), ramp(-blur, blur, y - skyline));
  };
}

/** Its texels, or those of several pictures one after the other. */
export function paint(width: number, height: number, ...pictures: Picture[]): Uint8Array {
  const texels = new Uint8ClampedArray(width * height * pictures.length * 4).fill(255);
  let at = 0;
  for (const picture of pictures) {
    for (let y = 0; y < height; y++) {
      for (let x = 0; x < width; x++, at += 4) {
        const color = picture((x + 0.5) / width, (y + 0.5) / height);
        for (let channel = 0; channel < 3; channel++) texels[at + channel] = color[channel] * 255;
      }
    }
  }
  return new Uint8Array(texels.buffer);
}
