import 'pixi.js/particle-container';
import { Container, type IParticle, Particle, ParticleContainer } from 'pixi.js';
import { lookOf } from '../../../render/block-data.ts';
import type { CanvasSize } from '../plan.ts';
import { type BenchScene, layersOf } from '../scenes/scene.ts';
import type { BlockShader } from './block-shader.ts';
import type { Contender } from './contender.ts';
import { PARTICLE_UPDATES } from './particle-updates.ts';
import { openPixi, PARKED_PX, texturesOf } from './pixi.ts';

/** A texture's trim goes with its look, so the vertices change whenever the coordinates do. */
function dynamicProperties(changes: BenchScene['changes']): Record<string, boolean> {
  return { position: changes !== 'nothing', vertex: changes === 'everything', uvs: changes === 'everything' };
}

export async function openParticles(_: BlockShader, size: CanvasSize): Promise<Contender> {
  const pixi = await openPixi(size);
  return {
    ...pixi,
    show(scene, atlas) {
      const layers = layersOf(scene);
      const textures = texturesOf(atlas);
      const particles: IParticle[] = [];
      const group = new ParticleContainer({
        particles,
        texture: textures.any,
        dynamicProperties: dynamicProperties(scene.changes),
      });
      const root = new Container({ children: [group] });
      const paint = pixi.painter(root);

      function read(readsLooks: boolean): void {
        let next = 0;
        for (const { board, role, place } of layers) {
          const { row, col } = board.blocks.Cell;
          const { xPx, yPx, cellPx } = place;
          const eids = board.blocks.withRole[role];
          while (particles.length < next + eids.length) group.addParticle(new Particle(textures.any));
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

      read(true);
      const buffers = pixi.renderer.renderPipes.particle.getBuffers(group);
      Object.assign(buffers, { _dynamicUpload: PARTICLE_UPDATES[scene.changes] });
      return {
        draw() {
          if (scene.changes !== 'nothing') read(scene.changes === 'everything');
          paint();
          return true;
        },
        stop() {
          root.destroy({ children: true });
          textures.dispose();
        },
      };
    },
  };
}
