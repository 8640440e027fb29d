import { UniformGroup, type WebGLRenderer } from 'pixi.js';
import fragment from '../../../shaders/stage/well.frag?raw';
import vertex from '../../../shaders/stage/well.vert?raw';
import { assembleProgram } from '../../shader/assemble.ts';
import type { Place } from '../block-data.ts';
import { addDamage, clearDamage, createDamage, damageAll, mergeDamage } from '../damage.ts';
import type { Pass } from '../pass.ts';
import { createShader, freeShader } from '../programs/program.ts';
import { BLENDED, createQuads } from '../quads.ts';
import { MAX_WELLS, type StageUniforms, updateWell } from '../uniforms.ts';

/** In cells, the quad of shaders/stage/well.vert. */
const EXTENT = { left: -1.1, top: -2.5, right: 11.1, bottom: 21.1 };
/** A light is rounded to steps that are hardly seen, as each one draws the whole well again. */
const LIGHT_STEPS = 16;

/** Each well's glass, grid and frame. */
export interface WellsPass extends Pass {
  show(places: readonly Place[]): void;
  /** From 0: the frame reddens with `danger`, up to 1, and glows with `surge`. */
  setLight(well: number, danger: number, surge: number): void;
}

export function createWellsPass(renderer: WebGLRenderer, uniforms: StageUniforms): WellsPass {
  const lights = new Float32Array(MAX_WELLS * 2);
  const own = new UniformGroup({ lights: { type: 'vec2<f32>', size: MAX_WELLS, value: lights } });
  const shader = createShader(assembleProgram(vertex, fragment), { uniforms, own });
  const quads = createQuads(renderer, MAX_WELLS);
  const changed = createDamage();
  let places: readonly Place[] = [];
  return {
    name: 'wells',
    inputs: [],
    output: 'scene',
    show(wanted) {
      places = wanted;
      uniforms.uniforms.jfso_wells.fill(0).set(places.flatMap(({ xPx, yPx, cellPx }) => [xPx, yPx, cellPx]));
      updateWell(uniforms);
      lights.fill(0);
      damageAll(changed);
    },
    setLight(well, exactDanger, exactSurge) {
      const danger = Math.round(exactDanger * LIGHT_STEPS) / LIGHT_STEPS;
      const surge = Math.round(exactSurge * LIGHT_STEPS) / LIGHT_STEPS;
      if (danger === lights[well * 2] && surge === lights[well * 2 + 1]) return;
      lights[well * 2] = danger;
      lights[well * 2 + 1] = surge;
      const { xPx, yPx, cellPx } = places[well];
      const { left, top, right, bottom } = EXTENT;
      addDamage(changed, xPx + left * cellPx, yPx + top * cellPx, xPx + right * cellPx, yPx + bottom * cellPx);
    },
    update(_, damage) {
      mergeDamage(damage, changed);
      clearDamage(changed);
    },
    draw: () => quads.draw(shader, BLENDED, places.length),
    dispose() {
      quads.dispose();
      freeShader(renderer, shader);
    },
  };
}
