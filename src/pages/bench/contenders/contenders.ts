import type { ContenderName } from '../plan.ts';
import { openCanvas2d } from './canvas2d.ts';
import type { OpenContender } from './contender.ts';
import { openFlat } from './flat.ts';
import { openInstanced } from './instanced.ts';
import { openJfso } from './jfso.ts';
import { openParticles } from './particles.ts';
import { openFilteredSprites, openSprites } from './sprites.ts';

export const OPENERS: Record<ContenderName, OpenContender> = {
  jfso: openJfso,
  'jfso-live': (shader, size) => openJfso(shader, size, false),
  sprites: openSprites,
  'sprites-filter': openFilteredSprites,
  particles: openParticles,
  instanced: openInstanced,
  canvas2d: openCanvas2d,
  flat: openFlat,
};
