import { Role } from '../../../engine/components/blocks.ts';
import { type BenchScene, bakedLookOf, countBlocks, type Layer, layersOf, placeOf } from '../scenes/scene.ts';
import type { BakedAtlas, Tile } from './baked-atlas.ts';

/** In the canvas's pixels, from its top left. */
export interface Rect {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** Every block of a scene, in the order of drawing, as a baked rival needs it. */
export interface BlockList {
  count: number;
  /** Of each block's cell. */
  xPx: Int32Array;
  yPx: Int32Array;
  looks: Int32Array;
  /** By look. */
  readonly tiles: Tile[];
  /** Blocks before this one were not changed by the last `read`. */
  firstChanged: number;
  /** What the last `read` changed on the canvas. Only kept for a scene whose `changes` are 'some'. */
  readonly dirty: Rect[];
  read(): void;
}

export function tilesByLook({ tiles }: Pick<BakedAtlas, 'tiles'>): Tile[] {
  const byLook: Tile[] = new Array(Math.max(...tiles.keys()) + 1);
  for (const [look, tile] of tiles) byLook[look] = tile;
  return byLook;
}

export function rectOf({ xPx, yPx, looks, tiles }: BlockList, index: number): Rect {
  const { leftPx, topPx, widthPx, heightPx } = tiles[looks[index]];
  const [left, top] = [xPx[index] + leftPx, yPx[index] + topPx];
  return { left, top, right: left + widthPx, bottom: top + heightPx };
}

export function overlaps(a: Rect, b: Rect): boolean {
  return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}

export function union(a: Rect, b: Rect): Rect {
  const [left, top] = [Math.min(a.left, b.left), Math.min(a.top, b.top)];
  return { left, top, right: Math.max(a.right, b.right), bottom: Math.max(a.bottom, b.bottom) };
}

/** Keeps the rectangles apart, so that no pixel is drawn twice. */
function addRect(rects: Rect[], rect: Rect): void {
  const index = rects.findIndex((other) => overlaps(other, rect));
  if (index < 0) rects.push(rect);
  else addRect(rects, union(rects.splice(index, 1)[0], rect));
}

function grown(array: Int32Array, length: number): Int32Array {
  const larger = new Int32Array(length);
  larger.set(array);
  return larger;
}

export function createBlockList(scene: BenchScene, atlas: BakedAtlas): BlockList {
  const layers = layersOf(scene);
  const tracksChanges = scene.changes === 'some';
  const [xPx, yPx, looks] = [new Int32Array(), new Int32Array(), new Int32Array()];
  const list: BlockList = { count: 0, xPx, yPx, looks, tiles: tilesByLook(atlas), firstChanged: 0, dirty: [], read };
  const seen = { revision: -1, lockedRevision: -1 };

  function readLayer(layer: Layer, start: number): void {
    const { Cell, withRole } = layer.board.blocks;
    const { xPx, yPx, looks, dirty } = list;
    const eids = withRole[layer.role];
    const keepsLooks = scene.changes === 'positions' && list.count > 0;
    for (let i = 0, at = start; i < eids.length; i++, at++) {
      const eid = eids[i];
      const place = placeOf(scene, layer, eid);
      const x = place.xPx + Math.round(Cell.col[eid] * place.cellPx);
      const y = place.yPx + Math.round(Cell.row[eid] * place.cellPx);
      const look = keepsLooks ? looks[at] : bakedLookOf(layer, eid);
      if (tracksChanges && at < list.count) {
        if (xPx[at] === x && yPx[at] === y && looks[at] === look) continue;
        addRect(dirty, rectOf(list, at));
      }
      xPx[at] = x;
      yPx[at] = y;
      looks[at] = look;
      if (at < list.firstChanged) list.firstChanged = at;
      if (tracksChanges) addRect(dirty, rectOf(list, at));
    }
  }

  function read(): void {
    const { revision, lockedRevision } = scene.boards[0].blocks;
    if (list.dirty.length > 0) list.dirty.length = 0;
    list.firstChanged = list.count;
    if (tracksChanges && revision === seen.revision) return;

    const count = countBlocks(layers);
    if (count > list.looks.length) {
      // Phaser uploads all its room, so a scene whose count is fixed gets none to spare.
      const room = list.count === 0 ? count : Math.ceil(count * 1.1);
      for (const store of ['xPx', 'yPx', 'looks'] as const) list[store] = grown(list[store], room);
    }
    const keepsStack = tracksChanges && lockedRevision === seen.lockedRevision;
    let start = 0;
    for (const layer of layers) {
      if (!keepsStack || layer.role !== Role.Locked) readLayer(layer, start);
      start += layer.board.blocks.withRole[layer.role].length;
    }
    for (let gone = count; tracksChanges && gone < list.count; gone++) addRect(list.dirty, rectOf(list, gone));
    list.count = count;
    Object.assign(seen, { revision, lockedRevision });
  }

  return list;
}
