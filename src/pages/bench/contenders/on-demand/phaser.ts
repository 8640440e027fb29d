import * as Phaser from 'phaser';
import { type BenchScene, layersOf } from '../../scenes/scene.ts';
import type { BakedAtlas, Tile } from '../baked-atlas.ts';
import { createBlockList } from '../block-list.ts';
import { type CanvasOptions, createGl, granted, releaseGl } from '../canvas.ts';
import type { Contender, Showing } from '../contender.ts';
import { type Area, drawChanges } from '../partial-redraw.ts';

type Renderer = Phaser.Renderer.WebGL.WebGLRenderer;

const ATLAS_KEY = 'blocks';
/** Where a member's fields are, in floats. Writing them in place is many times faster than `editMember`. */
const MEMBER = { x: 0, y: 4, frame: 24, originX: 36, originY: 37 };

function boot(gl: WebGL2RenderingContext): Promise<Phaser.Scene> {
  const canvas = gl.canvas as HTMLCanvasElement;
  return new Promise((resolve) => {
    new Phaser.Game({
      type: Phaser.WEBGL,
      canvas,
      context: gl as unknown as CanvasRenderingContext2D,
      parent: null,
      width: canvas.width,
      height: canvas.height,
      banner: false,
      autoFocus: false,
      audio: { noAudio: true },
      input: { keyboard: false, mouse: false, touch: false, windowEvents: false },
      scene: {
        create(this: Phaser.Scene) {
          resolve(this);
        },
      },
    });
  });
}

/** A layer with a frame for each tile. Its texture is premultiplied already. */
function createLayer(stage: Phaser.Scene, atlas: BakedAtlas) {
  const renderer = stage.renderer as Renderer;
  const glTexture = renderer.createUint8ArrayTexture(atlas.pixels, atlas.widthPx, atlas.heightPx, false);
  const texture = granted(stage.textures.addGLTexture(ATLAS_KEY, glTexture));
  const distinct = [...new Set(atlas.tiles.values())];
  for (const [name, { xPx, yPx, widthPx, heightPx }] of distinct.entries())
    texture.add(name, 0, xPx, yPx, widthPx, heightPx);
  const layer = stage.add.spriteGPULayer(texture, 1);
  // Nothing is tinted, so that step would only cost time, and drop the halos, which are light with no alpha.
  Object.assign(granted(layer.submitterNode.programManager.getAddition('Tint')), { disable: true });

  const indices = layer.frameDataIndices as Record<number, number>;
  const indexOfTile = new Map<Tile, number>(distinct.map((tile, name) => [tile, indices[name]]));
  const frameOfLook = new Float32Array(Math.max(...atlas.tiles.keys()) + 1);
  for (const [look, tile] of atlas.tiles) frameOfLook[look] = indexOfTile.get(tile) ?? 0;
  return { layer, frameOfLook };
}

function show(stage: Phaser.Scene, gl: WebGL2RenderingContext, scene: BenchScene, atlas: BakedAtlas): Showing {
  const renderer = stage.renderer as Renderer;
  const { layer, frameOfLook } = createLayer(stage, atlas);
  const { buffer } = layer.submitterNode.instanceBufferLayout;
  const stride = layer.getDataByteSize() / Float32Array.BYTES_PER_ELEMENT;
  const layers = layersOf(scene);
  const list = createBlockList(scene, atlas);

  /** The layer uploads all its room, so it has no more than the list. */
  function grow(): void {
    layer.resize(list.looks.length, true);
    while (layer.memberCount < layer.size) layer.addMember();
    list.firstChanged = 0;
  }

  function writeChanged(): void {
    if (list.count > layer.size || layer.memberCount === 0) grow();
    const floats = buffer.viewF32 as Float32Array;
    const { xPx, yPx, looks, tiles, count } = list;
    for (let i = list.firstChanged, at = i * stride; i < count; i++, at += stride) {
      const tile = tiles[looks[i]];
      floats[at + MEMBER.x] = xPx[i];
      floats[at + MEMBER.y] = yPx[i];
      floats[at + MEMBER.frame] = frameOfLook[looks[i]];
      floats[at + MEMBER.originX] = -tile.leftPx / tile.widthPx;
      floats[at + MEMBER.originY] = -tile.topPx / tile.heightPx;
    }
    layer.memberCount = count;
    // One upload is cheaper than one for each segment of so small a buffer.
    layer.setAllSegmentsNeedUpdate();
  }

  function writePositions(): void {
    const floats = buffer.viewF32 as Float32Array;
    let at = 0;
    for (const { board, role, place } of layers) {
      const { row, col } = board.blocks.Cell;
      const { xPx, yPx, cellPx } = place;
      const eids = board.blocks.withRole[role];
      for (let i = 0; i < eids.length; i++, at += stride) {
        floats[at + MEMBER.x] = xPx + col[eids[i]] * cellPx;
        floats[at + MEMBER.y] = yPx + row[eids[i]] * cellPx;
      }
    }
    layer.setAllSegmentsNeedUpdate();
  }

  /** The game's step without its updates, as nothing here has any. */
  function paint(): void {
    renderer.preRender();
    stage.game.scene.render(renderer);
    renderer.postRender();
  }

  function confineTo({ xPx, yPx, widthPx, heightPx }: Area): void {
    renderer.baseDrawingContext.setScissorBox(xPx, yPx, widthPx, heightPx);
    stage.cameras.main.setViewport(xPx, yPx, widthPx, heightPx).setScroll(xPx, yPx);
  }

  function drawAll(): boolean {
    if (scene.changes === 'positions') writePositions();
    if (scene.changes === 'everything') readAll();
    paint();
    return true;
  }

  function readAll(): void {
    list.read();
    writeChanged();
  }

  function redraw(area: Area): void {
    writeChanged();
    confineTo(area);
    paint();
  }

  confineTo({ xPx: 0, yPx: 0, widthPx: gl.canvas.width, heightPx: gl.canvas.height });
  if (scene.changes !== 'some') readAll();
  return {
    draw: scene.changes === 'some' ? drawChanges(gl, list, redraw) : drawAll,
    stop() {
      layer.destroy();
      stage.textures.remove(ATLAS_KEY);
    },
  };
}

export async function open(size: CanvasOptions): Promise<Contender> {
  const gl = createGl(size);
  const stage = await boot(gl);
  const { game } = stage;
  game.loop.stop();
  return {
    context: gl,
    show: (scene, atlas) => show(stage, gl, scene, atlas),
    dispose() {
      // A game is destroyed in its next step.
      game.destroy(false);
      game.step(0, 0);
      releaseGl(gl);
    },
  };
}
