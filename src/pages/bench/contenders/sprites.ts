import 'pixi.js/filters';
import { Container, DefaultBatcher, Sprite } from 'pixi.js';
import { GlowFilter } from 'pixi-filters/glow';
import { lookOf } from '../../../render/block-data.ts';
import type { CanvasSize } from '../plan.ts';
import { type BenchScene, layersOf } from '../scenes/scene.ts';
import type { BakedAtlas, Tile } from './baked-atlas.ts';
import { type BlockList, createBlockList } from './block-list.ts';
import type { BlockShader } from './block-shader.ts';
import type { Contender, Showing } from './contender.ts';
import { type Area, drawChanges, withScissor } from './partial-redraw.ts';
import { openPixi, PARKED_PX, type PixiCanvas, texturesOf, updateChanged } from './pixi.ts';

const GLOW_COLOR = 0x7f9cff;
const GLOW_STRENGTH = 1.5;

async function openBatcher(size: CanvasSize): Promise<PixiCanvas> {
  const pixi = await openPixi(size);
  // With one atlas, the batch shader need not choose among sixteen textures in every pixel.
  pixi.renderer.limits.maxBatchableTextures = 1;
  // All renderers share that shader, and the game's has already made it for sixteen.
  const batcher = new DefaultBatcher({ maxTextures: 1 });
  batcher._updateMaxTextures(1);
  batcher.destroy();
  return pixi;
}

interface SpriteStyle {
  /** They may be other than the atlas's own. */
  tiles: Map<number, Tile>;
  group: Container;
  /** How far beyond a tile a change can show. */
  reachPx: number;
  /** Returns the way to draw `root` again in an area, and nowhere else. */
  areaPainter(root: Container): (area: Area) => void;
}

function showSprites(pixi: PixiCanvas, scene: BenchScene, atlas: BakedAtlas, style: SpriteStyle): Showing {
  const { group, tiles } = style;
  const layers = layersOf(scene);
  const textures = texturesOf(atlas, tiles);
  const sprites: Sprite[] = [];
  const root = new Container({ children: [group] });
  const paint = pixi.painter(root);
  const add = (): void => void sprites.push(group.addChild(new Sprite(textures.any)));

  function read(readsLooks: boolean): void {
    let count = 0;
    for (const { board, role, place } of layers) {
      const eids = board.blocks.withRole[role];
      const { row, col } = board.blocks.Cell;
      const { xPx, yPx, cellPx } = place;
      while (sprites.length < count + eids.length) add();
      for (let i = 0; i < eids.length; i++) {
        const sprite = sprites[count++];
        sprite.position.set(xPx + col[eids[i]] * cellPx, yPx + row[eids[i]] * cellPx);
        if (readsLooks) sprite.texture = textures.byLook[lookOf(board, role, eids[i])];
      }
    }
    while (count < sprites.length) sprites[count++].y = PARKED_PX;
  }

  function drawAll(): boolean {
    if (scene.changes !== 'nothing') read(scene.changes === 'everything');
    paint();
    return true;
  }

  function drawSome(list: BlockList): () => boolean {
    const paintArea = style.areaPainter(root);
    function redraw(area: Area): void {
      updateChanged(sprites, list, textures.byLook, add);
      paintArea(area);
    }
    return drawChanges(pixi.context, list, redraw, style.reachPx);
  }

  read(scene.changes !== 'some');
  return {
    draw: scene.changes === 'some' ? drawSome(createBlockList(scene, { ...atlas, tiles })) : drawAll,
    stop() {
      // Not each sprite: they hold nothing on the GPU, and destroying them one by one takes quadratic time.
      root.destroy();
      textures.dispose();
    },
  };
}

export async function openSprites(_: BlockShader, size: CanvasSize): Promise<Contender> {
  const pixi = await openBatcher(size);
  function areaPainter(root: Container): (area: Area) => void {
    const paint = pixi.painter(root);
    return (area) => withScissor(pixi.context, area, paint);
  }
  return {
    ...pixi,
    show: (scene, atlas) =>
      showSprites(pixi, scene, atlas, { tiles: atlas.tiles, group: new Container(), reachPx: 0, areaPainter }),
  };
}

/** The filter's input is a texture with coordinates of its own, so only the clear and the glow itself are scissored. */
function filteredAreaPainter(pixi: PixiCanvas, glow: GlowFilter, root: Container): (area: Area) => void {
  const gl = pixi.context;
  const [clear, paint] = [pixi.painter(new Container()), pixi.painter(root, false)];
  return (area) => {
    glow.apply = (filters, ...targets) => withScissor(gl, area, () => filters.applyFilter(glow, ...targets));
    withScissor(gl, area, clear);
    paint();
  };
}

/** The part of a tile that is inside its cell. */
function withoutHalo({ xPx, yPx, widthPx, heightPx, leftPx, topPx, cellPx }: Tile): Tile {
  const [left, top] = [Math.max(leftPx, 0), Math.max(topPx, 0)];
  return {
    xPx: xPx + left - leftPx,
    yPx: yPx + top - topPx,
    widthPx: Math.min(leftPx + widthPx, cellPx) - left,
    heightPx: Math.min(topPx + heightPx, cellPx) - top,
    leftPx: left,
    topPx: top,
    cellPx,
  };
}

export async function openFilteredSprites({ pragmas }: BlockShader, size: CanvasSize): Promise<Contender> {
  const pixi = await openBatcher(size);
  return {
    ...pixi,
    show(scene, atlas) {
      const distance = Math.max(1, Math.round(pragmas.halo * scene.places[0].cellPx));
      // Seven rays, as at the filter's defaults. At a fixed quality, their number would grow with the distance.
      const glow = new GlowFilter({ distance, quality: 1 / distance, color: GLOW_COLOR, outerStrength: GLOW_STRENGTH });
      const group = new Container({ filters: [glow] });
      // Only one well leaves much of the canvas empty. Elsewhere, finding the bounds would cost more than it saves.
      if (scene.boards.length > 1 || !scene.boards[0].grid) group.filterArea = pixi.renderer.screen;
      const tiles = new Map([...atlas.tiles].map(([look, tile]) => [look, withoutHalo(tile)]));
      const areaPainter = (root: Container) => filteredAreaPainter(pixi, glow, root);
      return showSprites(pixi, scene, atlas, { tiles, group, reachPx: distance + 1, areaPainter });
    },
  };
}
