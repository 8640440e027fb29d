import type { Plugin } from 'vite';

/** Pixi's index registers these for every user: asset loaders, masks, video and environment detection. */
const REGISTRARS = /pixi\.js\/lib\/(index|spritesheet\/init|rendering\/init)\.mjs$/;

/** No page uses what they register, and unregistered it drops out of the build. */
export function leanPixi(): Plugin {
  return {
    name: 'jfso:lean-pixi',
    apply: 'build',
    transform: (code, id) => (REGISTRARS.test(id) ? code.replace(/^extensions\.add\([^)]*\);$/m, '') : null),
  };
}
