// Pixi generates these with `new Function`, which the page's CSP forbids, and its stand-in makes one pass for
// each property. Here they are written out: one pass, fixed strides, and no scale or anchor, which no block has.
import type { IParticle, Rectangle } from 'pixi.js';
import type { BenchScene } from '../scenes/scene.ts';

type Update = (particles: IParticle[], floats: Float32Array) => void;

const writePositions: Update = (particles, floats) => {
  for (let i = 0, at = 0; i < particles.length; i++, at += 8) {
    const { x, y } = particles[i];
    floats[at] = floats[at + 2] = floats[at + 4] = floats[at + 6] = x;
    floats[at + 1] = floats[at + 3] = floats[at + 5] = floats[at + 7] = y;
  }
};

/** A vertex is its corner, the particle's position and its coordinates in the atlas. Corners go clockwise. */
const writeEverything: Update = (particles, floats) => {
  for (let i = 0, at = 0; i < particles.length; i++, at += 24) {
    const { x, y, texture } = particles[i];
    const trim: Rectangle = texture.trim;
    const { uvs } = texture;
    floats[at] = floats[at + 18] = trim.x;
    floats[at + 6] = floats[at + 12] = trim.x + trim.width;
    floats[at + 1] = floats[at + 7] = trim.y;
    floats[at + 13] = floats[at + 19] = trim.y + trim.height;
    floats[at + 2] = floats[at + 8] = floats[at + 14] = floats[at + 20] = x;
    floats[at + 3] = floats[at + 9] = floats[at + 15] = floats[at + 21] = y;
    floats[at + 4] = floats[at + 22] = uvs.x0;
    floats[at + 10] = floats[at + 16] = uvs.x2;
    floats[at + 5] = floats[at + 11] = uvs.y0;
    floats[at + 17] = floats[at + 23] = uvs.y2;
  }
};

export const PARTICLE_UPDATES: Record<BenchScene['changes'], Update> = {
  nothing: () => {},
  positions: writePositions,
  everything: writeEverything,
  some: writeEverything,
};
