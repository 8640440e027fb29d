import type { ContenderName } from '../plan.ts';
import type { CanvasOptions } from './canvas.ts';
import { openCanvas2d } from './canvas2d.ts';
import type { Contender, OpenContender } from './contender.ts';
import { openFlat } from './flat.ts';
import { openInstanced } from './instanced.ts';
import { openJfso } from './jfso.ts';
import { ContenderLacking } from './lacking.ts';
import { withPartialRedraws } from './partial-redraw.ts';
import { openParticles } from './particles.ts';
import { openFilteredSprites, openSprites } from './sprites.ts';

/** For a contender with an engine of its own, which is fetched only when it runs. Offline, that may fail. */
function onDemand(
  contender: ContenderName,
  load: () => Promise<{ open(canvas: CanvasOptions): Promise<Contender> }>,
): OpenContender {
  return async (_, canvas) => {
    const { open } = await load().catch(() => Promise.reject(new ContenderLacking({ contender, lacks: 'download' })));
    return open(canvas);
  };
}

export const OPENERS: Record<ContenderName, OpenContender> = {
  jfso: openJfso,
  'jfso-live': (shader, size) => openJfso(shader, size, false),
  sprites: openSprites,
  'sprites-filter': openFilteredSprites,
  particles: openParticles,
  'particles-webgpu': onDemand('particles-webgpu', () => import('./on-demand/particles-webgpu.ts')),
  phaser: onDemand('phaser', () => import('./on-demand/phaser.ts')),
  three: onDemand('three', () => import('./on-demand/three.ts')),
  instanced: withPartialRedraws(openInstanced),
  canvas2d: openCanvas2d,
  flat: withPartialRedraws(openFlat),
};
