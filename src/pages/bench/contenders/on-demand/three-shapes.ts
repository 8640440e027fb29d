import { BufferAttribute, BufferGeometry, DynamicDrawUsage } from 'three';
import type { BakedAtlas } from '../baked-atlas.ts';
import type { BlockList } from '../block-list.ts';
import { type LookPicture, packAtlas } from '../pack-atlas.ts';

// three's own materials would also transform, light and convert colours. A raw one does only this.
const PLACING = `
uniform vec2 canvasPx;
uniform vec2 atlasPx;
/** The origin, and the size of the unit, of a position. */
uniform vec3 place;

vec4 clipPosition(vec2 px) {
  return vec4((px / canvasPx - 0.5) * vec2(2.0, -2.0), 0.0, 1.0);
}`;
const SAMPLING = 'precision highp float;\nuniform mediump sampler2D atlas;\nout mediump vec4 color;';

export const QUAD_SHADERS = {
  vertexShader: `${PLACING}
    in vec4 corner;
    out vec2 uv;
    void main() {
      gl_Position = clipPosition(corner.xy);
      uv = corner.zw / atlasPx;
    }`,
  fragmentShader: `${SAMPLING}
    in vec2 uv;
    void main() { color = texture(atlas, uv); }`,
};

export const POINT_SHADERS = {
  vertexShader: `${PLACING}
    in float x, y, size;
    /** Its corner in the atlas, then its corner from the cell's. */
    in vec4 tile;
    flat out vec4 area;
    void main() {
      gl_Position = clipPosition(place.xy + vec2(x, y) * place.z + tile.zw + size * 0.5);
      gl_PointSize = size;
      area = vec4(tile.xy, size, size) / atlasPx.xyxy;
    }`,
  fragmentShader: `${SAMPLING}
    flat in vec4 area;
    void main() { color = texture(atlas, area.xy + gl_PointCoord * area.zw); }`,
};

const QUAD_INDICES = [0, 1, 2, 2, 1, 3];

/** A geometry with room for `capacity` blocks, and the way to write those that have changed. */
export interface Shapes {
  geometry: BufferGeometry;
  capacity: number;
  write(list: BlockList): void;
}

export function dynamicAttribute(array: Float32Array | Int16Array, itemSize: number): BufferAttribute {
  return new BufferAttribute(array, itemSize).setUsage(DynamicDrawUsage);
}

function upload(attribute: BufferAttribute, firstItem: number, endItem: number): void {
  if (endItem <= firstItem) return;
  attribute.addUpdateRange(firstItem * attribute.itemSize, (endItem - firstItem) * attribute.itemSize);
  attribute.needsUpdate = true;
}

/** Four vertices a block. Instances would be fewer, but some drivers draw them one at a time. */
export function createQuads(capacity: number): Shapes {
  const corners = new Int16Array(capacity * 16);
  const attribute = dynamicAttribute(corners, 4);
  const indices = Uint32Array.from({ length: capacity * 6 }, (_, i) => Math.floor(i / 6) * 4 + QUAD_INDICES[i % 6]);
  const geometry = new BufferGeometry().setAttribute('corner', attribute).setIndex(new BufferAttribute(indices, 1));
  function write({ xPx, yPx, looks, tiles, firstChanged, count }: BlockList): void {
    for (let i = firstChanged, at = i * 16; i < count; i++) {
      const tile = tiles[looks[i]];
      for (let corner = 0; corner < 4; corner++) {
        const rightPx = (corner & 1) * tile.widthPx;
        const downPx = (corner >> 1) * tile.heightPx;
        corners[at++] = xPx[i] + tile.leftPx + rightPx;
        corners[at++] = yPx[i] + tile.topPx + downPx;
        corners[at++] = tile.xPx + rightPx;
        corners[at++] = tile.yPx + downPx;
      }
    }
    upload(attribute, firstChanged * 4, count * 4);
    geometry.setDrawRange(0, count * 6);
  }
  return { geometry, capacity, write };
}

/** One vertex a block. Its tile must be square. */
export function createPoints(capacity: number): Shapes {
  const [x, y, size] = Array.from({ length: 3 }, () => new Float32Array(capacity));
  const corners = new Int16Array(capacity * 4);
  const geometry = new BufferGeometry().setAttribute('tile', dynamicAttribute(corners, 4));
  for (const [name, array] of Object.entries({ x, y, size })) geometry.setAttribute(name, dynamicAttribute(array, 1));
  const attributes = Object.values(geometry.attributes) as BufferAttribute[];
  function write({ xPx, yPx, looks, tiles, firstChanged, count }: BlockList): void {
    for (let i = firstChanged, at = i * 4; i < count; i++) {
      const tile = tiles[looks[i]];
      x[i] = xPx[i];
      y[i] = yPx[i];
      size[i] = tile.widthPx;
      corners[at++] = tile.xPx;
      corners[at++] = tile.yPx;
      corners[at++] = tile.leftPx;
      corners[at++] = tile.topPx;
    }
    for (const attribute of attributes) upload(attribute, firstChanged, count);
    geometry.setDrawRange(0, count);
  }
  return { geometry, capacity, write };
}

/** The same atlas with each tile padded to a square, as a point is. */
export function withSquareTiles(atlas: BakedAtlas): BakedAtlas {
  const source = new Uint32Array(atlas.pixels.buffer);
  const pictures = new Map<number, LookPicture>();
  for (const [look, { xPx, yPx, ...frame }] of atlas.tiles) {
    const sidePx = Math.max(frame.widthPx, frame.heightPx);
    const texels = new Uint32Array(sidePx * sidePx);
    for (let y = 0; y < frame.heightPx; y++) {
      const from = (yPx + y) * atlas.widthPx + xPx;
      texels.set(source.subarray(from, from + frame.widthPx), y * sidePx);
    }
    pictures.set(look, { ...frame, widthPx: sidePx, heightPx: sidePx, texels });
  }
  return packAtlas(pictures);
}
