// For `instanced` and `flat`, which draw the game's shapes from one buffer of four words a block.
import blockPacked from '../../../../shaders/bench/block-packed.glsl?raw';
import blockRead from '../../../../shaders/stage/block-read.glsl?raw';
import { Role } from '../../../engine/components/blocks.ts';
import { neighboursOf, type Place, packLook, stateOf } from '../../../render/block-data.ts';
import { type DataTexture, WORDS_PER_TEXEL } from '../../../render/data-texture.ts';
import { ticksOf } from '../../../render/uniforms.ts';
import type { Layer } from '../scenes/scene.ts';

const PLACE_SHIFT = 16;

/** One of the game's vertex stages, reading packed blocks from the attribute `aBlock` or the texture `jfso_blocks`. */
export function readingPacked(vertex: string, from: 'attribute' | 'texture'): string {
  return vertex.replace(blockRead, (from === 'attribute' ? '#define JFSO_ATTRIBUTE\n' : '') + blockPacked);
}

function packLayer(data: DataTexture, start: number, { board, role }: Layer, nowMs: number): number {
  const { blocks, grid } = board;
  const eids = blocks.withRole[role];
  data.reserve(start + eids.length);

  const { floats, ints } = data;
  const { row, col, kind, position, sinceMs } = blocks.Cell;
  const { text } = blocks.Label;
  const aheadMs = nowMs - board.clock.timeMs;
  const state = stateOf(board, role);
  const place = board.place + (role === Role.Held ? 1 : role === Role.Queued ? 2 : 0);
  for (let i = 0, word = start * WORDS_PER_TEXEL; i < eids.length; i++, word += WORDS_PER_TEXEL) {
    const eid = eids[i];
    const neighbours = grid ? neighboursOf(blocks, grid, role, eid) : 0;
    floats[word] = col[eid];
    floats[word + 1] = row[eid];
    ints[word + 2] = ticksOf(sinceMs[eid] + aheadMs);
    ints[word + 3] = packLook(kind[eid], text[eid], state, neighbours) | ((place + position[eid]) << PLACE_SHIFT);
  }
  return start + eids.length;
}

/** Returns the number of blocks. */
export function packLayers(data: DataTexture, layers: readonly Layer[], nowMs: number): number {
  let count = 0;
  for (const layer of layers) count = packLayer(data, count, layer, nowMs);
  return count;
}

export function writePlaces(data: DataTexture, places: readonly Place[]): void {
  data.reserve(places.length);
  places.forEach(({ xPx, yPx, cellPx }, index) => {
    data.floats.set([xPx, yPx, cellPx], index * WORDS_PER_TEXEL);
  });
  data.upload(0, places.length);
}
