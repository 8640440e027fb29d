import type { ContenderName } from '../plan.ts';
import { openCanvas2d } from './canvas2d.ts';
import type { OpenContender } from './contender.ts';
import { openFlat } from './flat.ts';
import { openInstanced } from './instanced.ts';
import { openJfso } from './jfso.ts';
import { withPartialRedraws } from './partial-redraw.ts';
import { openParticles } from './particles.ts';
import { openFilteredSprites, openSprites } from './sprites.ts';

/** Those in `on-demand/` bring an engine of their own, which is fetched only when they run. */
export const OPENERS: Record<ContenderName, OpenContender> = {
  jfso: openJfso,
  'jfso-live': (shader, size) => openJfso(shader, size, false),
  sprites: openSprites,
  'sprites-filter': openFilteredSprites,
  particles: openParticles,
  'particles-webgpu': async (_, size) => (await import('./on-demand/particles-webgpu.ts')).openWebGpuParticles(size),
  phaser: async (_, size) => (await import('./on-demand/phaser.ts')).openPhaser(size),
  three: async (_, size) => (await import('./on-demand/three.ts')).openThree(size),
  instanced: withPartialRedraws(openInstanced),
  canvas2d: openCanvas2d,
  flat: withPartialRedraws(openFlat),
};
