import { BufferImageSource } from 'pixi.js';
import { ATLAS_FAR, ATLAS_NEAR } from '../shader/assemble.ts';

const TILE_PX = 96;
const TUBE_RADIUS = 0.039;
const ARC_STEP_DEGREES = 15;

/** In cells from the block's centre, y up. */
type Point = readonly [x: number, y: number];
type Stroke = readonly Point[];

function arc([x, y]: Point, [radiusX, radiusY]: Point, fromDegrees: number, toDegrees: number): Point[] {
  const steps = Math.ceil(Math.abs(toDegrees - fromDegrees) / ARC_STEP_DEGREES);
  return Array.from({ length: steps + 1 }, (_, step) => {
    const angle = ((fromDegrees + ((toDegrees - fromDegrees) * step) / steps) * Math.PI) / 180;
    return [x + radiusX * Math.cos(angle), y + radiusY * Math.sin(angle)];
  });
}

// The letters are bent tubes rather than a font's: their distances are exact, and the same everywhere.
// biome-ignore format: one stroke a line
const JF: Stroke[] = [
  [[-0.065, 0.185], ...arc([-0.16, -0.085], [0.095, 0.1], 0, -170)],
  [[0.09, -0.185], [0.09, 0.185], [0.265, 0.185]],
  [[0.09, 0], [0.235, 0]],
];
const SO: Stroke[] = [
  [...arc([-0.158, 0.095], [0.098, 0.095], 30, 255), ...arc([-0.162, -0.095], [0.104, 0.095], 75, -155)],
  arc([0.168, -0.072], [0.1, 0.118], 0, 360),
];
/** In the order of the engine's labels. The last is for a block without one. */
const TILES: Stroke[][] = [JF, SO, []];

function distanceToStrokes(strokes: Stroke[], x: number, y: number): number {
  let least = Infinity;
  for (const stroke of strokes) {
    for (let i = 1; i < stroke.length; i++) {
      const alongX = stroke[i][0] - stroke[i - 1][0];
      const alongY = stroke[i][1] - stroke[i - 1][1];
      const fromX = x - stroke[i - 1][0];
      const fromY = y - stroke[i - 1][1];
      const share = Math.min(1, Math.max(0, (fromX * alongX + fromY * alongY) / (alongX ** 2 + alongY ** 2)));
      least = Math.min(least, (fromX - alongX * share) ** 2 + (fromY - alongY * share) ** 2);
    }
  }
  return Math.sqrt(least);
}

/** A distance field of the labels. It is built from an array, so it outlives a lost context. */
export function createAtlas(): BufferImageSource {
  const width = TILE_PX * TILES.length;
  const texels = new Uint8ClampedArray(width * TILE_PX);
  for (let index = 0; index < texels.length; index++) {
    const strokes = TILES[Math.floor((index % width) / TILE_PX)];
    const x = ((index % TILE_PX) + 0.5) / TILE_PX - 0.5;
    const y = (Math.floor(index / width) + 0.5) / TILE_PX - 0.5;
    texels[index] = (255 * (distanceToStrokes(strokes, x, y) - TUBE_RADIUS - ATLAS_NEAR)) / (ATLAS_FAR - ATLAS_NEAR);
  }
  return new BufferImageSource({
    resource: new Uint8Array(texels.buffer),
    width,
    height: TILE_PX,
    format: 'r8unorm',
    scaleMode: 'linear',
    alphaMode: 'no-premultiply-alpha',
  });
}
