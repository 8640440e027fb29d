import 'pixi.js/particle-container';
import { Container, type IParticle, Particle, ParticleContainer, type Renderer } from 'pixi.js';
import { lookOf } from '../../../render/block-data.ts';
import type { CanvasSize } from '../plan.ts';
import { type BenchScene, layersOf } from '../scenes/scene.ts';
import type { BakedAtlas } from './baked-atlas.ts';
import { type BlockList, createBlockList } from './block-list.ts';
import type { BlockShader } from './block-shader.ts';
import type { Contender, Context, Showing } from './contender.ts';
import { type Area, drawChanges, withScissor } from './partial-redraw.ts';
import { PARTICLE_UPDATES } from './particle-updates.ts';
import { openPixi, PARKED_PX, type PixiCanvas, texturesOf, updateChanged } from './pixi.ts';

/** What particles need of a renderer, whether on WebGL or on WebGPU. */
export interface ParticleCanvas extends Pick<PixiCanvas, 'painter'> {
  readonly context: Context;
  readonly renderer: Renderer;
  /** Runs `paint` so that it changes nothing outside `area`. */
  paintArea(area: Area, paint: () => void): void;
}

/** A texture's trim goes with its look, so the vertices change whenever the coordinates do. */
function dynamicProperties(changes: BenchScene['changes']): Record<string, boolean> {
  const looksChange = changes === 'everything' || changes === 'some';
  return { position: changes !== 'nothing', vertex: looksChange, uvs: looksChange };
}

export function showParticles(canvas: ParticleCanvas, scene: BenchScene, atlas: BakedAtlas): Showing {
  const layers = layersOf(scene);
  const textures = texturesOf(atlas);
  const particles: IParticle[] = [];
  const group = new ParticleContainer({
    particles,
    texture: textures.any,
    dynamicProperties: dynamicProperties(scene.changes),
  });
  const root = new Container({ children: [group] });
  const paint = canvas.painter(root);
  const add = (): void => void group.addParticle(new Particle(textures.any));

  function read(readsLooks: boolean): void {
    let next = 0;
    for (const { board, role, place } of layers) {
      const { row, col } = board.blocks.Cell;
      const { xPx, yPx, cellPx } = place;
      const eids = board.blocks.withRole[role];
      while (particles.length < next + eids.length) add();
      for (let i = 0; i < eids.length; i++) {
        const particle = particles[next++];
        const eid = eids[i];
        particle.x = xPx + col[eid] * cellPx;
        particle.y = yPx + row[eid] * cellPx;
        if (readsLooks) particle.texture = textures.byLook[lookOf(board, role, eid)];
      }
    }
    while (next < particles.length) particles[next++].y = PARKED_PX;
  }

  function drawAll(): boolean {
    if (scene.changes !== 'nothing') read(scene.changes === 'everything');
    paint();
    return true;
  }

  function drawSome(list: BlockList): () => boolean {
    return drawChanges(canvas.context, list, (area) => {
      updateChanged(particles, list, textures.byLook, add);
      canvas.paintArea(area, paint);
    });
  }

  read(scene.changes !== 'some');
  const buffers = canvas.renderer.renderPipes.particle.getBuffers(group);
  Object.assign(buffers, { _dynamicUpload: PARTICLE_UPDATES[scene.changes] });
  return {
    draw: scene.changes === 'some' ? drawSome(createBlockList(scene, atlas)) : drawAll,
    stop() {
      root.destroy({ children: true });
      textures.dispose();
    },
  };
}

export async function openParticles(_: BlockShader, size: CanvasSize): Promise<Contender> {
  const pixi = await openPixi(size);
  const canvas: ParticleCanvas = { ...pixi, paintArea: (area, paint) => withScissor(pixi.context, area, paint) };
  return { ...pixi, show: (scene, atlas) => showParticles(canvas, scene, atlas) };
}
